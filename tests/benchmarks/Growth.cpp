#include "engine/formats/Files.h"
#include "engine/qt/PlaytestRunner.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/WorldDrawing.h"
#include "tests/benchmarks/OurRocks.h"
#include "tests/support/RockField.h"

#include <benchmark/benchmark.h>

#include <chrono>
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
    if (has(rocks.workspace.events, EventType::Overloaded))
        state.SkipWithError("the tick used up its budget");
}
BENCHMARK(growth)->ArgsProduct({{10'000, 100'000}, {0, 5}})->Iterations(200)->Unit(benchmark::kMillisecond);

/// The same field with seekers in place of the rocks. They chase the ship, five suns pull them, and each has three
/// rules.
Project seekerField(int count)
{
    Project project = readProject(R"({"format": "starwright", "version": 2, "counters": [{"name": "runs"}], "kinds": [
        {"name": "sun", "shape": "asteroid", "size": 80, "fixed": true, "pull": {"strength": 200}},
        {"name": "seeker", "shape": "asteroid", "side": "enemy", "seek": {"target": "ship", "thrust": 60, "topSpeed": 100}, "rules": [
            {"on": "touch", "with": "sun", "do": [{"bounce": 1}]},
            {"on": "every", "seconds": [0.5, 1.5], "do": [{"add": "runs", "by": 1}]},
            {"on": "when", "if": [["count:seeker", ">", 1], ["distance:sun", "<", 500]], "do": [{"add": "runs", "by": 1}]}]}]})")
                          .project;
    Project field = rockField(count);
    field.kinds = project.kinds;
    field.counters = project.counters;
    const double radius = field.settings.field().extent.y / 3;
    field.levels.front().edit().bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (PlacedBody &body : bodies)
            body.kind = project.kinds[1]->id;
        for (int sun = 0; sun < 5; ++sun)
            bodies.push_back({.kind = project.kinds[0]->id, .position = direction(72 * sun) * radius});
    });
    return field;
}

void seekers(benchmark::State &state)
{
    OurRocks field(seekerField(static_cast<int>(state.range(0))));
    bool overloaded = false;
    for ([[maybe_unused]] const auto round : state) {
        field.tick();
        overloaded = overloaded || has(field.workspace.events, EventType::Overloaded) ||
                     has(field.workspace.events, EventType::RulesOverloaded);
    }
    if (overloaded || std::ssize(field.world.bodies) != state.range(0) + 6 ||
        field.world.counters[0].values[0] < 2 * static_cast<double>(state.range(0)))
        state.SkipWithError("not every seeker ran its rules");
}
BENCHMARK(seekers)->Arg(10'000)->Arg(100'000)->Iterations(200)->Unit(benchmark::kMillisecond);

/// The same field with bodies that each set their place, and read the nearest other one and what covers a point.
void searchers(benchmark::State &state)
{
    const Project rules =
        readProject(
            R"json({"format": "starwright", "version": 3, "counters": [{"name": "found", "per": "game"}], "kinds": [
        {"name": "mote", "shape": "asteroid", "rules": [{"on": "always", "do": [
            {"set": "x", "to": "x + sign(x - mote.x) * 0.1"}, {"add": "found", "by": "at(mote, x + 20, y)"}]}]}]})json")
            .project;
    Project project = rockField(static_cast<int>(state.range(0)));
    project.kinds = rules.kinds;
    project.counters = rules.counters;
    project.levels.front().edit().bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (PlacedBody &body : bodies)
            body.kind = rules.kinds[0]->id;
    });
    OurRocks field(project, 5);
    bool overloaded = false;
    const std::size_t before = allocations;
    for ([[maybe_unused]] const auto round : state) {
        field.tick();
        overloaded = overloaded || has(field.workspace.events, EventType::RulesOverloaded);
    }
    const std::size_t made = allocations - before;
    state.counters["allocations"] = static_cast<double>(made);
    if (overloaded || field.world.counters[0].values[0] < static_cast<double>(state.range(0)))
        state.SkipWithError("not every body ran its rule");
}
BENCHMARK(searchers)->Arg(10'000)->Arg(100'000)->Iterations(50)->Unit(benchmark::kMillisecond);

/// A tick and a picture of many drifting bodies on a field that is all in sight. `members` go into their kind.
void decorated(benchmark::State &state, const char *members)
{
    const QByteArray text =
        R"({"format": "starwright", "version": 3, "field": {"width": 2560, "height": 1440}, "kinds": [
        {"name": "mote", "shape": "box", "size": 5 MEMBERS}], "levels": [{"name": "crowd", "spawn": false}]})";
    Project project = readProject(QByteArray(text).replace("MEMBERS", members)).project;
    Random random;
    for (std::int64_t i = 0; i < state.range(0); ++i) {
        const double x = random.within(1280);
        const Vec position(x, random.within(720));
        project.levels[0].edit().bodies.push_back(
            {.kind = project.kinds[0]->id, .position = position, .velocity = direction(random.within(180)) * 60.0});
    }
    OurRocks field(project, ticksPerSecond);
    QImage image(1920, 1080, QImage::Format_RGB32);
    Drawing drawing;
    Display display;
    Notices notices;
    for ([[maybe_unused]] const auto round : state) {
        field.tick();
        drawing.clear();
        drawWorld(drawing, field.world, field.config(), {}, &notices);
        display.paint(pixelsOf(image), drawing, field.config(), {});
    }
    state.counters["strokes"] = static_cast<double>(drawing.strokes().size());
    if (!notices.empty())
        state.SkipWithError("some bodies were not drawn");
}

void crowdSizes(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Arg(1'000)->Arg(10'000)->Iterations(30)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(decorated, plain, "")->Apply(crowdSizes);
BENCHMARK_CAPTURE(decorated, text, R"(, "text": "{age:1}" )")->Apply(crowdSizes);
BENCHMARK_CAPTURE(decorated, trail, R"(, "trail": 0.5)")->Apply(crowdSizes);
BENCHMARK_CAPTURE(decorated, blend, R"(, "frames": {"shapes": ["box", "ship"], "blend": true})")->Apply(crowdSizes);

/// The expert among 30 bodies: turrets that fire, walls, and mines that chase it and are made up as they are shot.
void planner(benchmark::State &state)
{
    Project project = readProject(R"({"format": "starwright", "version": 2, "game": {"lives": 99}, "kinds": [
        {"name": "turret", "shape": "saucer", "side": "enemy", "fixed": true, "indestructible": true, "seek": {"target": "ship"},
         "rules": [{"on": "every", "seconds": [2, 4], "do": [{"spawn": "bullet", "speed": 200}]}]},
        {"name": "mine", "shape": "asteroid", "size": 10, "side": "enemy", "seek": {"target": "ship", "thrust": 30, "topSpeed": 25}}],
        "rules": [{"on": "every", "seconds": 0.05, "if": [["count:mine", "<", 24]], "do": [{"spawn": "mine", "at": "edge"}]}],
        "levels": [{"name": "crowd", "spawn": false}]})")
                          .project;
    for (int i = 0; i < 8; ++i)
        project.levels[0].edit().bodies.push_back({.kind = Kind::Wall, .position = direction(45 * i) * 300.0});
    const GameConfig gameConfig(project);
    double ticks = 0;
    double bodies = 0;
    double longest = 0;
    for (std::uint64_t seed = 1; [[maybe_unused]] const auto round : state) {
        auto before = std::chrono::steady_clock::now();
        playTrial(gameConfig, {Skill::Expert, seed++, 60}, [&](const Inputs &, const Events &, const World &world) {
            const auto now = std::chrono::steady_clock::now();
            longest =
                std::max(longest, std::chrono::duration<double, std::milli>(now - std::exchange(before, now)).count());
            ++ticks;
            bodies += static_cast<double>(world.bodies.size());
            return true;
        });
    }
    if (bodies / ticks < 30)
        state.SkipWithError("the level held fewer than 30 bodies");
    state.counters["bodies"] = bodies / ticks;
    state.counters["longest_tick_ms"] = longest;
    state.counters["game_seconds"] = {ticks / ticksPerSecond, benchmark::Counter::kIsRate};
}
BENCHMARK(planner)->Iterations(10)->Unit(benchmark::kMillisecond);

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
