#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <set>

namespace sw {
namespace {

Project emptyEndless(const std::vector<PlacedBody> &bodies = {})
{
    Project project = preset("endless");
    project.levels = scene(bodies).levels;
    return project;
}

class EndlessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theShipFacesTheMouseAndTopsOutNear300()
    {
        Flight flight(emptyEndless());
        QCOMPARE(flight.config().field().extent, Vec(640, 480));
        QCOMPARE(flight.config().field().wrap, Wrap::Classic);
        QCOMPARE(flight.world.ship()->size, 13.0);
        flight.run(1, {.facing = Vec(0, 100)});
        QCOMPARE(flight.world.ship()->angle, 180.0);
        flight.run(900, {.thrust = true});
        const double top = flight.world.ship()->velocity.y;
        SW_NEAR(top, 300, 5);
        flight.run(1);
        QCOMPARE(flight.world.ship()->velocity.y, top / 1.01);
    }

    void eightSpinningBulletsIgnoreTheShipsVelocity()
    {
        Flight flight(emptyEndless({{.kind = Kind::Ship, .velocity = {100, 0}}}));
        flight.run(1, {.fire = true});
        QCOMPARE(flight.bodies(Kind::Bullet).at(0).velocity, Vec(0, -300));
        QVERIFY(flight.bodies(Kind::Bullet)[0].angle > 0);
        QCOMPARE(1 + flight.runUntil([&] { return flight.count(Kind::Bullet) == 0; }, 600), 60);
        flight.run(20, {.fire = true});
        QCOMPARE(flight.count(Kind::Bullet), 8);
    }

    void aHitShipStaysAndBlinksForTwoSeconds()
    {
        QCOMPARE(Flight(preset("endless")).world.players[0].godTicks, 120);
        Flight flight(emptyEndless(
            {{.kind = Kind::Ship, .velocity = {200, 0}}, {.position = {100, 0}, .values = {{Property::Size, 5.0}}}}));
        flight.runUntil([&] { return flight.world.players[0].lives == 2; }, 100);
        QVERIFY(flight.world.ship());
        SW_NEAR(flight.world.ship()->position.x, 88, 8);
        QCOMPARE(flight.world.players[0].godTicks, 120);
    }

    void rocksEnterInwardsAndAreToppedUpByTheScore()
    {
        std::set<double> sizes;
        std::set<ShapeId> shapes;
        double fastestSpin = 0;
        for (const int score : {0, 19, 20, 59, 4000}) {
            Flight flight(preset("endless"), 1, score);
            flight.run(1);
            QCOMPARE(flight.count(Kind::Asteroid), 6 + score / 20);
            for (const Body &rock : flight.bodies(Kind::Asteroid)) {
                const int axis = std::abs(rock.position.x) > 320 ? 0 : 1;
                QVERIFY(std::abs(rock.position[axis]) > 240 && rock.position[axis] * rock.velocity[axis] < 0);
                sizes.insert(rock.size);
                shapes.insert(rock.shape);
                fastestSpin = std::max(fastestSpin, std::abs(rock.spin));
            }
        }
        QVERIFY((sizes == std::set<double>{5, 10, 15, 20, 25, 30, 35}));
        QVERIFY(shapes.size() >= 3);
        SW_NEAR(fastestSpin, 235, 5);
    }

    void aRockLeavesOneOrTwoPiecesTenOrFifteenSmaller()
    {
        const auto outcomesOf = [](double size) {
            std::set<std::multiset<double>> outcomes;
            const Project project = emptyEndless({{.position = {200, 0}, .values = {{Property::Size, size}}}});
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                Flight flight(project, seed);
                flight.shoot(flight.bodies(Kind::Asteroid)[0]);
                std::multiset<double> pieces;
                for (const Body &piece : flight.bodies(Kind::Asteroid))
                    pieces.insert(piece.size);
                outcomes.insert(pieces);
            }
            return outcomes;
        };
        using Outcomes = std::set<std::multiset<double>>;
        QVERIFY((outcomesOf(35) == Outcomes{{20}, {25}, {20, 20}, {20, 25}, {25, 25}}));
        QVERIFY((outcomesOf(15) == Outcomes{{}, {5}, {5, 5}}));
    }

    void aHitScoresAPointForEveryFiveRocks()
    {
        for (const auto &[rocks, points] : {std::pair(1U, 1), std::pair(9U, 1), std::pair(10U, 2), std::pair(27U, 5)}) {
            Flight flight(emptyEndless(
                std::vector<PlacedBody>(rocks, {.position = {200, 0}, .values = {{Property::Size, 5.0}}})));
            flight.shoot(flight.bodies(Kind::Asteroid)[0]);
            QCOMPARE(flight.world.players[0].score, points);
        }
    }
};

SW_TEST(EndlessTest)

} // namespace
} // namespace sw

#include "EndlessTest.moc"
