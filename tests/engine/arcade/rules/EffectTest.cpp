#include "engine/collision/NarrowPhase.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <set>

namespace sw {
namespace {

const Input special{.special = true};

QByteArray onSpecial(const QByteArray &effects)
{
    return "'kinds': [{'name': 'ship', 'rules': [{'on': 'special', 'do': [" + effects + "]}]}]";
}

class EffectTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCounterIsCutToItsRange()
    {
        Flight flight(game(
            "'counters': [{'name': 'n', 'start': 5, 'least': 2, 'most': 8}]," +
            onSpecial("{'add': 'n', 'by': 100}, {'add': 'score', 'by': 'n', 'times': 3}, {'set': 'n', 'to': -1}")));
        flight.run(1, special);
        QCOMPARE(flight.world.players[0].score, 24);
        QCOMPARE(flight.counter("n"), 2);
    }

    void countersStartAfreshAsTheySay()
    {
        Project project =
            game("'counters': [{'name': 'g'}, {'name': 'v', 'reset': 'level'}, {'name': 'l', 'reset': 'life'}],"
                 "'rules': [{'on': 'when', 'if': [['time', '>', 4]], 'do': [{'add': 'l', 'by': 1}, {'end': 'win'}]}]," +
                 onSpecial("{'add': 'g', 'by': 1}, {'add': 'v', 'by': 1}, {'add': 'l', 'by': 1}, {'remove': 'self'}"));
        project.levels.emplace_back(Level{.id = LevelId{9}, .name = "next", .spawn = false});
        Flight flight(project);
        const auto all = [&] { return 100 * flight.counter("g") + 10 * flight.counter("v") + flight.counter("l"); };
        flight.run(1, special);
        flight.run(120);
        QCOMPARE(all(), 110);
        QVERIFY(flight.runUntil([&] { return flight.world.progress.level == LevelId{9}; }, 600) > 0);
        QCOMPARE(all(), 100);
    }

    void aTimedSetComesBackAndSettingItAgainOnlyRestartsTheTime()
    {
        Flight flight(game("'counters': [{'name': 'n', 'start': 4}]," +
                           onSpecial("{'set': 'n', 'to': 9, 'for': 1}, {'set': 'ship.size', 'to': 40, 'for': 1}")));
        flight.run(1, special);
        flight.run(29);
        flight.run(1, special);
        flight.run(59);
        QVERIFY(flight.counter("n") == 9 && flight.first("ship").size == 40);
        flight.run(2);
        QVERIFY(flight.counter("n") == 4 && flight.first("ship").size == 16);
    }

    void aShipsTimedHealthEndsWhenItIsBackFromHyperspace()
    {
        Flight flight(game("'hyperspace': {'enabled': true, 'risk': 0, 'duration': 1}," +
                           onSpecial("{'set': 'health', 'to': 9, 'for': 0.5}")));
        flight.run(1, special);
        flight.run(1, {.hyperspace = true});
        QCOMPARE(flight.count("ship"), 0);
        flight.run(70);
        QCOMPARE(flight.first("ship").health, 1);
    }

    void aSettingHoldsUntilTheShipIsLostOrItIsGivenBack()
    {
        Flight flight(
            game("'kinds': [{'name': 'ship', 'rules': ["
                 "{'on': 'special', 'do': [{'set': 'bullets.speed', 'to': 77}, {'set': 'bullets.inherit', 'to': 0}]},"
                 "{'on': 'thrust', 'do': [{'set': 'bullets.speed', 'to': null}]},"
                 "{'on': 'when', 'if': [['time', '>', 1], ['time', '<', 2]], 'do': [{'remove': 'self'}]}]}]"));
        const auto shotSpeed = [&] {
            flight.run(1, {.fire = true});
            return length(flight.bodies("bullet").back().velocity);
        };
        flight.run(1, special);
        QCOMPARE(shotSpeed(), 77);
        flight.run(1, {.thrust = true});
        QCOMPARE(shotSpeed(), 600);
        flight.run(1, special);
        flight.run(200);
        QCOMPARE(shotSpeed(), 600);
    }

    void destroyScoresAndSparesTheIndestructibleButRemoveDoesNeither()
    {
        const auto after = [](const QByteArray &effect) {
            Flight flight(
                game("'kinds': [{'name': 'a', 'points': 5}], 'rules': [{'on': 'start', 'do': [" + effect + "]}]",
                     "{'kind': 'a'}, {'kind': 'a'}, {'kind': 'a', 'indestructible': true}"));
            flight.run(1);
            return Vec(flight.world.players[0].score, flight.count("a"));
        };
        QCOMPARE(after("{'destroy': 'a'}"), Vec(10, 1));
        QCOMPARE(after("{'add': 'health', 'by': -1, 'of': 'a'}"), Vec(10, 1));
        QCOMPARE(after("{'add': 'health', 'by': -0.5, 'of': 'a'}"), Vec(0, 3));
        QCOMPARE(after("{'remove': 'a'}"), Vec(0, 0));
    }

    void takingTheLastLifeEndsTheGame()
    {
        Flight flight(game(onSpecial("{'add': 'lives', 'by': -2}")));
        flight.run(1, special);
        QVERIFY(flight.world.players[0].lives == 1 && flight.world.ship());
        flight.run(1, special);
        QVERIFY(flight.world.players[0].lives == 0 && flight.world.phase == Phase::GameOver);
    }

    void winningBackLostPointsEarnsNoLife()
    {
        Flight flight(game(onSpecial("{'add': 'score', 'by': 10000}, {'add': 'score', 'by': -20000}")));
        flight.run(5, special);
        QCOMPARE(flight.world.players[0].score, 0);
        QCOMPARE(flight.world.players[0].lives, 4);
    }

    void pickTakesExactlyOne()
    {
        Flight flight(game("'counters': [{'name': 'a'}, {'name': 'b'}]," +
                           onSpecial("{'pick': [{'add': 'a', 'by': 1}, {'add': 'b', 'by': 1}]}")));
        flight.run(400, special);
        QCOMPARE(flight.counter("a") + flight.counter("b"), 400);
        SW_NEAR(flight.counter("a"), 200, 35);
    }

    void whereSpawnedBodiesFace_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QList<int>>("angles");
        const auto row = [](const char *keys, const QList<int> &angles) {
            QTest::newRow(keys) << QByteArray(keys) << angles;
        };
        row("'angle': 10", {100});
        row("'count': 3, 'spread': 40", {70, 90, 110});
        row("'count': 1, 'spread': 40", {90});
        row("'count': 4, 'spread': 360", {90, 180, 270, 0});
        row("'aim': 'ship', 'angle': 5", {185});
        row("'aim': 'saucer'", {90});
        row("'count': 'lives'", {90, 90, 90});
    }

    void whereSpawnedBodiesFace()
    {
        QFETCH(QByteArray, keys);
        Flight flight(game("'kinds': [{'name': 'b'}, {'name': 'a', 'rules': [{'on': 'start', 'do': ["
                           "{'spawn': 'b', 'speed': 50, 'offset': [0, -20], " +
                               keys + "}]}]}]",
                           "{'kind': 'a', 'position': [0, -200], 'angle': 90}"));
        flight.run(1);
        QList<int> angles;
        for (const Body &body : flight.bodies("b")) {
            angles += static_cast<int>(std::lround(body.angle));
            SW_NEAR(length(body.velocity - direction(body.angle) * 50.0), 0, 1e-9);
            SW_NEAR(length(body.positionAt(0) - Vec(0, -200) - direction(body.angle) * 20.0), 0, 1e-9);
        }
        QTEST(angles, "angles");
    }

    void theEdgeFacesInwardsAndAnywhereIsClearOfTheShip()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'edge': 'remove'}, {'name': 'b'}], 'rules': [{'on': 'start', 'do': ["
            "{'spawn': 'a', 'at': 'edge', 'count': 50, 'speed': 60}, {'spawn': 'b', 'at': 'anywhere', 'count': 200}]}]"));
        flight.run(1);
        QCOMPARE(flight.count("a"), 50);
        std::set<double> ways;
        for (const Body &body : flight.bodies("a")) {
            ways.insert(body.angle);
            const Vec start = body.position - body.velocity / 60.0;
            SW_NEAR(std::max(std::abs(start.x) - 512, std::abs(start.y) - 384), 0, 1e-9);
        }
        QCOMPARE(ways.size(), 4);
        for (const Body &body : flight.bodies("b"))
            QVERIFY(length(body.position) > 150 && flight.config().field().box().contains(body.position));
    }

    void anAttachedBodyRidesItsSpawnerAndGoesWithIt()
    {
        Flight flight(
            game("'field': {'gravityX': 5}, 'kinds': [{'name': 'b', 'spin': 30, 'edge': 'remove'}, {'name': 'c'},"
                 "{'name': 'a', 'weight': 0, 'lifetime': 2, 'rules': [{'on': 'start', 'do': ["
                 "{'spawn': 'b', 'attach': true, 'offset': [0, -600]}, {'spawn': 'c', 'inherit': true}]}]}]",
                 "{'kind': 'a', 'velocity': [0, 60], 'spin': 60}"));
        flight.run(90);
        SW_NEAR(length(flight.first("b").position - Vec(600, 90)), 0, 1e-6);
        SW_NEAR(flight.first("b").angle, 90 + 45, 1e-6);
        SW_NEAR(flight.first("c").velocity.y, 60, 1e-9);
        flight.run(30);
        QCOMPARE(flight.count("a") + flight.count("b"), 0);
        QVERIFY(flight.world.attachments.empty());
    }

    void aBounceKeepsItsShareOfTheSpeedAlongTheNormal()
    {
        for (const QByteArray method : {"pixel", "exact", "circle"}) {
            Flight flight(game(
                "'collision': {'method': '" + method +
                    "'}, 'kinds': [{'name': 'block', 'side': 'hazard'},"
                    "{'name': 'ball', 'side': 'enemy', 'rules': [{'on': 'touch', 'with': 'block', 'do': [{'bounce': 0.5}]}]}]",
                "{'kind': 'ball', 'position': [-200, 200], 'velocity': [400, 0]}, {'kind': 'block', 'position': [0, 200], 'size': 60}"));
            flight.run(40);
            SW_NEAR(length(flight.first("ball").velocity - Vec(-200, 0)), 0, 1e-6);
            QVERIFY(flight.first("ball").spin == 0 && flight.first("block").velocity == Vec(0, 0));
        }
    }

    void twoThatBothBounceEachKeepTheirShare()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'rules': [{'on': 'touch', 'with': 'a', 'do': [{'bounce': 0.5}]}]}]",
            "{'kind': 'a', 'position': [-50, 0], 'velocity': [100, 0]}, {'kind': 'a', 'position': [50, 0], 'velocity': [-100, 0]}"));
        flight.run(40);
        SW_NEAR(flight.bodies("a")[0].velocity.x, -50, 1e-6);
        SW_NEAR(flight.bodies("a")[1].velocity.x, 50, 1e-6);
    }

    void aBodyAtRestTouchesTheGroundInEveryTickAndSlidesAlongIt()
    {
        Flight flight(game(
            "'field': {'gravityY': 100}, 'counters': [{'name': 'n'}], 'kinds': [{'name': 'ground', 'fixed': true},"
            "{'name': 'a', 'rules': [{'on': 'touch', 'with': 'ground', 'do': [{'bounce': 0}, {'add': 'n', 'by': 1}]}]}]",
            "{'kind': 'a', 'position': [-300, 80], 'velocity': [60, 0]}, {'kind': 'ground', 'size': 400, 'position': [0, 500]}"));
        flight.run(60);
        const double before = flight.counter("n");
        flight.run(300);
        QCOMPARE(flight.counter("n") - before, 300);
        SW_NEAR(length(flight.first("a").position - Vec(60, 84)), 0, 0.01);
    }

    void aShipPressedIntoACornerNeverSinksIn()
    {
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            Random random(seed);
            Project project = game(
                "'ship': {'thrust': 3000, 'topSpeed': 3000}, 'field': {'gravityY': 400}, 'kinds': [{'name': 'block', 'fixed': true, 'size': 100},"
                "{'name': 'ship', 'rules': [{'on': 'touch', 'with': 'block', 'do': [{'bounce': " +
                    QByteArray::number(static_cast<double>(seed % 4) * 0.3) + "}]}]}]",
                "{'kind': 'ship'}, {'kind': 'block', 'position': [160, 0], 'angle': 9}, {'kind': 'block', 'position': [-160, 0]},"
                "{'kind': 'block', 'position': [0, 160], 'angle': 20}, {'kind': 'block', 'position': [0, -160]}");
            project.settings.choose("collision.method", seed % 2 == 0 ? Method::Pixel : Method::Exact);
            Flight flight(project);
            Input input;
            for (int tick = 0; tick < 600; ++tick) {
                input = tick % 20 == 0 ? Input{.turn = random.within(1), .thrust = true} : input;
                flight.tick(input);
                Pose ship = flight.config().poseOf(flight.first("ship"));
                ship.size -= 0.2;
                for (const Body &wall : flight.bodies("block"))
                    QVERIFY2(!NarrowPhase().outlinesTouch(ship, flight.config().poseOf(wall)),
                             qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                QVERIFY2(length(ship.position) < 130, qPrintable(QString("seed %1, tick %2: %3 %4")
                                                                     .arg(seed)
                                                                     .arg(tick)
                                                                     .arg(ship.position.x)
                                                                     .arg(ship.position.y)));
            }
        }
    }

    void aTurningBodyStaysInACaveOfOneShape()
    {
        const std::array caves{
            Path{.points = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}, .closed = false},
            Path{.points = {{-1, -1}, {1, -1}, {0, 1}, {-1, -1}}, .closed = false},
            Path{{{-1, -1}, {1, -1}, {1, 1}, {0.1, 1}, {0.5, -0.8}, {-0.5, -0.8}, {0.05, 1}, {-1, 1}}}};
        for (int seed = 0; seed < 18; ++seed) {
            Random random(seed);
            Project project = game("'kinds': [{'name': 'cave', 'fixed': true, 'size': 100}, {'name': 'ship', 'rules': ["
                                   "{'on': 'touch', 'with': 'cave', 'do': [{'bounce': " +
                                       QByteArray(seed < 9 ? "0" : "0.8") + "}]}]}]",
                                   "{'kind': 'ship', 'position': [3, -30]}, {'kind': 'cave'}");
            project.shapes[0].edit().paths = {caves[seed % 3]};
            project.settings.choose("collision.method", seed % 2 == 0 ? Method::Pixel : Method::Exact);
            project.settings.set("field.gravityX", random.within(100));
            project.settings.set("field.gravityY", 200);
            Flight flight(project);
            const Hull inside(Shape{.paths = {Path{caves[seed % 3].points}}});
            double farthest = 0;
            for (int tick = 0; tick < 900; ++tick) {
                const Body before = flight.first("ship");
                flight.tick({.turn = tick % 400 < 300 ? -1.0 : 1.0, .thrust = tick % 200 > 120});
                const Vec position = flight.first("ship").position;
                QVERIFY2(inside.contains(position / 100.0) == (seed % 3 < 2) &&
                             length(position - before.position) < length(before.velocity) / 60 + 5,
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                farthest = tick > 600 ? std::max(farthest, length(position - before.position)) : 0;
            }
            QVERIFY2(farthest > 0.1, qPrintable(QString("seed %1 is stuck").arg(seed)));
        }
    }

    void aBallBouncesOffABrickThatBreaksItself()
    {
        Flight flight(
            game("'kinds': [{'name': 'brick', 'rules': [{'on': 'touch', 'with': 'ball', 'do': [{'destroy': 'self'}]}]},"
                 "{'name': 'ball', 'rules': [{'on': 'touch', 'with': 'brick', 'do': [{'bounce': 1}]}]}]",
                 "{'kind': 'brick'}, {'kind': 'ball', 'position': [0, 50], 'velocity': [0, -300]}"));
        flight.run(10);
        SW_NEAR(flight.first("ball").velocity.y, 300, 1e-6);
        QCOMPARE(flight.count("brick"), 0);
    }

    void tenthsAddUpToExactlyOne()
    {
        Flight flight(game("'counters': [{'name': 'n', 'start': 1}]," + onSpecial("{'add': 'n', 'by': -0.1}")));
        flight.run(10, special);
        QVERIFY(flight.counter("n") == 0);
    }

    void aBodyThatStartsInsideIsPushedOut()
    {
        Flight flight(game(
            "'kinds': [{'name': 'block', 'size': 50}, {'name': 'a', 'rules': [{'on': 'touch', 'with': 'block', 'do': [{'bounce': 1}]}]}]",
            "{'kind': 'block'}, {'kind': 'a', 'position': [55, 0]}"));
        flight.run(60);
        SW_NEAR(flight.first("a").position.x, 66.3, 0.4);
        QCOMPARE(flight.first("a").velocity, Vec(0, 0));
    }
};

SW_TEST(EffectTest)

} // namespace
} // namespace sw

#include "EffectTest.moc"
