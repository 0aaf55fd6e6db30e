#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/SpacePilot.h"
#include "engine/dangerous/Station.h"
#include "engine/dangerous/Trade.h"
#include "tests/engine/dangerous/Trip.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr auto inPort = Departure::Type::Docked;
constexpr auto arriving = Departure::Type::Arriving;

/// Holds the first pirate 1 km ahead, and fires until it is gone. Returns the shots.
int shootDown(Trip &trip)
{
    trip.run(1);
    std::erase_if(trip.voyage.bodies, [](const SpaceBody &body) {
        return body.type != SpaceBody::Type::Pirate && body.type != SpaceBody::Type::Station;
    });
    trip.log.clear();
    for (int tick = 0; tick < 600 && trip.count(Bounty) == 0; ++tick) {
        trip.voyage.pirates.front().craft.pose.position = trip.craft.pose.position + Vec3(0, 0, 1'000);
        trip.run(1, {.fire = tick > 0});
    }
    return trip.count(Fired);
}

class CareerTest : public QObject
{
    Q_OBJECT

    using enum Order::Type;

private Q_SLOTS:
    void eachGoodIsCheapWhereItIsMade()
    {
        const Settings settings;
        for (std::size_t good = 0; good < goodTable.size(); ++good)
            QCOMPARE(priceOf(good, dataOf(riedquat), settings) < priceOf(good, dataOf(leesti), settings),
                     goodTable[good].isGrown);
    }

    void aPurchaseEndsWithTheCreditsOrTheHoldAndSellsBackAtItsPrice()
    {
        Trip trip(inPort);
        const int price = priceOf(1, dataOf({}), trip.settings);
        trip.order({Buy, 1});
        QCOMPARE(std::pair(trip.career.cargo[1], trip.career.credits), std::pair(200 / price, 200 % price));
        trip.order({Sell, 1});
        trip.order({Buy, 0});
        QCOMPARE(trip.career.load(), 8);
        trip.order({Buy, 0, 1});
        trip.order({Sell, 4});
        trip.order({Buy, 99});
        QCOMPARE(trip.count(Refused), 3);
        trip.order({Sell, 0});
        QCOMPARE(trip.career.credits, 200);
    }

    void fuelRepairsAndUpgradesGoByTechLevel()
    {
        const auto costAt = [](SystemId system, const Order &order) {
            Trip trip(inPort, {.system = system, .credits = 1'000, .fuel = 0, .shield = 100});
            trip.order(order);
            return 1'000 - trip.career.credits;
        };
        for (const Order::Type service : {Refuel, Repair})
            QVERIFY(costAt(leesti, {service}) > 0 && costAt(leesti, {service}) < costAt(riedquat, {service}));
        const Order computer{Order::Type::Upgrade, static_cast<int>(sw::Upgrade::DockingComputer)};
        QCOMPARE(costAt(leesti, computer), 500);
        QCOMPARE(costAt(riedquat, computer), 0);
    }

    void aPennilessPilotCanLeaveEverySystem()
    {
        const Settings settings;
        for (const SystemData &system : systemsOf(0)) {
            Trip trip(inPort, {.system = system.id, .fuel = 0, .shield = 1});
            trip.order({Refuel});
            QCOMPARE(trip.career.fuel, fullTank);
            QVERIFY(systemsWithin(system, fullTank).empty() || !offersAt(system, trip.career, settings).empty());
        }
        Trip laden(inPort, {.fuel = 0, .cargo = {1}});
        laden.order({Refuel});
        QCOMPARE(laden.career.fuel, 0);
    }

    void aDeliveryIsPaidAtItsOwnStationOnly()
    {
        for (const SystemId system : {SystemId(), leesti}) {
            Trip trip(arriving, {.system = system, .hasContract = true, .contract = {leesti, 0, 123}});
            trip.craft = Craft::at({{0, 0, -315}});
            trip.craft.speed = 100;
            trip.run(10);
            QCOMPARE(trip.count(Docked), 1);
            QCOMPARE(trip.career.credits, system == leesti ? 123 : 0);
            QCOMPARE(trip.career.hasContract, system != leesti);
        }
    }

    void aHuntPaysBountiesAndItsRewardAndRaisesTheRank()
    {
        Trip trip(inPort, {});
        trip.order({Accept, 1});
        const Contract hunt = trip.career.contract;
        QCOMPARE(hunt.pirates, 2);
        trip.order({Launch});
        trip.craft = Craft::at({{0, 0, -15'000}});
        QCOMPARE(shootDown(trip), 6);
        QCOMPARE(trip.count(Promoted), 1);
        QCOMPARE(trip.career.credits, 40);
        shootDown(trip);
        QCOMPARE(trip.career.credits, 80 + hunt.reward);
        QVERIFY(!trip.career.hasContract && !targetOf(trip.voyage));
    }

    void eachUpgradeCanBeFelt()
    {
        Trip trip(arriving, {.upgrades = {1, 1, 1, 0}});
        QCOMPARE(trip.career.capacity(trip.settings), 16);
        while (trip.count(Hit) == 0 && trip.voyage.tick < 3'600)
            trip.run(1);
        QCOMPARE(trip.career.shield, 975);
        trip.craft = Craft::at({{0, 0, -15'000}});
        QCOMPARE(shootDown(trip), 3);
    }

    void piratesFollowTheGovernmentAndTheSettingInFlight()
    {
        const auto piratesOf = [](Trip &trip) {
            trip.run(1);
            return std::ranges::count(trip.voyage.bodies, SpaceBody::Type::Pirate, &SpaceBody::type);
        };
        Trip anarchy(arriving, {.system = riedquat});
        Trip orderly(arriving, {.system = leesti});
        Trip free(Departure::Type::FreeFlight, {.system = riedquat});
        QCOMPARE(piratesOf(anarchy), 4);
        QCOMPARE(piratesOf(orderly) + piratesOf(free), 0);
        for (const int count : {9, 1}) {
            anarchy.settings.set("dangerous.pirates", count);
            QCOMPARE(piratesOf(anarchy), count);
        }
    }

    void piratesWreckAnIdleShipWithinTheirFlightModelAndWithoutRamming()
    {
        Trip trip(arriving, {.credits = 500, .cargo = {3}, .hasContract = true, .contract = {leesti}});
        while (trip.count(Rescued) == 0 && trip.voyage.tick < toTicks(600)) {
            trip.run(1);
            for (const Pirate &pirate : trip.voyage.pirates)
                QVERIFY(pirate.craft.speed < 0.7 * 350 + 1e-6 && std::abs(pirate.craft.climbRate) < 0.7 * 57 + 1e-6);
        }
        QCOMPARE(trip.count(Hit), 19);
        QVERIFY(trip.voyage.tick > toTicks(45) && trip.count(PirateFired) > 20);
        QVERIFY(trip.career.load() == 0 && !trip.career.hasContract && trip.career.credits < 500);
        QCOMPARE(trip.career.shield, Career::fullShield);
    }

    void aNoviceDocksTradesAndFightsItsWayToAnUpgradeWithinTenMinutes()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Trip trip(inPort, Career::fresh({}), seed);
            SpacePilot pilot(0);
            const auto flyUntil = [&](int seconds, auto isDone) {
                while (!isDone() && trip.voyage.tick < toTicks(seconds))
                    trip.run(1, pilot.decide(trip.voyage, trip.settings));
                return isDone();
            };
            QVERIFY(
                flyUntil(30, [&] { return trip.career.hasContract && trip.voyage.phase != Voyage::Phase::Docked; }));
            QVERIFY(flyUntil(600, [&] { return trip.career.upgrades != Career().upgrades && trip.career.kills > 0; }));
            QVERIFY(trip.count(Docked) > 0 && trip.count(Traded) > 2 && trip.count(ContractDone) > 0);
            QCOMPARE(trip.count(Wrecked), 0);
        }
    }

    void theDockingComputerDocksUnharmedFromAnywhereNearAnyStation()
    {
        Random random(4);
        for (int i = 0; i < 90; ++i) {
            Trip trip;
            trip.voyage.bodies.front().number = i % 3;
            const Vec3 position = randomDirection(random) * (700.0 + 40 * i);
            trip.craft = Craft::at({position, facing(randomDirection(random))});
            trip.run(1, {.dock = true});
            while (trip.voyage.docksItself && trip.voyage.tick < toTicks(90))
                trip.run(1);
            QVERIFY2(trip.count(Docked) == 1 && trip.count(Crashed) == 0, QByteArray::number(i));
        }
        Trip without(arriving);
        without.run(1, {.dock = true});
        QVERIFY(without.count(NoComputer) == 1 && !without.voyage.docksItself);
    }

    void aShipDocksExactlyWhenItsReadoutsAreGreen()
    {
        Random random(9);
        int dockings = 0;
        for (int i = 0; i < 600; ++i) {
            Trip trip;
            const Vec3 aside = randomDirection(random) * Vec3(130, 70, 0);
            const Vec3 axis = randomDirection(random);
            // On a slow approach the station turns a long way.
            trip.craft = Craft::at({aside - Vec3(0, 0, 560), turnAbout(axis, random.between(0, 35))});
            trip.craft.speed = i % 4 == 0 ? random.between(20, 40) : random.between(100, 170);
            const Approach meeting = Approach::foreseen(trip.craft, trip.voyage.station()).value();
            // The last tick takes the ship a little past the plane.
            const Vec margin = glm::abs(glm::abs(Vec(meeting.position)) - station::slot);
            if (std::min(margin.x, margin.y) < 2 || std::abs(meeting.rollError - station::mostRollError) < 0.5)
                continue;
            const bool isSlow = trip.craft.speed <= 150;
            while (trip.log.empty() && trip.voyage.tick < 1'200)
                trip.run(1);
            QCOMPARE(trip.count(Docked), meeting.isBeforeTheSlot() && meeting.isAligned() && isSlow ? 1 : 0);
            dockings += trip.count(Docked);
        }
        QVERIFY(dockings > 60 && dockings < 500);
    }

    void rollingAsTheAidSaysLevelsTheWings()
    {
        for (int angle = 20; angle < 360; angle += 45) {
            Trip trip;
            trip.craft = Craft::at({{0, 0, -900}, turnAbout(forwardAxis, angle)});
            const Approach before = Approach::foreseen(trip.craft, trip.voyage.station()).value();
            trip.run(14, {.roll = before.needsRightRoll() ? 1.0 : -1.0});
            QVERIFY(Approach::foreseen(trip.craft, trip.voyage.station()).value().rollError < before.rollError - 2);
        }
    }

    void pricesTechLevelsAndRanksFollowTheirSettings()
    {
        Trip trip(inPort, {.credits = 1'000});
        const int usual = priceOf(0, dataOf({}), trip.settings);
        trip.settings.set("dangerous.kelpPrice", 2'000);
        SW_NEAR(priceOf(0, dataOf({}), trip.settings), 100 * usual, 50);
        trip.settings.set("dangerous.computerTech", 1);
        trip.settings.set("dangerous.computerPrice", 7);
        trip.order({Order::Type::Upgrade, static_cast<int>(sw::Upgrade::DockingComputer)});
        QCOMPARE(trip.career.credits, 993);
        for (const auto &[kills, rank] :
             {std::pair(0, "Passenger"), {4, "Deckhand"}, {5, "Lookout"}, {159, "Marshal"}, {160, "Lodestar"}})
            QCOMPARE(rankOf(kills, trip.settings).source, rank);
        trip.settings.set("dangerous.topRank", 10);
        QCOMPARE(rankOf(10, trip.settings).source, "Lodestar");
    }

    void aShipThatIsTooFastCrashesInTheSlot()
    {
        Trip trip;
        trip.craft = Craft::at({{0, 0, -330}});
        trip.craft.speed = 151;
        trip.run(20);
        QVERIFY(trip.count(TooFast) == 1 && trip.count(Crashed) == 1 && trip.count(Docked) == 0);
    }

    void economyGovernmentAndTechLevelShowInASystem()
    {
        const StarSystem advanced(leesti, 1);
        const StarSystem backward(riedquat, 1);
        using enum SpaceBody::Type;
        for (const SpaceBody::Type type : {Rock, Ship, Saucer, Barge})
            QVERIFY(std::ranges::count(advanced.bodies(), type, &SpaceBody::type) >
                    std::ranges::count(backward.bodies(), type, &SpaceBody::type));
        QVERIFY(advanced.globes.front().rings != 0 && backward.globes.front().rings == 0);
        QVERIFY(stationSolid(advanced.bodies().front().number).radius() >
                1.3 * stationSolid(backward.bodies().front().number).radius());
        QCOMPARE(descriptionOf(backward.data), "Thin soil and cheap harvests. Old tools. No law at all.");
    }

    void aSaveReadsBackAndNoChangedOrShortenedOneDoes()
    {
        const Career career{leesti, 1'234, 17, 640, 5, 2, {1, 2, 3, 4, 5}, {2, 0, 1, 1}, true, {riedquat, 3, 260}};
        const std::string text = writeCareer(career);
        QVERIFY(readCareer(text) == career);
        for (std::size_t i = 0; i < text.size(); ++i) {
            std::string changed = text;
            changed[i] ^= 1;
            QVERIFY(!readCareer(changed) && !readCareer(text.substr(0, i)));
        }
    }
};

SW_TEST(CareerTest)

} // namespace
} // namespace sw

#include "CareerTest.moc"
