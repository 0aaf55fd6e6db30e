#include "engine/arcade/contacts/StartOverlaps.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project with(Method method, Project project)
{
    project.settings.choose("collision.method", method);
    return project;
}

const PlacedBody farShip = shipAt({-450, 330});
constexpr std::array outlineMethods{Method::Pixel, Method::Exact};

class CollidingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFastBulletNeverTunnels()
    {
        for (const Method method : outlineMethods) {
            for (int offset = 0; offset < 40; ++offset) {
                // The bullet reaches 1 to each side, so at a height of 9 it passes 3 clear.
                for (const double height : {0, 9}) {
                    Flight flight(with(
                        method, scene({farShip, squareAt({0, 0}, 5), bulletAt({-100 - offset, height}, {2400, 0})})));
                    flight.run(6);
                    QCOMPARE(flight.count(EventType::Hit), height == 0 ? 1 : 0);
                }
            }
        }
    }

    void twoBulletsOnOneRockGiveOneSplitAndOneAward()
    {
        Flight flight(
            scene({farShip, squareAt({0, 0}, 40), bulletAt({-45, 0}, {600, 0}), bulletAt({45, 0}, {-600, 0})}));
        flight.run(10);
        QCOMPARE(flight.count(Kind::Asteroid), 2);
        QCOMPARE(flight.world.players[0].score, 20);
    }

    void theNearerRockBreaksInEitherOrder()
    {
        for (const Method method : outlineMethods) {
            for (const auto &[first, second] : {std::pair(20, 60), std::pair(60, 20)}) {
                Flight flight(with(method, scene({farShip, squareAt({first, 0}, 5), squareAt({second, 0}, 5),
                                                  bulletAt({0, 0}, {6000, 0})})));
                flight.run(1);
                QCOMPARE(flight.count(Kind::Asteroid), 1);
                QCOMPARE(flight.bodies(Kind::Asteroid)[0].position.x, 60.0);
            }
        }
    }

    void aVerdictIsTheSameAnywhere()
    {
        Random random(3);
        int touching = 0;
        for (int round = 0; round < 400; ++round) {
            const Vec offset = direction(random.between(0, 360)) * random.between(28, 42);
            const double angle = random.between(0, 360);
            const auto touchesAt = [&](Vec place) {
                Project project = scene({{.position = place, .angle = angle, .values = {{Property::Size, 20.0}}},
                                         {.position = place + offset, .values = {{Property::Size, 20.0}}}});
                project.settings.choose("field.wrap", round % 2 == 0 ? Wrap::Classic : Wrap::Portal);
                return !overlapsAtStart(GameConfig(project).forLevel(LevelId{1}))->empty();
            };
            const bool atCentre = touchesAt({0, 0});
            for (const double x : {-512.0, 0.0, 512.0, 777.3, -90'000.1}) {
                for (const double y : {-384.0, 0.0, 384.0, 500.7})
                    QCOMPARE(touchesAt({x, y}), atCentre);
            }
            touching += atCentre ? 1 : 0;
        }
        SW_NEAR(touching, 200, 120);
    }

    void bodiesMeetAcrossAPortalButNotAcrossAClassicEdge()
    {
        for (const Wrap wrap : {Wrap::Classic, Wrap::Portal}) {
            Project project = scene({shipAt({508, 380}), squareAt({-505, -380}, 20)});
            project.settings.choose("field.wrap", wrap);
            Flight flight(project);
            flight.run(1);
            QCOMPARE(flight.world.players[0].lives, wrap == Wrap::Portal ? 2 : 3);
        }
    }

    void aThinShipIsHitOnlyWhereItIsDrawn()
    {
        for (const Method method : outlineMethods) {
            Flight flight(
                with(method, scene({{.kind = Kind::Ship, .shape = needleShape, .values = {{Property::Size, 100.0}}},
                                    squareAt({60, 0}, 10)})));
            flight.run(60);
            QCOMPARE(flight.world.players[0].lives, 3);
            // The needle meets the square's corner at (50, -10), which lies at 78.7 degrees.
            QVERIFY(flight.runUntil([&] { return !flight.world.ship(); }, 60, {.turn = 1}) > 0);
            SW_NEAR(flight.world.players[0].lastSeen.angle, 78.7, 2);
        }
    }

    void anEditedShapeCollidesOnTheNextTick()
    {
        for (const Method method : outlineMethods) {
            Flight flight(
                with(method, scene({{.kind = Kind::Ship, .shape = needleShape, .values = {{Property::Size, 100.0}}},
                                    squareAt({60, 0}, 10)})));
            flight.run(5);
            flight.edit([](Project &project) { project.shapes[1].edit().paths[0].points[1] = {0.55, 0}; });
            flight.run(1);
            QCOMPARE(flight.world.players[0].lives, 2);
        }
    }

    void aWallStopsBulletsAndStays()
    {
        PlacedBody wall = squareAt({0, 0}, 30, {50, 0});
        wall.kind = Kind::Wall;
        Flight flight(scene({farShip, wall, bulletAt({-100, 0}, {600, 0})}));
        flight.run(30);
        QCOMPARE(flight.count(Kind::Bullet), 0);
        QCOMPARE(flight.count(Kind::Wall), 1);
        QCOMPARE(flight.bodies(Kind::Wall)[0].position, Vec(0, 0));
        QCOMPARE(flight.world.players[0].score, 0);
    }
};

SW_TEST(CollidingTest)

} // namespace
} // namespace sw

#include "CollidingTest.moc"
