// States and waits.
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Flight withStates(const QByteArray &rules)
{
    return flightOfOne("'states': ['calm', 'wild'], 'rules': [" + rules + "]", ", {'name': 'b'}");
}

class StateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRuleRunsOnlyInItsStateAndBeginsAfreshThere()
    {
        Flight flight = withStates("{'on': 'every', 'seconds': 1, 'in': 'wild', 'do': [{'add': 'n', 'by': 1}]},"
                                   "{'on': 'when', 'if': ['1'], 'in': 'wild', 'do': [{'add': 'm', 'by': 1}]},"
                                   "{'on': 'start', 'in': 'wild', 'do': [{'add': 'm', 'by': 100}]},"
                                   "{'on': 'press', 'key': 'fire', 'do': [{'set': 'state', 'to': 'wild'}]},"
                                   "{'on': 'press', 'key': 'special', 'do': [{'set': 'state', 'to': 'calm'}]}");
        flight.run(100);
        QCOMPARE(flight.counter("m"), 0);
        flight.run(1, {.fire = true});
        QCOMPARE(flight.counter("m"), 101);
        flight.run(40, {.fire = true}); // Setting the present state does nothing.
        flight.run(1, {.special = true});
        flight.run(59, {.fire = true});
        QVERIFY(flight.counter("n") == 0 && flight.counter("m") == 202);
        flight.run(1);
        QCOMPARE(flight.counter("n"), 1);
    }

    void twoStatesThatSetEachOtherStartOnceATick()
    {
        Flight flight =
            withStates("{'on': 'start', 'in': 'calm', 'do': [{'add': 'n', 'by': 1}, {'set': 'state', 'to': 'wild'}]},"
                       "{'on': 'start', 'in': 'wild', 'do': [{'add': 'm', 'by': 1}, {'set': 'state', 'to': 'calm'}]}");
        flight.run(10);
        QVERIFY(flight.counter("n") == 10 && flight.counter("m") == 10);
    }

    void aTimedStateComesBack()
    {
        Flight flight = withStates(
            "{'on': 'start', 'do': [{'set': 'state', 'to': 'wild', 'for': 1}]}, {'on': 'always', 'in': 'wild', 'do': [{'add': 'n', 'by': 1}]}");
        flight.run(200);
        QCOMPARE(flight.counter("n"), 61);
    }

    void leavingAStateDropsOnlyTheWaitsThatBeganBefore()
    {
        Flight flight = withStates(
            "{'on': 'start', 'in': 'calm', 'once': true, 'do': [{'wait': 1}, {'add': 'n', 'by': 1}]},"
            "{'on': 'when', 'in': 'calm', 'once': true, 'if': ['time > 0.5'], 'do': [{'set': 'state', 'to': 'wild'}, {'wait': 1}, {'add': 'm', 'by': 1}]}");
        flight.run(200);
        QVERIFY(flight.counter("n") == 0 && flight.counter("m") == 1);
    }

    void aWaitingRuleIsNotTriggeredAndAnEveryKeepsItsBeat()
    {
        Flight flight = flightOfOne("'rules': [{'on': 'always', 'do': [{'add': 'n', 'by': 1}, {'wait': 0.5}]},"
                                    "{'on': 'every', 'seconds': 1, 'do': [{'wait': 0.5}, {'add': 'm', 'by': 1}]}]");
        flight.run(31);
        QCOMPARE(flight.counter("n"), 1);
        flight.run(1);
        QCOMPARE(flight.counter("n"), 2);
        flight.run(177);
        QCOMPARE(flight.counter("m"), 2);
        flight.run(1);
        QCOMPARE(flight.counter("m"), 3);
    }

    void aWaitRemembersTheOtherAndEndsWithItsBody()
    {
        const auto touching = [](const QByteArray &members) {
            Flight flight = flightOfOne(
                members + "'rules': [{'on': 'touch', 'with': 'b', 'do': [{'wait': 1}, {'remove': 'other'}]}]",
                ", {'name': 'b'}", ", {'kind': 'b', 'position': [300, 0]}, {'kind': 'b', 'velocity': [0, 200]}");
            flight.run(70);
            return flight.bodies("b");
        };
        QVERIFY(touching({}).size() == 1 && touching({})[0].position.x == 300);
        QCOMPARE(touching("'lifetime': 0.5, ").size(), 2U);
    }

    void aDestroyedRuleWaitsOnWithItsBodysLastValues()
    {
        Flight flight = flightOfOne(
            "'rules': [{'on': 'start', 'do': [{'set': 'x', 'to': 70}, {'set': 'own', 'to': 3}, {'destroy': 'self'}]},"
            "{'on': 'destroyed', 'do': [{'wait': 0.5}, {'spawn': 'b', 'count': 'own'}, {'wait': 0.5}, {'set': 'n', 'to': 'x'}]}]",
            ", {'name': 'b'}");
        flight.run(30);
        QVERIFY(flight.count("a") == 0 && flight.count("b") == 0);
        flight.run(31);
        QVERIFY(flight.count("b") == 3 && flight.first("b").position == Vec(70, 0) && flight.counter("n") == 70);
        QVERIFY(flight.world.lastWaits.empty());
    }

    void anEditReachesAWaitAndWhatComesAfterIt()
    {
        Flight flight = flightOfOne("'rules': [{'on': 'start', 'do': [{'wait': 50}, {'set': 'n', 'to': 1}]}]");
        flight.run(60);
        flight.edit([](Project &project) {
            std::vector<Effect> &effects = project.kinds[0].edit().rules[0].effects;
            effects[0].values.set(Property::Wait, 0.5);
            effects[1].values.set(Property::To, 7.0);
            effects.insert(effects.begin(), {Verb::Set, {{Property::Set, "m"}, {Property::To, 1.0}}});
        });
        flight.run(1);
        QVERIFY(flight.counter("n") == 7 && flight.counter("m") == 0);
    }

    void aRandomPeriodInAFormulaIsDrawnOnceForEachPeriod()
    {
        Flight flight =
            flightOfOne("'rules': [{'on': 'every', 'seconds': 'random(0, 2) / 2', 'do': [{'add': 'n', 'by': 1}]}]");
        flight.run(3'000);
        SW_NEAR(flight.counter("n"), 100, 20);
    }

    void aBodyWhoseStateIsDeletedGoesToTheFirst()
    {
        Flight flight = withStates("{'on': 'start', 'do': [{'set': 'state', 'to': 'wild'}]}");
        flight.run(1);
        flight.edit([](Project &project) { project.kinds[0].edit().states = {"new", "wild", "calm"}; });
        flight.run(1);
        QCOMPARE(flight.first("a").state, nameCode("wild"));
        flight.edit([](Project &project) {
            project.kinds[0].edit() = {project.kinds[0]->id, "a", {}, {}, {}, {}, {}, {"calm"}};
        });
        flight.run(1);
        QCOMPARE(flight.first("a").state, nameCode("calm"));
    }
};

SW_TEST(StateTest)

} // namespace
} // namespace sw

#include "StateTest.moc"
