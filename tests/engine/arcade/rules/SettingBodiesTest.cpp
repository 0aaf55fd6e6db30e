// What `set` and `add` do to bodies: at once, for a time, and over time.
#include "engine/arcade/Placement.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <set>

namespace sw {
namespace {

Flight atStart(const QByteArray &effects, const QByteArray &members = {}, const QByteArray &otherBodies = {})
{
    return flightOfOne(members + "'rules': [{'on': 'start', 'do': [" + effects + "]}]", ", {'name': 'b'}", otherBodies);
}

const QByteArray wallAhead = ", {'kind': 'wall', 'shape': 'box', 'size': 20, 'position': [100, 0]}";

class SettingBodiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPlaceThatIsSetAtOnceIsAJumpAndOverTimeAMove()
    {
        Flight jumping = atStart("{'set': 'x', 'to': 200}", {}, wallAhead);
        jumping.run(1);
        QCOMPARE(jumping.first("a").position, Vec(200, 0));
        Flight moving = atStart("{'set': 'x', 'to': 200, 'over': 1}", {}, wallAhead);
        moving.run(15);
        SW_NEAR(moving.first("a").position.x, 50, 1e-9);
        moving.run(60);
        SW_NEAR(moving.first("a").position.x, 64, 0.1);
    }

    void aChangeOverTimeArrivesExactlyAndAnAngleGoesTheShortWay()
    {
        Flight flight = atStart(
            "{'set': 'angle', 'to': 300, 'over': 0.5}, {'add': 'y', 'by': 0.7, 'over': 0.5}, {'set': 'n', 'to': 9, 'over': 0.5},"
            "{'set': 'colour', 'to': '#ff0000', 'over': 0.5}",
            "'colour': '#0000ff', ");
        flight.run(15);
        SW_NEAR(flight.first("a").angle, 330, 1e-9);
        SW_NEAR(flight.counter("n"), 4.5, 1e-9);
        QCOMPARE(flight.config().traitsOf(flight.first("a"))[Property::Colour], double{0xff800080});
        flight.run(30);
        QVERIFY(flight.first("a").angle == 300 && flight.first("a").position.y == 0.7 && flight.counter("n") == 9);
        QVERIFY(flight.world.transitions.empty());
    }

    void aLaterChangeTakesOver()
    {
        Flight flight = atStart("{'set': 'size', 'to': 76, 'over': 1}, {'wait': 0.5}, {'add': 'size', 'by': 1}");
        flight.run(90);
        SW_NEAR(flight.first("a").size, 48, 1e-9);
    }

    void anEditReachesAChangeThatIsUnderWay()
    {
        Flight flight = atStart("{'set': 'x', 'to': 100, 'over': 10}");
        flight.run(60);
        flight.edit([](Project &project) {
            project.kinds[0].edit().rules[0].effects[0].values.overrideWith(
                {{Property::To, -20.0}, {Property::Over, 2.0}});
        });
        flight.run(1);
        SW_NEAR(flight.first("a").position.x, 9.5, 1e-9);
        flight.run(100);
        QCOMPARE(flight.first("a").position.x, -20);
    }

    void aFixedPlatformThatGlidesPushesWhatIsInItsWay()
    {
        Flight flight = atStart("{'set': 'x', 'to': 120, 'over': 1}", "'solid': true, 'fixed': true, ",
                                ", {'kind': 'b', 'position': [50, 0]}");
        flight.run(60);
        QCOMPARE(flight.first("a").position.x, 120);
        SW_NEAR(flight.first("b").position.x, 152, 0.1);
    }

    void aBodyAtRestKeepsItsHeading()
    {
        Flight flight = atStart(
            "{'set': 'angle', 'to': 90}, {'set': 'speed', 'to': 600}, {'set': 'angle', 'to': 0}, {'wait': 1},"
            "{'set': 'n', 'to': 'heading + speed'}, {'set': 'heading', 'to': -30}, {'set': 'm', 'to': 'heading'}, {'set': 'speed', 'to': 2}",
            {}, wallAhead);
        flight.run(61);
        QVERIFY(flight.counter("n") == 90 && flight.counter("m") == -30);
        SW_NEAR(flight.first("a").velocity.x, -1, 1e-9);
    }

    void brakingStopsABodyAndDoesNotTurnItRound()
    {
        Flight flight = atStart("{'set': 'vx', 'to': 5}, {'add': 'speed', 'by': -9}");
        flight.run(1);
        QCOMPARE(flight.first("a").velocity, Vec(0, 0));
    }

    void anEdgeThatStopsABodyStopsItsJumpToo()
    {
        Flight flight = atStart("{'set': 'x', 'to': 900}, {'set': 'y', 'to': 900, 'over': 1}", "'edge': 'stop', ");
        flight.run(90);
        QCOMPARE(flight.first("a").position, Vec(512, 384));
    }

    void aRuleWinsOverThePlacedBodyAndTheKindUntilItIsTakenAway()
    {
        Flight flight = flightOfOne(
            "'size': 5",
            ", {'name': 'b', 'size': 9, 'weight': 3, 'rules': [{'on': 'start', 'do': ["
            "{'set': 'size', 'to': 40, 'for': 1}, {'set': 'weight', 'to': 8}, {'set': 'shape', 'to': 'circle'}, {'set': 'fixed', 'to': true},"
            "{'wait': 2}, {'set': 'weight', 'to': null}, {'set': 'shape', 'to': null}, {'set': 'fixed', 'to': null}]}]}",
            ", {'kind': 'b', 'size': 20, 'position': [200, 0]}");
        const auto weight = [&flight] { return flight.config().traitsOf(flight.first("b"))[Property::Weight]; };
        const auto shape = [&flight] { return flight.config().figureOf(flight.first("b")).shape->name; };
        flight.run(1);
        flight.edit([](Project &project) { project.kinds[1].edit().values.set(Property::Weight, 4.0); });
        flight.run(1);
        QVERIFY(flight.first("b").size == 40 && weight() == 8 && shape() == "circle" &&
                flight.first("b").has(Property::Fixed));
        QCOMPARE(placementOf(flight.first("b"), flight.config()).values.number(Property::Weight), 8);
        flight.run(130);
        QVERIFY(flight.first("b").size == 20 && weight() == 4 && shape() == "square" &&
                !flight.first("b").has(Property::Fixed));
    }

    void aSeekCanBeSwitchedOnAndOff()
    {
        Flight flight = atStart(
            "{'set': 'seek.target', 'to': 'b'}, {'set': 'seek.turnRate', 'to': 60}, {'wait': 0.5}, {'set': 'seek.target', 'to': 'none'}",
            {}, ", {'kind': 'b', 'position': [100, 0]}");
        flight.run(90);
        SW_NEAR(flight.first("a").angle, 31, 1e-9);
    }

    void theFormulaIsWorkedOutForEachTarget()
    {
        Flight flight = atStart(
            "{'set': 'own', 'to': 'it.x + size', 'of': 'b'}, {'add': 'own', 'by': 1000, 'of': 'nearest:b'}, {'set': 'y', 'to': 50, 'of': 'random:b'}",
            {}, ", {'kind': 'b', 'position': [200, 0]}, {'kind': 'b', 'position': [100, 0]}");
        flight.run(1);
        const CounterRow &own = flight.config().kinds().counters()[2];
        const std::vector<Body> both = flight.bodies("b");
        QVERIFY(own.valueIn(both[0]) == 216 && own.valueIn(both[1]) == 1116 && own.valueIn(flight.first("a")) == 0);
        QCOMPARE(both[0].position.y + both[1].position.y, 50);
    }

    void aSpawnSetsItsBodiesInTheOrderOfTheKeys()
    {
        Flight flight = atStart(
            "{'spawn': 'b', 'count': 3, 'angle': 'index * 10', 'set': {'y': 'it.x + 1', 'x': '100 * index', 'health': 4}}");
        flight.run(1);
        const Body last = flight.bodies("b").at(2);
        QVERIFY(last.position == Vec(200, 201) && last.angle == 20 && last.health == 4 && last.fullHealth == 4);
        QCOMPARE(flight.count(EventType::Hurt), 0);
    }

    void aTouchRuleSeesTheContactAndHasTheLastWord()
    {
        const auto touching = [](const QByteArray &effects) {
            Flight flight = flightOfOne("'bounciness': 1, 'rules': [{'on': 'start', 'do': [{'set': 'vx', 'to': 6000}]},"
                                        "{'on': 'touch', 'with': 'wall', 'do': [" +
                                            effects + "]}]",
                                        {}, wallAhead);
            flight.run(1);
            return flight;
        };
        const Flight turned =
            touching("{'set': 'n', 'to': 'x'}, {'set': 'm', 'to': 'vx + impact'}, {'set': 'heading', 'to': 0}");
        SW_NEAR(turned.counter("n"), 64, 0.1);
        SW_NEAR(turned.counter("m"), 0, 1e-6);
        SW_NEAR(length(turned.first("a").position - Vec(64, -36)), 0, 0.1);
        QCOMPARE(touching("{'set': 'x', 'to': 300}, {'set': 'y', 'to': 7}").first("a").position, Vec(300, 7));
        QVERIFY(touching("{'set': 'vx', 'to': 90000}").first("a").position.x < 64.1);
    }

    void theViewFollowsUntilARuleSetsIt()
    {
        Flight flight(game(
            "'field': {'width': 4000}, 'view': {'width': 1000}, 'counters': [{'name': 'n'}], 'rules': [{'on': 'start', 'do': ["
            "{'set': 'n', 'to': 'view.x'}, {'set': 'view.x', 'to': -300}, {'set': 'view.zoom', 'to': 2}, {'wait': 1}, {'set': 'view.x', 'to': null}]}]",
            "{'kind': 'ship', 'position': [700, 0]}"));
        flight.run(30);
        QCOMPARE(flight.counter("n"), 700);
        QVERIFY(flight.world.progress.view->now.centre.x == -300 && flight.world.progress.view->now.zoom == 0.5);
        flight.run(200);
        SW_NEAR(flight.world.progress.view->now.centre.x, 700, 1);
    }

    void theHashCoversTheKindAndAllThatRulesSet()
    {
        const auto hashAfter = [](const QByteArray &effect) {
            Flight flight = flightOfOne("'states': ['up', 'down'], 'rules': [{'on': 'start', 'do': [" + effect +
                                            "]}, {'on': 'won', 'do': [{'set': 'state', 'to': 'down'}]}]",
                                        ", {'name': 'b'}, {'name': 'c'}");
            flight.run(1);
            return stateHash(flight.world);
        };
        std::set<std::uint64_t> hashes;
        const QByteArrayList effects{"",
                                     "{'spawn': 'b'}",
                                     "{'spawn': 'c'}",
                                     "{'set': 'state', 'to': 'down'}",
                                     "{'set': 'own', 'to': 1}",
                                     "{'set': 'own', 'to': 2}",
                                     "{'set': 'colour', 'to': '#123'}",
                                     "{'set': 'fill', 'to': '#123'}",
                                     "{'set': 'shape', 'to': 'box'}",
                                     "{'set': 'shape', 'to': 'circle'}",
                                     "{'set': 'gun', 'to': 'b'}",
                                     "{'set': 'heading', 'to': 9}",
                                     "{'wait': 1}",
                                     "{'wait': 2}",
                                     "{'tie': 'ship', 'length': 700}",
                                     "{'set': 'view.y', 'to': 3}",
                                     "{'set': 'kinematic', 'to': 1}"};
        for (const QByteArray &effect : effects)
            QVERIFY2(hashes.insert(hashAfter(effect)).second, effect);
    }

    void aCopyOfTheWorldKeepsItsOwnValues()
    {
        Flight flight =
            flightOfOne("'rules': [{'on': 'always', 'do': [{'add': 'own', 'by': 1}, {'add': 'weight', 'by': 1}]}]");
        flight.run(2);
        const World copy = flight.world;
        const std::uint64_t hash = stateHash(copy);
        flight.run(2);
        QCOMPARE(stateHash(copy), hash);
        QCOMPARE(flight.config().traitsOf(copy.bodies[0])[Property::Weight], 3);
    }
};

SW_TEST(SettingBodiesTest)

} // namespace
} // namespace sw

#include "SettingBodiesTest.moc"
