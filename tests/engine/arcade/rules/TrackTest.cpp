// Following a track, and rods.
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// The track goes from (-100, -100) to the right and then down, to (100, 100), and is 400 long.
Flight following(const QByteArray &follow, const QByteArray &track = {}, const QByteArray &otherBodies = {})
{
    Flight flight = flightOfOne("'shape': 'box', 'size': 5, 'follow': {'along': 'track', " + follow + "}",
                                ", {'name': 'track', 'size': 100}",
                                ", {'kind': 'track', 'position': [0, 60]" + track + "}" + otherBodies);
    flight.edit([](Project &project) { project.shapes[0].edit().paths = {{{{-1, -1}, {1, -1}, {1, 1}}, false}}; });
    return flight;
}

/// The follower's place, relative to the track's centre.
Vec placeAfter(Flight flight, int ticks)
{
    flight.run(ticks);
    return flight.first("a").position - flight.first("track").position;
}

Flight pendulum(const QByteArray &pivot, const QByteArray &root, const QByteArray &length = {})
{
    return flightOfOne(pivot,
                       ", {'name': 'bob', 'mass': 1, 'rules': [{'on': 'start', 'do': [{'tie': 'a'" + length +
                           "}]}, {'on': 'special', 'do': [{'tie': null}]}]}",
                       ", {'kind': 'bob', 'position': [100, 0], 'velocity': [0, 200]}", root);
}

class TrackTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFollowerJoinsAtTheNearestPointAndDoesWhatItsEndSays_data()
    {
        QTest::addColumn<int>("ticks");
        QTest::addColumn<Vec>("place");
        QTest::newRow("'speed': 60") << 30 << Vec(30, -100);
        QTest::newRow("'speed': -60") << 30 << Vec(-30, -100);
        QTest::newRow("'speed': 300") << 30 << Vec(100, -50);
        QTest::newRow("'speed': 300, 'end': 'loop'") << 70 << Vec(-50, -100);
        QTest::newRow("'speed': 300, 'end': 'reverse'") << 70 << Vec(100, 50);
        QTest::newRow("'speed': -300, 'end': 'reverse'") << 30 << Vec(-50, -100);
        QTest::newRow("'speed': 300, 'end': 'stop'") << 170 << Vec(100, 100);
    }

    void aFollowerJoinsAtTheNearestPointAndDoesWhatItsEndSays()
    {
        QFETCH(int, ticks);
        QFETCH(Vec, place);
        SW_NEAR(length(placeAfter(following(QTest::currentDataTag()), ticks) - place), 0, 1e-9);
    }

    void aFollowerCanTurnWithTheTrackAndBeRemovedAtItsEnd()
    {
        Flight flight = following("'speed': 300, 'end': 'remove', 'turns': true");
        flight.run(10);
        QCOMPARE(flight.first("a").angle, 90);
        flight.run(49);
        QCOMPARE(flight.first("a").angle, 180);
        flight.run(3);
        QCOMPARE(flight.count("a"), 0);
    }

    void aFollowerGoesWithATrackThatMovesAndTurns()
    {
        SW_NEAR(length(placeAfter(following("'speed': 30", ", 'velocity': [40, 20], 'spin': 90"), 60) - Vec(100, 30)),
                0, 1e-9);
    }

    void aWallHoldsAFollowerUpUntilItIsGone()
    {
        Flight flight = following(
            "'speed': 120", {}, ", {'kind': 'wall', 'shape': 'box', 'size': 10, 'position': [65, -40], 'lifetime': 2}");
        flight.run(119);
        SW_NEAR(flight.first("a").position.x, 50, 0.1);
        flight.run(11);
        SW_NEAR(flight.first("a").position.x, 70, 2.1);
    }

    void aFollowerWhoseTrackIsGoneFliesOn()
    {
        Flight flight = following("'speed': 60", ", 'lifetime': 0.5");
        flight.run(180);
        SW_NEAR(length(flight.first("a").position - Vec(180, -40)), 0, 1e-6);
    }

    void aPendulumKeepsItsLengthAndItsSwing()
    {
        Flight flight = pendulum("'fixed': true", ", 'field': {'gravityY': 400}");
        double highest = infinity;
        for (int tick = 0; tick < 1'800; ++tick) {
            flight.tick();
            SW_NEAR(length(flight.first("bob").position), 100, 1e-6);
            highest = tick > 1'500 ? std::min(highest, flight.first("bob").position.y) : highest;
        }
        SW_NEAR(highest, -50, 3);
        flight.run(1, {.special = true});
        QVERIFY(flight.world.ties.empty());
    }

    void twoFreeBodiesKeepTheirMomentumAndWrapTogether()
    {
        Flight flight = pendulum("'mass': 3", {}, ", 'length': 60");
        for (int tick = 0; tick < 1'200; ++tick) {
            flight.tick();
            SW_NEAR(length(flight.first("bob").position - flight.first("a").position), 60, 1e-6);
            SW_NEAR(length(flight.first("bob").velocity + flight.first("a").velocity * 3.0 - Vec(0, 200)), 0, 1e-6);
            QVERIFY(std::abs(flight.first("a").position.y) < 500);
        }
    }

    void aRodPullsNothingThroughAWall()
    {
        Flight flight = flightOfOne(
            "'kinematic': true, 'ghost': true, 'rules': [{'on': 'start', 'do': [{'tie': 'b'}, {'set': 'vx', 'to': 200}]}]",
            ", {'name': 'b'}",
            ", {'kind': 'b', 'position': [-150, 0]}, {'kind': 'wall', 'shape': 'box', 'size': 30, 'position': [-60, 0]}");
        flight.run(90);
        SW_NEAR(flight.first("b").position.x, -106, 0.1);
    }
};

SW_TEST(TrackTest)

} // namespace
} // namespace sw

#include "TrackTest.moc"
