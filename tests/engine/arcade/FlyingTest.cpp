#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class FlyingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dragOfOnePerCentHalvesTheSpeedInSeventyTicks()
    {
        Flight flight(scene({{.kind = Kind::Ship, .velocity = {100, 0}, .values = {{Property::Drag, 1.01}}}}));
        QCOMPARE(flight.runUntil([&] { return flight.world.ship()->velocity.x <= 50; }, 100), 70);
    }

    void aTickDividesByDragBeforeItMoves()
    {
        Flight flight(scene(
            {{.kind = Kind::Ship, .velocity = {120, 0}, .values = {{Property::Spin, 60.0}, {Property::Drag, 2.0}}}}));
        flight.run(1);
        QCOMPARE(flight.world.ship()->position, Vec(1, 0));
        QCOMPARE(flight.world.ship()->angle, 1.0);
    }

    void theDragCurveScalesTheShipsDragBySpeed()
    {
        Project project = scene({{.kind = Kind::Ship, .velocity = {300, 0}}});
        project.settings.setCurve(CurveId::Drag, {{{0, 0}, {600, 10}}});
        Flight flight(project);
        flight.run(1);
        QCOMPARE(flight.world.ship()->velocity.x, 300 / 1.05);
    }

    void aLifetimeIsRoundedToTicks()
    {
        Flight flight(scene({shipAt({0, 300}), {.kind = Kind::Bullet, .values = {{Property::Lifetime, 0.51}}}}));
        QCOMPARE(flight.runUntil([&] { return flight.count(Kind::Bullet) == 0; }, 100), 31);
    }

    void classicWrapWaitsUntilABodyIsOutAndPortalDoesNot()
    {
        Body body{.position = {530, -400}};
        for (const int axis : {0, 1})
            wrap(body, {{1024, 768}, Wrap::Classic}, 17, axis);
        QCOMPARE(body.position, Vec(530 - 1024 - 34, -400));
        body.position = {530, -400};
        for (const int axis : {0, 1})
            wrap(body, {{1024, 768}, Wrap::Portal}, 17, axis);
        QCOMPARE(body.position, Vec(530 - 1024, -400 + 768));
    }

    void aTurnAtTopSpeedDoesNotSwingTheVelocity()
    {
        Project project = scene({{.kind = Kind::Ship, .values = {{Property::Drag, 1.0}}}});
        project.settings.set("ship.turnRate", 90);
        Flight flight(project);
        flight.run(200, {.thrust = true});
        QCOMPARE(length(flight.world.ship()->velocity), 480.0);
        flight.run(60, {.turn = 1});
        QCOMPARE(flight.world.ship()->angle, 90.0);
        const Vec before = flight.world.ship()->velocity;
        flight.run(1, {.thrust = true});
        SW_NEAR(length(flight.world.ship()->velocity - before), 5.99, 0.01);
    }

    void theSmallestAndFastestRocksStayInPlay()
    {
        for (const Wrap wrap : {Wrap::Classic, Wrap::Portal}) {
            for (const double speed : {0, 10'000}) {
                Project project;
                project.settings.choose("field.wrap", wrap);
                project.settings.set("rocks.minSize", 0.1);
                project.settings.set("rocks.maxSize", 5);
                project.settings.set("rocks.entrySpeed", speed);
                project.settings.setCurve(CurveId::SaucerRate, {{{0, 0}}});
                Flight flight(project);
                flight.world.players[0].godTicks = 1'000'000;
                flight.run(1);
                const BodyId newest = flight.world.lastId;
                std::map<BodyId, int> ticksAway;
                int longest = 0;
                for (int tick = 0; tick < 100'000; ++tick) {
                    flight.tick();
                    for (const Body &body : flight.world.bodies) {
                        int &away = ticksAway[body.id];
                        away = flight.config().field().box().contains(body.position) ? 0 : away + 1;
                        longest = std::max(longest, away);
                    }
                }
                QCOMPARE(flight.count(Kind::Asteroid), 5);
                QCOMPARE(flight.world.lastId, newest);
                QVERIFY2(longest < 2 * ticksPerSecond, QByteArray::number(longest));
            }
        }
    }

    void holdingFireRepeatsOnlyWithAutoFire()
    {
        for (const bool repeats : {false, true}) {
            Project project = scene({shipAt({0, 0})});
            project.settings.set("bullets.autoFire", repeats ? 1 : 0);
            Flight flight(project);
            flight.run(1, {.fire = true, .holdFire = true});
            flight.run(59, {.holdFire = true});
            QCOMPARE(flight.count(EventType::Fired), repeats ? 6 : 1);
        }
    }

    void aSeparateThrustingShapeIsWornOnlyWhileThrusting()
    {
        Project project = scene({shipAt({0, 0})});
        project.settings.role(Role::Thrust) = {squareShape};
        Flight flight(project);
        flight.run(1, {.thrust = true});
        QCOMPARE(flight.world.ship()->shape, squareShape);
        flight.run(1);
        QCOMPARE(flight.config().figureOf(*flight.world.ship()).shape->name, "ship");
    }

    void aBodyWhoseShapeIsDeletedTakesItsRoles()
    {
        Flight flight(scene({shipAt({0, 300}), squareAt({0, 0}, 30)}));
        flight.edit([](Project &project) { project.shapes.clear(); });
        flight.run(1);
        QVERIFY(flight.config().figureOf(flight.world.bodies[1]).shape->name.starts_with("asteroid"));
    }
};

SW_TEST(FlyingTest)

} // namespace
} // namespace sw

#include "FlyingTest.moc"
