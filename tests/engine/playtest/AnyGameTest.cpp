#include "engine/arcade/rules/Luck.h"
#include "engine/formats/Files.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/pilot/Pilot.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QDir>

namespace sw {
namespace {

QFileInfoList gamesIn(const QString &folder)
{
    return QDir(SOURCE_FOLDER "/tests/games/" + folder).entryInfoList(QDir::Files);
}

Project gameNamed(const QString &name)
{
    return loadProject(SOURCE_FOLDER "/tests/games/" + name + ".json").project;
}

PilotSummary summaryOf(const Project &project, Skill skill, int games)
{
    const GameConfig gameConfig(project);
    std::vector<GameReport> reports;
    for (const Trial &trial : trialsFor(std::span(&skill, 1), games, 1, 120))
        reports.push_back(playTrial(gameConfig, trial));
    return {reports, skill, project};
}

class AnyGameTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theExpertWinsEightInTen_data()
    {
        QTest::addColumn<Project>("project");
        QCOMPARE(gamesIn("tuned").size(), 14);
        for (const QFileInfo &file : gamesIn("tuned") + gamesIn("ships"))
            QTest::newRow(qPrintable(file.baseName())) << loadProject(file.filePath()).project;
        QTest::newRow("a click near a body") << game(
            "'kinds': [{'name': 'mole', 'lifetime': 2}, {'name': 'hand', 'control': 'rules', 'rules': ["
            "{'on': 'always', 'do': [{'set': 'x', 'to': 'pointer.x'}, {'set': 'y', 'to': 'pointer.y'}]}, "
            "{'on': 'press', 'key': 'fire', 'if': ['distance(mole) < 30'], 'do': [{'remove': 'nearest:mole'}, {'add': 'score', 'by': 1}]}]}], "
            "'rules': [{'on': 'every', 'seconds': 1.5, 'do': [{'spawn': 'mole', 'at': 'anywhere'}]}, {'on': 'when', 'if': ['time > 20'], 'do': [{'end': 'lose'}]}]",
            "{'kind': 'hand'}", "'goal': {'type': 'score', 'points': 8}");
        QTest::newRow("a tiny enemy") << game("'kinds': [{'name': 'gnat', 'size': 5, 'side': 'enemy'}]",
                                              "{'kind': 'gnat', 'position': [200, -300]}", "'goal': {'type': 'clear'}");
        QTest::newRow("a delivery by a counter's value") << game(
            "'counters': [{'name': 'load'}, {'name': 'bank'}], 'rules': [{'on': 'when', 'if': ['bank > 0'], 'do': [{'end': 'win'}]}], "
            "'kinds': [{'name': 'ore', 'rules': [{'on': 'touch', 'with': 'ship', 'do': [{'add': 'load', 'by': 1}, {'remove': 'self'}]}]}, "
            "{'name': 'depot', 'fixed': true, 'rules': [{'on': 'touch', 'with': 'ship', 'do': [{'add': 'bank', 'by': 'load'}]}]}]",
            "{'kind': 'ore', 'position': [-300, 0]}, {'kind': 'depot', 'position': [200, 200]}");
    }

    void theExpertWinsEightInTen()
    {
        QFETCH(Project, project);
        // Five games are enough for most of these projects.
        QVERIFY(summaryOf(project, Skill::Expert, 5).wins >= 4 || summaryOf(project, Skill::Expert, 10).wins >= 8);
        const GameConfig gameConfig(project);
        int idleWins = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed)
            idleWins += playTrial(gameConfig, {.seed = seed, .seconds = 60, .habit = Habit::Nothing}).levelsWon;
        QVERIFY(idleWins < 4);
    }

    void itWinsMostGamesThatItWasNotTunedOn()
    {
        int wins = 0;
        for (const QFileInfo &file : gamesIn("fresh"))
            wins += summaryOf(loadProject(file.filePath()).project, Skill::Expert, 1).wins;
        QVERIFY2(wins >= 9 && gamesIn("fresh").size() == 12, QByteArray::number(wins));
    }

    void itPlaysWithoutReadingTheRules()
    {
        for (const char *name :
             {"tuned/rally", "tuned/goal", "tuned/moles", "ships/ferry", "ships/switch-opens-gate"}) {
            Flight flight(gameNamed(name));
            Pilot pilot(skillTable.back(), 1, 0, Pilot::Hints::Without);
            while (!flight.world.isFinished() && flight.world.tick < toTicks(120))
                flight.tick(pilot.decide(flight.world, flight.gameConfig()));
            QVERIFY2(flight.world.phase == Phase::Victory, name);
        }
    }

    void whatItLeavesOutOfACopyIsNotMadeUpFor()
    {
        Flight flight(preset("swarm"));
        flight.run(2);
        Simulator simulator(1, 0);
        simulator.use(flight.gameConfig());
        World copy;
        simulator.copy(flight.world, copy, [](const Body &) { return false; });
        simulator.step(copy, {});
        QVERIFY(flight.world.bodies.size() > 1000 && copy.bodies.size() < 5);
    }

    void anUnusedKindChangesNoGame()
    {
        Project project = preset("studio");
        const auto lastHash = [&project] { return replayOf(GameConfig(project), {Skill::Expert, 1, 60}).lastHash; };
        const std::uint64_t before = lastHash();
        KindDefinition unused = *game("'kinds': [{'name': 'unused', 'rules': [{'on': 'when', 'if': ['x > 9'], 'do': "
                                      "[{'end': 'lose'}]}]}]")
                                     .kinds.front();
        unused.values = {};
        project.kinds.emplace_back(unused);
        QCOMPARE(lastHash(), before);
    }

    void noviceAverageAndExpertRankInThatOrder()
    {
        std::array<int, allSkills.size()> wins{};
        for (const Project &project : {gameNamed("tuned/hurdles"), preset("salvage"), preset("lander")}) {
            for (const Skill skill : allSkills)
                wins[static_cast<std::size_t>(skill)] += summaryOf(project, skill, 4).wins;
        }
        QVERIFY2(wins[0] < wins[1] && wins[1] < wins[2],
                 qPrintable(QString("%1 %2 %3").arg(wins[0]).arg(wins[1]).arg(wins[2])));
    }

    void theExpertBeatsTheNoviceOnEitherSideOfADuel()
    {
        for (const std::size_t side : {0, 1}) {
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                Flight flight(game("'game': {'players': 2, 'versus': true}, 'hyperspace': {'enabled': false}",
                                   "{'kind': 'ship', 'position': [-300, 0]}, {'kind': 'ship', 'position': [300, 0]}"),
                              seed);
                Crew expert(Skill::Expert, seed);
                Crew novice(Skill::Novice, seed);
                expert.dismiss(1 - side);
                novice.dismiss(side);
                while (!flight.world.isFinished() && flight.world.tick < 10'000)
                    flight.runBoth(1, expert.decide(flight.world, flight.gameConfig(),
                                                    novice.decide(flight.world, flight.gameConfig())));
                wins += flight.world.players[1 - side].isOut() && !flight.world.players[side].isOut() ? 1 : 0;
            }
            QVERIFY2(wins >= 4, QByteArray::number(wins));
        }
    }

    void itNeverSeesTheRealFuture()
    {
        // Each gun's shots come by another sort of chance.
        const QByteArray shot = "{'spawn': 'bullet', 'aim': 'ship', 'speed': 300}";
        Flight flight(
            game("'game': {'lives': 99}, 'kinds': [{'name': 'gun', 'side': 'enemy', 'indestructible': true, 'rules': ["
                 "{'on': 'every', 'seconds': [0.5, 2], 'do': [" +
                     shot +
                     "]}, "
                     "{'on': 'always', 'do': [{'wait': 'random(0.5, 2)'}, " +
                     shot + "]}]}]",
                 "{'kind': 'ship'}, {'kind': 'gun', 'position': [150, 0]}"));
        Crew honest(Skill::Expert, 1);
        Crew misled(Skill::Expert, 1);
        int dodges = 0;
        for (int tick = 0; tick < 900; ++tick) {
            World otherLuck = flight.world;
            otherLuck.random = Random(99);
            for (RuleState &state : otherLuck.ruleStates) {
                state.share = 1 - state.share;
                if (state.wait)
                    state.wait.edit().ticks += 20;
            }
            const Inputs inputs = honest.decide(flight.world, flight.gameConfig());
            QVERIFY(misled.decide(otherLuck, flight.gameConfig()) == inputs);
            dodges += inputs[0].thrust ? 1 : 0;
            flight.runBoth(1, inputs);
        }
        QVERIFY(dodges > 0);
    }

    void aCopyWithOtherLuckHasOtherCooldowns()
    {
        const auto firingsOf = [](std::uint64_t luck) {
            Flight flight = flightOfOne(
                "'rules': [{'on': 'always', 'cooldown': 'random(0, 1)', 'do': [{'add': 'n', 'by': 'time'}]}]");
            redrawLuck(flight.world, flight.config(), luck);
            flight.run(300);
            return flight.counter("n");
        };
        QVERIFY(firingsOf(1) == firingsOf(1) && firingsOf(1) != firingsOf(2));
    }

    void itPlaysAnyValidProjectAlikeEachTimeWithinItsAllowance()
    {
        for (int seed = 1; seed <= 25; ++seed) {
            const auto playBriefly = [seed] {
                Flight flight(randomProject(seed));
                Crew crew(Skill::Expert, 1);
                while (flight.world.tick < 60 && flight.world.bodies.size() < 100)
                    flight.runBoth(1, crew.decide(flight.world, flight.gameConfig()));
                return std::pair(stateHash(flight.world), crew.work());
            };
            const auto first = playBriefly();
            QCOMPARE(playBriefly(), first);
            QVERIFY2(first.second < 3'000'000, QByteArray::number(first.second));
        }
    }
};

SW_TEST(AnyGameTest)

} // namespace
} // namespace sw

#include "AnyGameTest.moc"
