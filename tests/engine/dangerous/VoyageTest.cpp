#include "engine/dangerous/Voyage.h"

#include "engine/audio/SpaceSounds.h"
#include "engine/dangerous/Station.h"
#include "engine/render/space/Dashboard.h"
#include "tests/engine/dangerous/Trip.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class VoyageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTurnBuildsInHalfASecondAndStopsQuickly()
    {
        Trip trip;
        trip.run(15, {.roll = 1, .climb = 1});
        SW_NEAR(trip.craft.rollRate, 57.5, 1e-9);
        trip.run(30, {.roll = 1, .climb = 1});
        QCOMPARE(Vec(trip.craft.rollRate, trip.craft.climbRate), Vec(115, 57));
        trip.run(1, {.roll = -1});
        QCOMPARE(trip.craft.rollRate, 0);
        trip.run(15);
        QVERIFY(trip.craft.climbRate < 2);
    }

    void aClimbIsAboutTheShipsOwnWingsUnlessTheAxesAreFixed()
    {
        for (const bool fixedAxes : {false, true}) {
            Trip trip;
            trip.craft.pose.orientation = turnAbout(forwardAxis, -90); // Rolled to the right.
            trip.run(45, {.climb = 1, .fixedAxes = fixedAxes});
            const Vec3 nose = trip.craft.pose.forward();
            QVERIFY((fixedAxes ? nose.y : nose.x) > 0.4);
            SW_NEAR(fixedAxes ? nose.x : nose.y, 0, 1e-9);
        }
    }

    void anHourOfFullRollAndPitchKeepsTheQuaternionsNorm()
    {
        Trip trip;
        trip.run(3600 * ticksPerSecond, {.roll = 1, .climb = -1});
        SW_NEAR(glm::length(trip.craft.pose.orientation), 1, 1e-9);
    }

    void itFliesAlongItsNoseForwardsAndBackwardsAndRestsInBetween()
    {
        Trip trip;
        trip.craft.pose.orientation = turnAbout(upAxis, 90);
        trip.run(60, {.throttle = 1});
        SW_NEAR(trip.craft.speed, 160, 1e-6);
        trip.run(120, {.throttle = 1});
        SW_NEAR(length(trip.craft.velocity() - Vec3(350, 0, 0)), 0, 1e-6);
        trip.run(150, {.throttle = -1});
        QCOMPARE(trip.craft.speed, 0);
        trip.run(150, {.throttle = -1});
        SW_NEAR(trip.craft.velocity().x, -175, 1e-6);
    }

    void theCruiseDriveReachesAnotherPlanetAndSlowsBeforeIt()
    {
        Trip trip;
        const Globe planet = trip.voyage.system.globes[1];
        trip.craft.pose.orientation = facing(planet.centre - trip.craft.pose.position);
        for (int tick = 0;
             tick < 60 * ticksPerSecond && length(planet.centre - trip.craft.pose.position) > planet.radius + 700;
             ++tick)
            trip.run(1, {.cruise = true});
        SW_NEAR(length(planet.centre - trip.craft.pose.position), planet.radius + 700, 10);
        QCOMPARE(trip.craft.boost, 1);
        QCOMPARE(trip.career.shield, 1000);
        trip.run(120);
        QCOMPARE(trip.count(Crashed), 1);
    }

    void theLaserBreaksTheNearestThingInViewAndSplitsARock()
    {
        Trip trip;
        trip.put(SpaceBody::Type::Rock, 100, {0, 0, 900});
        trip.put(SpaceBody::Type::Junk, 20, {10, 0, 400});
        trip.put(SpaceBody::Type::Junk, 20, {-400, 0, 0});
        trip.run(1, {.fire = true});
        QCOMPARE(trip.log.back().position, Vec3(10, 0, -14'600));
        trip.run(12, {.fire = true});
        QCOMPARE(trip.voyage.bodies.size(), 4);
        QCOMPARE(trip.voyage.bodies.back().size, 50);
        trip.run(12, {.fire = true, .view = ViewDirection::Left});
        QCOMPARE(trip.voyage.broken, 3);
    }

    void theLaserPulsesFiveTimesASecondUntilItOverheats()
    {
        Trip trip;
        trip.run(120, {.fire = true});
        QCOMPARE(trip.count(Fired), 10);
        trip.run(180, {.fire = true});
        QCOMPARE(trip.count(Overheated), 1);
        trip.log.clear();
        trip.run(60, {.fire = true});
        QCOMPARE(trip.count(Fired), 0);
        trip.run(60, {.fire = true});
        QVERIFY(trip.count(Fired) > 0);
    }

    void nothingIsFlownThroughAtAnySpeed()
    {
        for (int offset = 0; offset < 80; offset += 7) {
            Trip trip;
            trip.settings.set("dangerous.topSpeed", 5'000);
            trip.craft.speed = 5'000;
            trip.put(SpaceBody::Type::Junk, 2, {0, 0, 300 + offset});
            trip.run(10);
            QCOMPARE(trip.career.shield, 880);
        }
    }

    void aWreckedPilotIsTakenToTheStationAndLaunchesAgain()
    {
        Trip trip;
        trip.put(SpaceBody::Type::Rock, 100, {0, 0, 900});
        trip.run(60 * ticksPerSecond, {.throttle = 1});
        QCOMPARE(trip.count(Wrecked), 1);
        QCOMPARE(trip.voyage.phase, Voyage::Phase::Docked);
        trip.run(1);
        trip.run(120, {.throttle = 1});
        QCOMPARE(trip.voyage.phase, Voyage::Phase::Flying);
        QCOMPARE(trip.career.shield, 1000);
        QVERIFY(trip.craft.pose.position.z < -600);
    }

    void dockingNeedsTheSlotTheHeadingAndTheRoll_data()
    {
        QTest::addColumn<double>("aside");
        QTest::addColumn<double>("heading");
        QTest::addColumn<double>("roll");
        QTest::addColumn<bool>("docks");
        QTest::newRow("straight") << 0.0 << 0.0 << 0.0 << true;
        QTest::newRow("upside down") << 100.0 << 0.0 << 175.0 << true;
        QTest::newRow("just within") << 0.0 << 25.0 << 0.0 << true;
        QTest::newRow("rolled within") << 0.0 << 0.0 << 33.0 << true;
        QTest::newRow("askew") << 0.0 << 27.0 << 0.0 << false;
        QTest::newRow("rolled") << 0.0 << 0.0 << 35.5 << false;
        QTest::newRow("beside the slot") << 170.0 << 0.0 << 0.0 << false;
    }

    void dockingNeedsTheSlotTheHeadingAndTheRoll()
    {
        QFETCH(double, aside);
        QFETCH(double, heading);
        QFETCH(double, roll);
        QFETCH(bool, docks);
        Trip trip;
        trip.craft = Craft::at({{aside, 0, -315}, turnAbout(upAxis, heading) * turnAbout(forwardAxis, roll)});
        trip.craft.speed = 100;
        trip.career.fuel = 3;
        trip.career.shield = 500;
        trip.run(10);
        QCOMPARE(trip.count(Docked), docks ? 1 : 0);
        QCOMPARE(trip.career.fuel, docks ? fullTank : 3);
        QVERIFY(docks ? trip.career.shield == 1000 : trip.career.shield < 500 && trip.craft.speed < 0);
    }

    void aJumpNeedsFuelAndASystemIsTheSameOnEveryVisit()
    {
        Trip trip;
        const auto jumpTo = [&trip](SystemId id) {
            trip.run(1, {.jump = true, .destination = id});
            trip.run(Voyage::jumpTicks);
            return trip.voyage.system.data.name;
        };
        QCOMPARE(jumpTo({}), "Lave");
        QCOMPARE(trip.count(NoDestination), 1);
        QCOMPARE(jumpTo({0, 147}), "Diso");
        QCOMPARE(trip.career.fuel, 34);
        QCOMPARE(jumpTo({}), "Diso");
        QCOMPARE(trip.count(OutOfRange), 1);

        trip.career.fuel = fullTank;
        QCOMPARE(jumpTo({}), "Lave");
        const Voyage first(trip.settings);
        QCOMPARE(trip.voyage.system.globes[1].centre, first.system.globes[1].centre);
        QCOMPARE(trip.voyage.bodies.back().pose.position, first.bodies.back().pose.position);
        trip.career.fuel = fullTank;
        jumpTo({5, 0});
        QCOMPARE(trip.voyage.system.data.id.galaxy, 5);
        QCOMPARE(trip.career.fuel, 0);
    }

    void theJunksCountAndTheSeedFollowTheSettingsInFlight()
    {
        Settings settings;
        Voyage voyage(settings);
        for (const int count : {200, 3, 20}) {
            settings.set("dangerous.junk", count);
            step(voyage, settings, {.throttle = 1});
            QCOMPARE(std::ranges::count(voyage.bodies, SpaceBody::Type::Junk, &SpaceBody::type), count);
        }
        const Vec3 planet = voyage.system.globes[0].centre;
        settings.set("dangerous.seed", 2);
        step(voyage, settings, {});
        QVERIFY(voyage.system.globes[0].centre != planet);
        SW_NEAR(voyage.craft.speed, 8, 1e-9);
    }

    void theScannerPutsAContactOnAStick()
    {
        const Blip blip(Vec3(0.48, 0.6, 0.64) * Blip::range);
        SW_NEAR(length(blip.foot - Vec(0.48, -0.16)), 0, 1e-9);
        SW_NEAR(length(blip.head - Vec(0.48, -0.46)), 0, 1e-9);
    }

    void everyIncidentAndTheEngineAreHeard()
    {
        const auto isHeard = [](const Trip &trip, const SpaceEvents &events) {
            Mixer mixer;
            playSpaceSounds(mixer, trip.voyage, trip.settings, events);
            std::vector<float> samples(9600);
            mixer.render(samples, 48'000);
            return std::ranges::max(samples) > 0.01F;
        };
        Trip trip;
        QVERIFY(!isHeard(trip, {}));
        for (int type = 0; type <= static_cast<int>(LaunchFirst); ++type)
            QVERIFY(isHeard(trip, {{static_cast<SpaceEvent::Type>(type)}}));
        trip.craft.speed = 200;
        QVERIFY(isHeard(trip, {}));
    }
};

SW_TEST(VoyageTest)

} // namespace
} // namespace sw

#include "VoyageTest.moc"
