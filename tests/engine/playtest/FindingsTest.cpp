#include "engine/playtest/Findings.h"

#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/playtest/Rounds.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

using enum Finding::Type;

/// A playtest with all its rounds.
struct WholePlaytest {
    explicit WholePlaytest(Project played, int seconds = 2) : gameConfig(std::move(played))
    {
        const Project &project = gameConfig.project();
        for (std::vector<Trial> trials; !(trials = nextRound(reports, project, LevelId::None, seconds)).empty();) {
            for (const Trial &trial : trials)
                reports.push_back(
                    playTrial(gameConfig, trial, [ticks = 0](const auto &...) mutable { return ++ticks < 60'000; }));
        }
        findings = findingsIn(reports, project);
    }

    int gamesOfAPilot() const { return PilotSummary(reports, Skill::Expert, gameConfig.project()).games; }

    GameConfig gameConfig;
    std::vector<GameReport> reports;
    std::vector<Finding> findings;
};

/// A game that is won as soon as a condition on the ship holds.
Project wonWhen(const QByteArray &condition, const QByteArray &root = "'game': {'lives': 1}")
{
    return game(root + ", 'kinds': [{'name': 'ship', 'rules': [{'on': 'when', 'if': ['" + condition +
                    "'], 'do': [{'end': 'win'}]}]}]",
                "{'kind': 'ship'}");
}

std::optional<Habit> dullestWayIn(const Project &project, int seconds)
{
    const GameConfig gameConfig(project);
    std::vector<GameReport> reports{playTrial(gameConfig, {.seconds = 1})};
    for (std::size_t habit = 0; habit < habitTable.size(); ++habit) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed)
            reports.push_back(playTrial(
                gameConfig,
                {.seed = seed, .seconds = seconds, .level = project.firstLevel(), .habit = static_cast<Habit>(habit)}));
    }
    const std::vector<Finding> findings = findingsIn(reports, project);
    const auto dull = std::ranges::find(findings, WonByAHabit, &Finding::type);
    return dull == findings.end() ? std::nullopt : std::optional(dull->habit);
}

class FindingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDullestWayToWinIsNamed()
    {
        QCOMPARE(dullestWayIn(wonWhen("time > 1"), 2), Habit::Nothing);
        QCOMPARE(dullestWayIn(wonWhen("y < -100"), 2), Habit::Up);
        QCOMPARE(dullestWayIn(wonWhen("abs(x) > 450 and abs(y) > 320 and speed < 30"), 20), Habit::Corner);
        QCOMPARE(dullestWayIn(wonWhen("count(bullet) > 2"), 2), Habit::Mashing);
        QCOMPARE(dullestWayIn(wonWhen("lives > 5"), 2), std::nullopt);
    }

    void theFirstFortressOfRelease02IsWonWithoutMoving()
    {
        Problems problems;
        const QByteArray file =
            loadBytes(SOURCE_FOLDER "/tests/released/0.2/replays/fortress-outpost.json", problems).value();
        Project project = *readReplay(file, problems).value().project;
        QCOMPARE(dullestWayIn(project, 60), Habit::Fire);
        // That habit won only because the ship starts out facing the cannon.
        project.levels[0].edit().bodies.edit([](std::vector<PlacedBody> &bodies) {
            std::ranges::find(bodies, Kind::Ship, &PlacedBody::kind)->angle += 180;
        });
        QCOMPARE(dullestWayIn(project, 60), Habit::StillMouse);
    }

    void aRuleThatNeverFiresKeepsThePlaytestGoingToItsLastRound()
    {
        const WholePlaytest playtest(
            game("'rules': [{'on': 'start', 'do': []}, {'on': 'when', 'if': [['lives', '>', 50]], 'do': []}, "
                 "{'on': 'start', 'off': true, 'do': []}]",
                 "", "'goal': {'type': 'survive', 'seconds': 1}"));
        QCOMPARE(playtest.findings.size(), 2);
        QVERIFY(playtest.findings[0].type == WonByAHabit && playtest.findings[0].wins == 10);
        QVERIFY((playtest.findings[1].type == NeverFired &&
                 playtest.findings[1].subject == RuleKey{LevelId::None, RuleId{2}}));
        QCOMPARE(playtest.gamesOfAPilot(), mostGamesOfAPlaytest);
    }

    void itStopsOnceMoreGamesWouldChangeNothing()
    {
        QCOMPARE(WholePlaytest(wonWhen("time > 0.2")).gamesOfAPilot(), 50);
        const QByteArray lottery = "'rules': [{'on': 'start', 'chance': 50, 'do': [{'end': 'win'}]}]";
        QCOMPARE(WholePlaytest(game(lottery), 1).gamesOfAPilot(), 100);
    }

    void aLevelThatIsOnlyTooHardGetsAReplayAsProof()
    {
        // Fire must be down in the second tick, which is before any pilot has reacted.
        const WholePlaytest playtest(
            game("'rules': [{'on': 'when', 'if': ['fire and time < 0.06'], 'do': [{'end': 'win'}]}, "
                 "{'on': 'when', 'if': ['time > 0.1'], 'do': [{'end': 'lose'}]}]"));
        const Finding &finding = playtest.findings.at(0);
        QCOMPARE(finding.type, OnlyTheSearchWins);
        const Playback playback = playBack(*finding.search->proof, playtest.gameConfig);
        QVERIFY(playback.world.isWon() && !playback.divergence);
    }

    void theSearchStringsTogetherPressesThatEachHaveOneTick()
    {
        const GameConfig gameConfig(game(
            "'rules': [{'on': 'press', 'key': 'fire', 'if': ['round(time * 60) % 30 == 19'], 'do': [{'add': 'score', 'by': 1}], "
            "'else': [{'end': 'lose'}]}, {'on': 'when', 'if': ['time > 3'], 'do': [{'end': 'lose'}]}], "
            "'kinds': [{'name': 'drum', 'control': 'rules'}]",
            "{'kind': 'drum'}", "'goal': {'type': 'score', 'points': 5}"));
        QVERIFY(playTrial(gameConfig, {.level = LevelId{1}, .isASearch = true}).proof);
    }

    void aLevelThatCannotBeWonShowsWhereTheSearchNeverGot()
    {
        const GameConfig gameConfig(game(
            "'hyperspace': {'enabled': false}, 'kinds': [{'name': 'ship', 'edge': 'stop'}, {'name': 'bar', 'solid': true, 'fixed': true, 'size': 500}, "
            "{'name': 'exit', 'fixed': true, 'rules': [{'on': 'touch', 'with': 'ship', 'do': [{'end': 'win'}]}]}]",
            "{'kind': 'ship', 'position': [-400, 0]}, {'kind': 'bar', 'position': [500, 0]}, {'kind': 'exit', 'position': [300, 0]}"));
        const GameReport search = playTrial(gameConfig, {.level = LevelId{1}, .isASearch = true},
                                            [ticks = 0](const auto &...) mutable { return ++ticks < 300'000; });
        const auto isUnreached = [&search](Vec point) {
            return std::ranges::any_of(search.unreached, [point](const Box &box) { return box.contains(point); });
        };
        QVERIFY(!search.proof && isUnreached({300, 0}) && isUnreached({100, 300}));
        QVERIFY(!isUnreached({-400, 5}) && !isUnreached({-100, 300}) && !isUnreached({-300, -300}));
    }

    void itSaysWhenNoControlChangesAnything()
    {
        const WholePlaytest playtest(game("'kinds': [{'name': 'statue', 'control': 'rules'}]", "{'kind': 'statue'}"),
                                     1);
        QCOMPARE(playtest.findings.at(0).type, NoControlWorks);
        QCOMPARE(playtest.gamesOfAPilot(), 6);
    }
};

SW_TEST(FindingsTest)

} // namespace
} // namespace sw

#include "FindingsTest.moc"
