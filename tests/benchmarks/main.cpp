// starwright-bench [Google Benchmark's flags]  runs every benchmark.
// starwright-bench --ratios                    prints the seconds of a round, ours and the best peer's, as JSON.
// starwright-bench --window [SCENE...]         measures frames in the real window.
// starwright-bench --web                       measures exported pages in browsers.
#include "engine/content/JsonNode.h"
#include "engine/qt/QtText.h"
#include "tests/benchmarks/Contest.h"
#include "tests/benchmarks/Web.h"
#include "tests/benchmarks/Window.h"

#include <QApplication>

#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

namespace {

using namespace sw;

/// Keeps each benchmark's quickest repetition, since whatever else the machine does only ever adds time.
class BestTimes : public benchmark::BenchmarkReporter
{
public:
    std::map<std::string, double> seconds;

    bool ReportContext(const Context &) override { return true; }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        for (const Run &run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                double &best = seconds.try_emplace(run.run_name.function_name, infinity).first->second;
                best = std::min(best, run.real_accumulated_time / static_cast<double>(run.iterations));
            }
        }
    }
};

std::string nameOf(const Contest &contest, const Contest::Entrant &entrant)
{
    return contest.name + '/' + entrant.name;
}

void enter(const Contest &contest, const Contest::Entrant &entrant)
{
    benchmark::RegisterBenchmark(nameOf(contest, entrant).c_str(), [&entrant](benchmark::State &state) {
        for ([[maybe_unused]] const auto round : state)
            benchmark::DoNotOptimize(entrant.run());
    })->Unit(benchmark::kMillisecond);
}

void printRatios(const Contests &contests)
{
    BestTimes times;
    benchmark::RunSpecifiedBenchmarks(&times);
    JsonNode ratios = JsonNode::object();
    for (const Contest &contest : contests) {
        // A filter on the command line may have left some out.
        const auto wasTimed = [&](const Contest::Entrant &each) {
            return times.seconds.contains(nameOf(contest, each));
        };
        if (!wasTimed(contest.ours) || !std::ranges::all_of(contest.peers, wasTimed))
            continue;
        double peer = infinity;
        for (const Contest::Entrant &entrant : contest.peers)
            peer = std::min(peer, times.seconds.at(nameOf(contest, entrant)));
        JsonNode &row = ratios.add(contest.name, JsonNode::object({}, JsonNode::Layout::OneLine));
        row.add("ours", std::round(times.seconds.at(nameOf(contest, contest.ours)) * 1e9) / 1e9);
        row.add("peer", std::round(peer * 1e9) / 1e9);
    }
    std::fputs(ratios.toBytes().c_str(), stdout);
}

} // namespace

int main(int argc, char **argv)
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "--window")
        return measureWindow(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    sw::installQtTextPlatform();
    if (mode == "--web")
        return measureWeb();

    const bool ratios = mode == "--ratios";
    std::vector<std::string> flags{argv[0]};
    if (ratios)
        flags.insert(flags.end(), {"--benchmark_filter=-^(growth|seekers|searchers|decorated|planner|playtest)",
                                   "--benchmark_min_time=0.08", "--benchmark_repetitions=12",
                                   "--benchmark_enable_random_interleaving=true"});
    flags.insert(flags.end(), argv + (ratios ? 2 : 1), argv + argc);
    std::vector<char *> arguments;
    for (std::string &flag : flags)
        arguments.push_back(flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data()))
        return 2;

    Contests contests;
    addPairContests(contests);
    addStepContests(contests);
    addFormulaContests(contests);
    addDrawingContests(contests);
    for (const Contest &contest : contests) {
        if (!contest.disagreement.empty()) {
            std::fprintf(stderr, "%s: %s\n", contest.name.c_str(), contest.disagreement.c_str());
            return 1;
        }
        enter(contest, contest.ours);
        for (const Contest::Entrant &peer : contest.peers)
            enter(contest, peer);
    }
    if (ratios)
        printRatios(contests);
    else
        benchmark::RunSpecifiedBenchmarks();
    return 0;
}
