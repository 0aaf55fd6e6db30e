#include "engine/formats/Files.h"
#include "engine/qt/PlaytestRunner.h"
#include "tests/benchmarks/OurRocks.h"
#include "tests/support/RockField.h"

#include <benchmark/benchmark.h>

#include <cstdlib>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// The library's own operator delete calls free.
[[gnu::noinline]] void *operator new(std::size_t size)
{
    ++allocations;
    if (void *memory = std::malloc(size))
        return memory;
    throw std::bad_alloc();
}

namespace sw {
namespace {

/// A tick of this many rocks, with this many giants among them.
void growth(benchmark::State &state)
{
    OurRocks rocks(rockField(static_cast<int>(state.range(0)), Outline::Concave12, static_cast<int>(state.range(1))));
    const std::size_t before = allocations;
    for ([[maybe_unused]] const auto round : state)
        rocks.tick();
    const std::size_t made = allocations - before;
    state.counters["allocations"] = static_cast<double>(made);
    if (rocks.workspace.finder.wasOverloaded())
        state.SkipWithError("the tick used up its budget");
}
BENCHMARK(growth)->ArgsProduct({{10'000, 100'000}, {0, 5}})->Iterations(200)->Unit(benchmark::kMillisecond);

/// Three hundred games of the studio preset on this many threads.
void playtest(benchmark::State &state)
{
    const auto project = std::make_shared<const Project>(loadProject(defaultPreset).project);
    PlaytestRunner runner(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto round : state) {
        runner.start(project, trialsFor(allSkills, 100, 1, Trial::usualSeconds));
        runner.wait();
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(runner.reports()));
}
BENCHMARK(playtest)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace sw
