#include "engine/playtest/Balance.h"

#include "engine/playtest/Sensitivity.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <numeric>

namespace sw {
namespace {

std::vector<GameReport> playAll(const ProjectPointer &project, const std::vector<Trial> &trials)
{
    const GameConfig gameConfig(project);
    std::vector<GameReport> reports;
    reports.reserve(trials.size());
    for (const Trial &trial : trials)
        reports.push_back(playTrial(gameConfig, trial));
    return reports;
}

BalanceResult find(const Project &project, std::string_view key, const BalanceTarget &target)
{
    const std::vector<Parameter> all = parametersOf(project, target.level);
    return balance(project, *std::ranges::find(all, key, &Parameter::key), target,
                   {playAll, [](const BalanceSample &, double) {}});
}

/// Whatever the pilot does, this game is won at once by chance, or else lost when the fuse has burnt.
Project lottery()
{
    return game("'kinds': [{'name': 'fuse', 'rules': [{'on': 'start', 'chance': 10, 'do': [{'end': 'win'}]}, "
                "{'on': 'every', 'seconds': 0.1, 'do': [{'end': 'lose'}]}]}]",
                "{'kind': 'fuse'}");
}

class BalanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void intervalsAndTestsAgreeWithTheTextbooks()
    {
        const Estimate share = shareOf(81, 263); // Newcombe's first example.
        SW_NEAR(share.low, 25.53, 0.01);
        SW_NEAR(share.high, 36.62, 0.01);
        std::vector<double> hundred(100);
        std::iota(hundred.begin(), hundred.end(), 1);
        QCOMPARE(std::pair(medianOf(hundred).low, medianOf(hundred).high), std::pair(40.0, 61.0));
        QVERIFY(sharesDiffer(4, 4, 0, 4) && !sharesDiffer(3, 4, 1, 4) && !sharesDiffer(0, 0, 0, 9));
        QVERIFY(sharesDiffer(200, 200, 194, 200) && !sharesDiffer(200, 200, 195, 200));
        const std::span<const double> first = std::span(hundred).first(50);
        QVERIFY(valuesDiffer(first, std::span(hundred).subspan(10, 50)) &&
                !valuesDiffer(first, std::span(hundred).subspan(3, 50)));
    }

    void itFindsTheChanceThatGivesAWinRateAndTheFuseThatGivesALength()
    {
        using enum BalanceTarget::Measure;
        const BalanceResult wins = find(lottery(), "fuse.rules[0].chance", {Wins, 60, Skill::Novice});
        QCOMPARE(wins.verdict, BalanceResult::Verdict::Reached);
        SW_NEAR(wins.best.value, 60, 8);
        const BalanceResult length = find(lottery(), "fuse.rules[1].seconds", {Length, 1, Skill::Novice});
        QCOMPARE(length.verdict, BalanceResult::Verdict::Reached);
        SW_NEAR(length.best.value, 1, 0.1);
    }

    void itVariesANumberInsideAFormula()
    {
        const Project project = game("'rules': [{'on': 'when', 'if': ['time * 2 > 0.5'], 'do': [{'end': 'lose'}]}]");
        const BalanceResult found = find(project, "rules[0].if[0][1]", {BalanceTarget::Measure::Length, 1});
        QCOMPARE(found.verdict, BalanceResult::Verdict::Reached);
        SW_NEAR(found.best.value, 2, 0.2);
    }

    void itSaysWhenANumberHasNoEffectOrTheTargetIsOutOfReach()
    {
        using enum BalanceTarget::Measure;
        QCOMPARE(find(lottery(), "saucers.speed", {Wins, 60}).verdict, BalanceResult::Verdict::NoEffect);
        const BalanceResult missed = find(lottery(), "fuse.rules[0].chance", {Length, 5});
        QCOMPARE(missed.verdict, BalanceResult::Verdict::OutOfReach);
        SW_NEAR(missed.best.result.value, 0.1, 0.02);
    }

    void aTargetThatTheResultJumpsPastIsNotCalledOutOfReach()
    {
        const Project project = game("'rules': [{'on': 'start', 'if': ['ship.thrust > 500'], 'do': [{'end': 'win'}]}, "
                                     "{'on': 'every', 'seconds': 0.1, 'do': [{'end': 'lose'}]}]");
        QCOMPARE(find(project, "ship.thrust", {BalanceTarget::Measure::Wins, 50}).verdict,
                 BalanceResult::Verdict::Enclosed);
    }

    void aGameThatIsOnlySlowerStillCountsAsWon()
    {
        // Every game is won, after a time that grows with the ship's thrust.
        const auto play = [](const ProjectPointer &project, const std::vector<Trial> &trials) {
            const double seconds = std::min(project->settings.number("ship.thrust") / 10, 500.0);
            std::vector<GameReport> reports;
            reports.reserve(trials.size());
            for (const Trial &trial : trials) {
                reports.push_back({.trial = trial,
                                   .ticks = std::llround(std::min<double>(seconds, trial.seconds) * ticksPerSecond),
                                   .ending = seconds < trial.seconds ? Ending::Won : Ending::Time});
            }
            return reports;
        };
        const std::vector<Parameter> all = parametersOf(lottery(), LevelId::None);
        const BalanceResult found =
            balance(lottery(), *std::ranges::find(all, "ship.thrust", &Parameter::key),
                    {BalanceTarget::Measure::Wins, 50}, {play, [](const BalanceSample &, double) {}});
        QCOMPARE(found.verdict, BalanceResult::Verdict::OutOfReach);
        QCOMPARE(found.best.result.value, 100);
    }

    void slowGamesAreFewerAndGiveTheSameVerdicts()
    {
        using enum BalanceTarget::Measure;
        using enum BalanceResult::Verdict;
        int played = 0;
        const auto play = [&played](const ProjectPointer &project, const std::vector<Trial> &trials) {
            std::vector<GameReport> reports = playAll(project, trials);
            for (GameReport &report : reports)
                report.work = 1000;
            played += static_cast<int>(reports.size());
            return reports;
        };
        const auto search = [&](std::string_view key, BalanceTarget::Measure measure, double value) {
            const std::vector<Parameter> all = parametersOf(lottery(), LevelId::None);
            played = 0;
            return balance(lottery(), *std::ranges::find(all, key, &Parameter::key),
                           {.measure = measure, .value = value, .allowance = 100'000},
                           {play, [](const BalanceSample &, double) {}});
        };
        const BalanceResult met = search("fuse.rules[1].seconds", Length, 0.4);
        QVERIFY(met.verdict == Reached && met.best.games >= fewestForAMedian && played <= 100);
        for (const int wins : {30, 50, 70, 90}) {
            const BalanceResult found = search("fuse.rules[0].chance", Wins, wins);
            QVERIFY(found.verdict == Reached && played <= 160);
            SW_NEAR(found.best.value, wins, 20);
            SW_NEAR(found.best.result.value, wins, 12);
        }
        QCOMPARE(search("fuse.rules[0].chance", Length, 5).verdict, OutOfReach);
        QCOMPARE(search("saucers.speed", Wins, 60).verdict, NoEffect);
        QVERIFY(played <= 100);
    }

    void forALevelASettingBecomesItsOverride()
    {
        Project project = lottery();
        const std::vector<Parameter> all = parametersOf(project, project.firstLevel());
        std::ranges::find(all, "game.lives", &Parameter::key)->set(project, 7);
        QVERIFY(project.levels[0]->overrides.number("game.lives") == 7 && project.settings == lottery().settings);
    }

    void itKeepsTheSignUnlessAskedAndSaysWhatItSearched()
    {
        // Only a negative number makes this game last a second.
        Project project = game(
            "'rules': [{'on': 'when', 'if': ['time > 0.2 - min(0, field.gravityY) / 50'], 'do': [{'end': 'lose'}]}]");
        project.settings.set("field.gravityY", 20);
        BalanceTarget target{BalanceTarget::Measure::Length, 1, Skill::Novice};
        const BalanceResult kept = find(project, "field.gravityY", target);
        QVERIFY(kept.verdict != BalanceResult::Verdict::Reached && kept.searched.min == 0 && kept.searched.max > 100);
        target.mayChangeSign = true;
        const BalanceResult reversed = find(project, "field.gravityY", target);
        QCOMPARE(reversed.verdict, BalanceResult::Verdict::Reached);
        SW_NEAR(reversed.best.value, -40, 5);
    }

    void itFindsATargetThatOnlyMuchLowerValuesComeNear()
    {
        // At 0 the game ends at once, as it nearly does at 400.
        Project project = game("'rules': [{'on': 'when', 'if': ['time > 20 / ship.thrust'], 'do': [{'end': 'lose'}]}]");
        project.settings.set("ship.thrust", 400);
        const BalanceResult found = find(project, "ship.thrust", {BalanceTarget::Measure::Length, 1, Skill::Novice});
        QCOMPARE(found.verdict, BalanceResult::Verdict::Reached);
        SW_NEAR(found.best.value, 20, 2.5);
    }

    void aNumberHasAnEffectIfThePlayerMeetsIt()
    {
        const Project project = preset("lander");
        const std::vector<Parameter> all = parametersOf(project, LevelId::None);
        const Sensitivity sensitivity(project, LevelId::None);
        const auto hasAnEffect = [&](std::string_view key) {
            return sensitivity.hasAnEffect(*std::ranges::find(all, key, &Parameter::key));
        };
        QVERIFY(hasAnEffect("field.gravityY") && hasAnEffect("ship.thrust"));
        QVERIFY(!hasAnEffect("game.difficulty") && !hasAnEffect("lamp.size"));
    }

    void aLossNamesTheKindThatFiredTheShot()
    {
        const GameConfig gameConfig(game(
            "'kinds': [{'name': 'gun', 'side': 'enemy', 'rules': [{'on': 'start', 'do': [{'spawn': 'bullet', 'speed': 300}]}]}]",
            "{'kind': 'ship', 'position': [50, 0]}, {'kind': 'gun', 'position': [50, 200]}"));
        const GameReport report = playTrial(gameConfig, {.seconds = 2, .habit = Habit::Nothing});
        QCOMPARE(report.losses.size(), 1);
        QVERIFY(killerOf(report.losses[0], gameConfig.project()) == "gun" && report.losses[0].position == Vec(50, 0));
    }
};

SW_TEST(BalanceTest)

} // namespace
} // namespace sw

#include "BalanceTest.moc"
