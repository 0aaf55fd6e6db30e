#include "engine/render/TrailDrawing.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

const QByteArray shipAside = ", {'kind': 'ship', 'position': [-480, -350], 'weight': 0}";

/// The top of the ground is at y = 100.
const QByteArray ground = "{'kind': 'wall', 'shape': 'box', 'size': 300, 'position': [0, 400]}";

/// A thin wall along y = 0, and the ship, which faces it from below.
Project thinWall(const QByteArray &root, const QByteArray &bodies)
{
    Project project = game(root, "{'kind': 'wall', 'shape': 'square', 'size': 300}, " + bodies);
    project.shapes[0].edit().paths = {{{{-1, 0}, {1, 0}}, false}};
    return project;
}

class SolidBodyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRockTurnsBackAtAWallThoughRocksDoNotBounce()
    {
        Flight flight(thinWall(
            {}, "{'kind': 'asteroid', 'shape': 'box', 'size': 20, 'position': [0, 100], 'velocity': [0, -100]}" +
                    shipAside));
        flight.run(120);
        SW_NEAR(length(flight.first("asteroid").velocity - Vec(0, 100)), 0, 1e-9);
    }

    void aShipThatSurvivesAWallStopsAtIt()
    {
        Flight flight(thinWall("'ship': {'drag': 1}",
                               "{'kind': 'ship', 'position': [0, 100], 'velocity': [0, -3000], 'health': 3}"));
        flight.run(20, {.thrust = true});
        QVERIFY(flight.world.ship()->position.y > 10 && flight.world.ship()->health == 2);
    }

    void aWallStopsAShipInGodModeAndWhenTheLevelIsOver()
    {
        for (const QByteArray effect : {"{'set': 'godMode', 'to': 9}", "{'end': 'win'}"}) {
            Flight flight(thinWall("'rules': [{'on': 'start', 'do': [" + effect + "]}]",
                                   "{'kind': 'ship', 'position': [0, 100], 'velocity': [0, -600]}"));
            flight.run(60);
            QVERIFY(flight.world.ship() && flight.world.ship()->position.y > 10);
        }
    }

    void aGhostPassesAndStillHits()
    {
        Flight flight(thinWall("'kinds': [{'name': 'a', 'shape': 'box', 'ghost': true, 'side': 'enemy', 'health': 5}]",
                               "{'kind': 'a', 'position': [0, 50], 'velocity': [0, -300]}" + shipAside));
        flight.run(30);
        QVERIFY(flight.first("a").position.y < -50 && flight.first("a").health == 4);
    }

    void whatIsSpawnedStartsOnItsSpawnersSide()
    {
        Flight flight(thinWall(
            "'kinds': [{'name': 'a', 'shape': 'box', 'size': 3}, {'name': 'ship', 'rules': [{'on': 'start', 'do': ["
            "{'spawn': 'a', 'offset': [0, -80]}, {'spawn': 'bullet', 'speed': 600, 'offset': [0, -80]}]}]}]",
            "{'kind': 'ship', 'position': [0, 30]}, {'kind': 'asteroid', 'position': [0, -150]}"));
        flight.run(30);
        SW_NEAR(flight.first("a").position.y, 3, 0.01);
        QCOMPARE(flight.world.score(), 0);
    }

    void whatIsSpawnedAnywhereIsNotInAWall()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'size': 5}], 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'at': 'anywhere', 'count': 100}]}]",
            ground + shipAside));
        flight.run(1);
        for (const Body &body : flight.bodies("a"))
            QVERIFY(std::abs(body.position.x) > 300 || body.position.y < 100);
    }

    void aShotLeavesItsSolidGunAndLaterBouncesOffIt()
    {
        Flight flight(game(
            "'field': {'gravityY': 300}, 'kinds': [{'name': 'ball', 'shape': 'circle', 'size': 4, 'bounciness': 1},"
            "{'name': 'gun', 'size': 40, 'solid': true, 'fixed': true, 'rules': [{'on': 'start', 'do': [{'spawn': 'ball', 'speed': 300, 'offset': [30, 0]}]}]}]",
            "{'kind': 'gun'}" + shipAside));
        flight.run(60);
        SW_NEAR(length(flight.first("ball").position - Vec(30, -147.5)), 0, 0.01);
        flight.run(100);
        QVERIFY(flight.first("ball").position.y < -44 && flight.count(EventType::Bounced) == 1);
    }

    void aStruckBallMoves()
    {
        const QByteArray balls =
            "{'kind': 'ball', 'position': [-100, 0], 'velocity': [100, 0]}, {'kind': 'ball'}" + shipAside;
        for (const QByteArray how :
             {"'solid': true, 'bounciness': 1", "'rules': [{'on': 'touch', 'with': 'ball', 'do': [{'bounce': 1}]}]"}) {
            Flight flight(game("'kinds': [{'name': 'ball', 'shape': 'circle', " + how + "}]", balls));
            flight.run(90);
            SW_NEAR(length(flight.bodies("ball")[0].velocity), 0, 1e-9);
            SW_NEAR(length(flight.bodies("ball")[1].velocity - Vec(100, 0)), 0, 1e-9);
        }
    }

    void twoFreeBodiesShareMomentumByTheirMasses()
    {
        Flight flight(
            game("'kinds': [{'name': 'a', 'solid': true}]",
                 "{'kind': 'a', 'position': [-100, 0], 'velocity': [400, 0], 'mass': 30}, {'kind': 'a', 'mass': 10}" +
                     shipAside));
        flight.run(30);
        SW_NEAR(flight.bodies("a")[0].velocity.x, 300, 1e-9);
        SW_NEAR(flight.bodies("a")[1].velocity.x, 300, 1e-9);
        QVERIFY(flight.bodies("a")[1].spin == 0);
    }

    void aHeavyBodyPloughsThroughManyLightOnes()
    {
        QByteArray crumbs;
        for (int i = 0; i < 60; ++i)
            crumbs += ", {'kind': 'crumb', 'position': [-50, " + QByteArray::number(3 * i - 90) + "]}";
        Flight flight(game(
            "'kinds': [{'name': 'crumb', 'size': 1, 'mass': 0.001}, {'name': 'plough', 'size': 100, 'solid': true}]",
            "{'kind': 'plough', 'position': [-160, 0], 'velocity': [120, 0]}" + crumbs + shipAside));
        flight.run(60);
        SW_NEAR(flight.first("plough").position.x, -40, 0.01);
    }

    void aCircleBouncesAsATrueOne()
    {
        // Their line of centres is at 30 degrees, which is between two corners of the outline.
        Flight flight(
            game("'kinds': [{'name': 'a', 'shape': 'circle', 'size': 20, 'solid': true, 'bounciness': 1}]",
                 "{'kind': 'a', 'position': [-100, 0], 'velocity': [300, 0]}, {'kind': 'a', 'position': [0, 20]}" +
                     shipAside));
        flight.run(30);
        SW_NEAR(heading(flight.bodies("a")[1].velocity), 120, 1e-9);
    }

    void flushNeighboursHaveNoCornerAtTheirSeam_data()
    {
        QTest::addColumn<QByteArray>("shape");
        for (const char *shape : {"circle", "box", "ship"})
            QTest::newRow(shape) << QByteArray(shape);
    }

    void flushNeighboursHaveNoCornerAtTheirSeam()
    {
        QFETCH(QByteArray, shape);
        QByteArray bricks;
        for (int i = -8; i <= 8; ++i)
            bricks += ", {'kind': 'brick', 'position': [" + QByteArray::number(40 * i) + ", 100]}";
        const QByteArray kinds =
            "'kinds': [{'name': 'brick', 'size': 20, 'solid': true, 'fixed': true}, {'name': 'a', 'size': 8, 'shape': '" +
            shape + "'}]";
        // Some of these come down exactly on a seam.
        for (int x = -60; x <= -20; ++x) {
            Flight flight(game(kinds, "{'kind': 'a', 'bounciness': 1, 'velocity': [150, 200], 'position': [" +
                                          QByteArray::number(x) + ", 0]}" + bricks + shipAside));
            flight.run(40);
            SW_NEAR(length(flight.first("a").velocity - Vec(150, -200)), 0, 1e-9);
        }
        Flight slide(game("'field': {'gravityY': 500}, " + kinds,
                          "{'kind': 'a', 'position': [-300, 72], 'velocity': [200, 0]}" + bricks + shipAside));
        slide.run(180);
        SW_NEAR(slide.first("a").position.x, 300, 1e-6);
    }

    void aBoxThatFitsACorridorExactlySlidesThroughIt()
    {
        QByteArray bricks;
        for (int i = 0; i < 20; ++i)
            bricks += ", {'kind': 'wall', 'shape': 'box', 'size': 10, 'position': [" + QByteArray::number(i / 2 * 20) +
                      (i % 2 == 0 ? ", 20]}" : ", -20]}");
        Flight flight(game("'field': {'gravityY': 50}, 'kinds': [{'name': 'a', 'size': 10}]",
                           "{'kind': 'a', 'velocity': [120, 0]}" + bricks + shipAside));
        flight.run(80);
        SW_NEAR(length(flight.first("a").position - Vec(160, 0)), 0, 1e-6);
    }

    void theGreaterBouncinessCountsAndTheMeanFriction()
    {
        Flight flight(
            game("'kinds': [{'name': 'wall', 'bounciness': 0.5, 'friction': 0.4}, {'name': 'a', 'bounciness': 0.25}]",
                 ground + ", {'kind': 'a', 'velocity': [200, 300]}" + shipAside));
        flight.run(30);
        SW_NEAR(length(flight.first("a").velocity - Vec(200 - 0.2 * 450, -150)), 0, 1e-9);
    }

    void aBodyComesToRestOnTheGroundAndTouchesItInEveryTick()
    {
        Flight flight(game(
            "'field': {'gravityY': 400}, 'counters': [{'name': 'n'}], 'kinds': [{'name': 'a', 'shape': 'circle', 'bounciness': 0.5, 'friction': 1,"
            "'rules': [{'on': 'touch', 'with': 'wall', 'do': [{'add': 'n', 'by': 1}]}]}]",
            ground + ", {'kind': 'a', 'velocity': [50, 0]}" + shipAside));
        flight.run(300);
        const double touches = flight.counter("n");
        flight.run(60);
        QCOMPARE(flight.counter("n") - touches, 60);
        SW_NEAR(flight.first("a").position.y, 84, 1e-6);
        SW_NEAR(length(flight.first("a").velocity), 0, 1e-6);
    }

    void aMovingSurfaceGivesItsSpeed()
    {
        const QByteArray kinds =
            "'kinds': [{'name': 'bat', 'size': 100, 'solid': true}, {'name': 'a', 'shape': 'circle', 'size': 5, 'bounciness': 1}]";
        Flight paddle(game(
            kinds, "{'kind': 'bat', 'kinematic': true, 'velocity': [100, 0]}, {'kind': 'a', 'position': [120, 0]}" +
                       shipAside));
        paddle.run(30);
        SW_NEAR(paddle.first("a").velocity.x, 200, 1e-9);
        QCOMPARE(paddle.first("bat").velocity, Vec(100, 0));

        Flight flipper(game(
            kinds, "{'kind': 'bat', 'fixed': true, 'spin': 90}, {'kind': 'a', 'position': [80, 105.01]}" + shipAside));
        flipper.run(2);
        SW_NEAR(flipper.first("a").velocity.y, 2 * 80 * std::numbers::pi / 2, 0.1);
    }

    void aKinematicBodyIgnoresForcesAndSlidesAlongAFixedSolidOne()
    {
        Flight flight(game(
            "'field': {'gravityX': -500}, 'kinds': [{'name': 'a', 'kinematic': true, 'bounciness': 1, 'friction': 1}, {'name': 'b', 'kinematic': true, 'solid': true}]",
            ground + ", {'kind': 'a', 'velocity': [60, 120]}, {'kind': 'b', 'position': [-200, 40]}" + shipAside));
        flight.run(120);
        SW_NEAR(length(flight.first("a").position - Vec(120, 84)), 0, 1e-6);
        QCOMPARE(flight.first("b").position, Vec(-200, 40));
    }

    void aKinematicBodyStopsAtASolidOneAndNeitherIsPushed()
    {
        const QByteArray kinds =
            "'kinds': [{'name': 'a', 'kinematic': true}, {'name': 'b', 'kinematic': true, 'solid': true}]";
        Flight still(
            game(kinds, "{'kind': 'a', 'position': [-100, 0], 'velocity': [3000, 0]}, {'kind': 'b'}" + shipAside));
        still.run(30);
        SW_NEAR(still.first("a").position.x, -32, 0.1);
        QCOMPARE(still.first("b").position, Vec(0, 0));

        Flight headOn(game(kinds, "{'kind': 'b', 'position': [-106, 0], 'velocity': [200, 0]},"
                                  "{'kind': 'b', 'position': [76, 0], 'velocity': [-100, 0]}" +
                                      shipAside));
        headOn.run(90);
        SW_NEAR(headOn.bodies("b")[0].position.x, -6, 0.1);
        SW_NEAR(headOn.bodies("b")[1].position.x, 26, 0.1);

        Flight behind(game(kinds, "{'kind': 'a', 'position': [-100, 0], 'velocity': [400, 0]},"
                                  "{'kind': 'b', 'velocity': [60, 0]}" +
                                      shipAside));
        behind.run(60);
        SW_NEAR(behind.first("b").position.x, 60, 1e-9);
        SW_NEAR(behind.first("a").position.x, 28, 0.1);
    }

    void aWallStopsAShipByItsAttachedArm()
    {
        const auto flown = [](const QByteArray &ship) {
            Flight flight(thinWall(
                "'kinds': [{'name': 'wall', 'side': 'none'}, {'name': 'arm', 'shape': 'box', 'size': 10, 'solid': true},"
                "{'name': 'ship', 'rules': [{'on': 'start', 'do': [{'spawn': 'arm', 'offset': [0, -50], 'attach': true}]}]}]",
                "{'kind': 'ship', 'position': [0, 150]" + ship + "}"));
            flight.run(90, {.thrust = true});
            return flight;
        };
        const Flight stopped = flown({});
        SW_NEAR(stopped.first("arm").position.y, 10, 0.1);
        SW_NEAR(stopped.first("ship").position.y, 60, 0.1);
        QVERIFY(flown(", 'ghost': true").first("arm").position.y < 0);
    }

    void aSolidBallRollsOverAFixedBodyThatIsNotSolid()
    {
        Flight flight(
            game("'kinds': [{'name': 'ball', 'solid': true}, {'name': 'pocket', 'fixed': true}]",
                 "{'kind': 'ball', 'position': [-100, 0], 'velocity': [200, 0]}, {'kind': 'pocket'}" + shipAside));
        flight.run(60);
        SW_NEAR(flight.first("ball").position.x, 100, 1e-9);
    }

    void aFreePusherStopsAtARowOfCratesAgainstAWall()
    {
        Flight flight(game(
            "'kinds': [{'name': 'crate', 'size': 15, 'solid': true}]",
            ground +
                ", {'kind': 'ship', 'shape': 'box', 'size': 15, 'angle': 180, 'position': [0, -200]},"
                "{'kind': 'crate', 'position': [0, -150]}, {'kind': 'crate', 'position': [0, -100]}, {'kind': 'crate', 'position': [0, -50]}"));
        flight.run(400, {.thrust = true});
        for (int i = 0; i < 3; ++i)
            SW_NEAR(length(flight.bodies("crate")[i].position - Vec(0, 25 + 30 * i)), 0, 0.1);
        SW_NEAR(flight.world.ship()->position.y, -5, 0.1);
        SW_NEAR(flight.world.ship()->velocity.y, 0, 5);
    }

    void anyOtherPusherOverlapsWhatItSqueezes()
    {
        Flight flight(game(
            "'kinds': [{'name': 'crate', 'size': 15}, {'name': 'ram', 'size': 40, 'solid': true, 'kinematic': true, 'ghost': true}]",
            ground + ", {'kind': 'crate'}, {'kind': 'ram', 'position': [0, -100], 'velocity': [0, 120]}" + shipAside));
        for (int tick = 0; tick < 90; ++tick) {
            flight.run(1);
            QVERIFY(flight.first("crate").position.y < 85.01);
        }
        SW_NEAR(flight.first("ram").position.y, 80, 1e-9);
    }

    void theBounceComesBeforeTheTouchRulesAndTheHit()
    {
        Flight flight(game(
            "'counters': [{'name': 'impacts'}, {'name': 'speeds'}], 'kinds': [{'name': 'brick', 'solid': true, 'fixed': true, 'side': 'hazard'},"
            "{'name': 'ball', 'side': 'enemy', 'health': 2, 'bounciness': 0.5, 'rules': [{'on': 'touch', 'with': 'brick', 'do': ["
            "{'add': 'impacts', 'by': 'impact'}, {'add': 'speeds', 'by': 'speed'}]}]}]",
            "{'kind': 'brick'}, {'kind': 'ball', 'position': [0, 100], 'velocity': [0, -300]}" + shipAside));
        flight.run(30);
        QVERIFY(flight.count("brick") == 0 && flight.first("ball").health == 1);
        QCOMPARE(flight.counter("impacts"), 300);
        QCOMPARE(flight.counter("speeds"), 150);
    }

    void aRuleThatBouncesHasTheLastWord()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'side': 'enemy', 'bounciness': 1, 'rules': [{'on': 'touch', 'with': 'wall', 'do': [{'bounce': 0.25}]}]}]",
            ground + ", {'kind': 'a', 'velocity': [0, 400]}" + shipAside));
        flight.run(30);
        SW_NEAR(flight.first("a").velocity.y, -100, 1e-9);
    }

    void anEdgeNeverPutsABodyBackBeyondAWall()
    {
        // The wall ends at the right edge. The body passes that end, and its bounce would take it back on the other
        // side.
        Flight flight(game(
            "'kinds': [{'name': 'a', 'size': 2, 'edge': 'bounce'}]",
            "{'kind': 'wall', 'shape': 'box', 'size': 12, 'position': [500, 0]}, {'kind': 'a', 'position': [510, -40], 'velocity': [1200, 2400]}" +
                shipAside));
        flight.run(1);
        SW_NEAR(flight.first("a").position.x, 514, 0.01);
    }

    void aTrailGoesByThePlaceOfABounce()
    {
        const GameConfig config(game("'kinds': [{'name': 'a', 'bounciness': 1}]",
                                     "{'kind': 'a', 'velocity': [0, 3000]}, " + ground + shipAside));
        const std::vector<Vec> line =
            piecesOf(previewOf(config, config.project().firstLevel()).trails[0], config.project().settings.field())[0];
        SW_NEAR(std::ranges::max(line, {}, [](Vec point) { return point.y; }).y, 84, 1e-6);
    }
};

SW_TEST(SolidBodyTest)

} // namespace
} // namespace sw

#include "SolidBodyTest.moc"
