#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

const QByteArray counter = "'counters': [{'name': 'n'}], ";

class TriggerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTickReportsEachTriggeredRuleOnceAndAFiringOutranksARefusal()
    {
        Flight flight(game("'kinds': [{'name': 'a', 'rules': ["
                           "{'on': 'start', 'if': [['speed', '>', 20]], 'do': []},"
                           "{'on': 'start', 'if': [['time', '>=', 0], ['speed', '>', 50]], 'do': []},"
                           "{'on': 'start', 'chance': 0, 'do': []}, {'on': 'won', 'do': []}]}]",
                           "{'kind': 'a', 'velocity': [10, 0]}, {'kind': 'a', 'velocity': [30, 0]}, {'kind': 'a'}"));
        using enum RuleReport::Outcome;
        const std::span<const RuleReport> reports = flight.tick().rules.reports();
        QCOMPARE(reports.size(), 3);
        QVERIFY(reports[0].outcome == Fired && reports[2].outcome == MissedChance);
        QVERIFY((reports[1].rule == RuleKey{flight.first("a").kind, RuleId{2}}));
        QVERIFY(reports[1].outcome == Refused && reports[1].condition == 1 && reports[1].readings[0].value == 10 &&
                reports[1].readings[0].bound == 50);
        QVERIFY(flight.tick().rules.reports().empty());
    }

    void howOftenARuleRunsInTwoSeconds_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<double>("runs");
        const auto row = [](const char *rule, double runs) { QTest::newRow(rule) << QByteArray(rule) << runs; };
        row("'on': 'start'", 1);
        row("'on': 'start', 'off': true", 0);
        row("'on': 'every', 'seconds': 0.5", 4);
        row("'on': 'every', 'seconds': 2.02", 0);
        row("'on': 'every', 'seconds': 0", 120);
        row("'on': 'every', 'seconds': 'lives'", 0);
        row("'on': 'every', 'seconds': [0.7, 0.9]", 2);
        row("'on': 'every', 'seconds': 0, 'cooldown': 0.5", 4);
        row("'on': 'every', 'seconds': 0, 'once': true", 1);
        row("'on': 'every', 'seconds': 0, 'chance': 0", 0);
        row("'on': 'every', 'seconds': 0, 'if': [['time', '>', 1.5]]", 30);
        row("'on': 'every', 'seconds': 0, 'if': [['n', '<', 'lives'], ['score', '==', 0]]", 3);
        row("'on': 'every', 'seconds': 0, 'if': [['n', '!=', 7]]", 7);
        row("'on': 'when', 'if': [['time', '>=', 0]]", 1);
        row("'on': 'when', 'if': [['time', '>=', 1]], 'else': [{'add': 'n', 'by': 10}]", 1);
        row("'on': 'when', 'if': [['time', '<=', 1]], 'else': [{'add': 'n', 'by': 10}]", 11);
        row("'on': 'start', 'if': [['count:ship', '>', 1]], 'else': [{'add': 'n', 'by': 10}]", 10);
    }

    void howOftenARuleRunsInTwoSeconds()
    {
        QFETCH(QByteArray, rule);
        const QByteArray rules = "'rules': [{" + rule + ", 'do': [{'add': 'n', 'by': 1}]}]";
        for (const Project &project : {game(counter + rules), game(counter + "'title': ''", {}, rules),
                                       game(counter + "'kinds': [{'name': 'a', " + rules + "}]", "{'kind': 'a'}")}) {
            Flight flight(project);
            flight.run(120);
            QTEST(flight.counter("n"), "runs");
        }
    }

    void chanceIsInPerCent()
    {
        Flight flight(
            game(counter + "'rules': [{'on': 'every', 'seconds': 0, 'chance': 30, 'do': [{'add': 'n', 'by': 1}]}]"));
        flight.run(2000);
        SW_NEAR(flight.counter("n"), 600, 65);
    }

    void aShipsOwnTriggers()
    {
        Flight flight(
            game(counter +
                 "'kinds': [{'name': 'ship', 'rules': [{'on': 'fire', 'do': [{'add': 'n', 'by': 1}]},"
                 "{'on': 'thrust', 'do': [{'add': 'n', 'by': 10}]}, {'on': 'special', 'do': [{'add': 'n', 'by': 100}]},"
                 "{'on': 'every', 'seconds': 0, 'do': [{'add': 'n', 'by': 'special', 'times': 1000}]}]}]"));
        flight.run(1, {.thrust = true, .fire = true, .special = true, .holdSpecial = true});
        flight.run(2, {.thrust = true, .holdFire = true, .holdSpecial = true});
        flight.run(5);
        QCOMPARE(flight.counter("n"), 3131);
    }

    void aShipStartsWithEachLifeAndNotAfterHyperspace()
    {
        Flight flight(
            game(counter +
                 "'kinds': [{'name': 'a'}, {'name': 'ship', 'rules': ["
                 "{'on': 'start', 'do': [{'add': 'n', 'by': 1}, {'spawn': 'a', 'attach': true, 'offset': [0, -30]}]},"
                 "{'on': 'special', 'do': [{'destroy': 'self'}]}]}]"));
        flight.run(5);
        flight.run(1, {.hyperspace = true});
        QVERIFY(flight.world.bodies.empty());
        flight.run(120);
        QCOMPARE(flight.counter("n"), 1);
        SW_NEAR(length(flight.first("a").position - flight.first("ship").position - Vec(0, -30)), 0, 1e-9);
        flight.run(1, {.special = true});
        QVERIFY(flight.world.bodies.empty());
        flight.run(120);
        QCOMPARE(flight.counter("n"), 2);
        QCOMPARE(flight.world.players[0].lives, 2);
    }

    void aTouchRunsInEveryTickAndInGodMode()
    {
        Flight flight(game(
            counter + "'kinds': [{'name': 'a', 'side': 'enemy', 'tags': ['zone']},"
                      "{'name': 'ship', 'rules': [{'on': 'touch', 'with': 'zone', 'do': [{'add': 'n', 'by': 1}]}]}]",
            "{'kind': 'a'}"));
        flight.run(20);
        QCOMPARE(flight.counter("n"), 20);
        QCOMPARE(flight.count(EventType::Touched), 20);
        QCOMPARE(flight.count(EventType::Hit), 0);
    }

    void touchRulesRunOldestFirstAndCanSpareTheHit()
    {
        Flight flight(game(
            counter +
                "'kinds': ["
                "{'name': 'b', 'side': 'hazard', 'rules': [{'on': 'touch', 'with': 'a', 'do': [{'add': 'n', 'by': 'n'}, {'remove': 'self'}]}]},"
                "{'name': 'a', 'side': 'enemy', 'rules': [{'on': 'touch', 'with': 'b', 'do': [{'add': 'n', 'by': 3}]}]}]",
            "{'kind': 'a', 'position': [200, 0]}, {'kind': 'b', 'position': [210, 0]}"));
        flight.run(2);
        QCOMPARE(flight.counter("n"), 6);
        QCOMPARE(flight.count("a"), 1);
    }

    void aShotAtPointBlankRangeStillMeetsTheRules()
    {
        Flight flight(game("'kinds': [{'name': 'shield', 'side': 'enemy', 'size': 5, 'rules': ["
                           "{'on': 'touch', 'with': 'bullet', 'do': [{'remove': 'other'}]}]}]",
                           "{'kind': 'ship'}, {'kind': 'shield', 'position': [0, -26]}"));
        flight.run(1, {.fire = true});
        flight.run(1);
        QCOMPARE(flight.count("shield"), 1);
        QCOMPARE(flight.count("bullet"), 0);
    }

    void destroyedRunsOnceAfterTheRuleAndKnowsTheCulprit()
    {
        Flight flight(
            game(counter + "'kinds': [{'name': 'b'}, {'name': 'a', 'side': 'enemy', 'rules': ["
                           "{'on': 'destroyed', 'do': [{'add': 'n', 'by': 'n'}, {'spawn': 'b'}, {'destroy': 'self'}]},"
                           "{'on': 'destroyed', 'with': 'bullet', 'do': [{'add': 'n', 'by': 100}]}]}],"
                           "'rules': [{'on': 'every', 'seconds': 1, 'do': [{'destroy': 'a'}, {'add': 'n', 'by': 1}]}]",
                 "{'kind': 'a', 'position': [200, 0]}, {'kind': 'a', 'position': [-200, 0]}"));
        flight.shoot(flight.first("a"));
        QCOMPARE(flight.counter("n"), 100);
        QCOMPARE(flight.first("b").position, Vec(200, 0));
        flight.run(60);
        QCOMPARE(flight.counter("n"), 202);
    }

    void theFirstEndCountsAndThenOnlyWonRuns()
    {
        Flight flight(game(counter + "'rules': [{'on': 'won', 'do': [{'add': 'n', 'by': 100}, {'end': 'lose'}]},"
                                     "{'on': 'start', 'do': [{'end': 'win'}, {'end': 'lose'}, {'add': 'n', 'by': 1}]},"
                                     "{'on': 'every', 'seconds': 0, 'do': [{'add': 'n', 'by': 10}]}]"));
        flight.run(10);
        QCOMPARE(flight.world.phase, Phase::Victory);
        QCOMPARE(flight.counter("n"), 101);
        QCOMPARE(flight.count(EventType::LevelWon), 1);
    }

    void aNewBodyRunsNoRuleAndIsNoTargetInItsFirstTick()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'count': 2}, {'remove': 'a'}]}]}]",
            "{'kind': 'a'}"));
        flight.run(5);
        QCOMPARE(flight.count("a"), 2);
        QCOMPARE(flight.first("a").age, 1);
    }

    void aRuleKeepsItsTimerWhenTheListIsEdited()
    {
        Flight flight(game(counter + "'rules': [{'on': 'start', 'do': [{'add': 'n', 'by': 100}]},"
                                     "{'on': 'every', 'seconds': 1, 'do': [{'add': 'n', 'by': 1}]}]"));
        flight.run(50);
        flight.edit([](Project &project) {
            std::ranges::reverse(project.rules);
            project.rules[0].effects[0].values.set(Property::By, 7.0);
        });
        flight.run(10);
        QCOMPARE(flight.counter("n"), 107);
    }
};

SW_TEST(TriggerTest)

} // namespace
} // namespace sw

#include "TriggerTest.moc"
