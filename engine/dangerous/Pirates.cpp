#include "engine/dangerous/Pirates.h"

#include "engine/dangerous/Encounters.h"
#include "engine/dangerous/Steering.h"

namespace sw {
namespace {

// Metres.
constexpr double pirateSize = 42;
constexpr double noticeRange = 5'000;
constexpr double breakingRange = 480; ///< It turns away here, and does not ram.

constexpr double aimCosine = 0.995; ///< Of the widest angle off its nose at which it fires.
constexpr double dodgingSpeed = 150; ///< Metres a second across its line of fire, which halve its accuracy.

void addPirate(Voyage &voyage)
{
    // Half way between the place of arrival and the station.
    const Vec aside = direction(voyage.random.between(0, 360));
    const double distance = voyage.random.between(900, 1'800);
    const Vec3 lair = voyage.system.arrival.position * 0.55 + Vec3(aside * distance, 0);
    const Pose3 pose{lair, facing(randomDirection(voyage.random))};
    voyage.add({.type = SpaceBody::Type::Pirate, .number = voyage.piratesMade, .size = pirateSize, .pose = pose});
    voyage.pirates.push_back({voyage.lastId, Craft::at(pose), lair});
}

void followPirateSetting(Voyage &voyage, const Settings &settings)
{
    const int wanted = voyage.isFree ? 0 : piratesIn(voyage.system.data, settings);
    for (; voyage.piratesMade < wanted; ++voyage.piratesMade)
        addPirate(voyage);
    voyage.keepFirst(SpaceBody::Type::Pirate, wanted, voyage.piratesMade);
    std::erase_if(voyage.pirates, [&voyage](const Pirate &pirate) { return !voyage.find(pirate.body); });
}

/// Over or under what is ahead of it, since that needs no roll first.
void breakAway(Pirate &pirate, Random &random)
{
    const double sideways = random.within(0.5);
    const Vec3 way(sideways, random.sign(), 0.7);
    pirate.refuge = pirate.craft.pose.position + pirate.craft.pose.orientation * way * 3'000.0;
    pirate.evadeTicks = random.integer(3 * ticksPerSecond, 5 * ticksPerSecond);
}

void fireAtPlayer(Voyage &voyage, Pirate &pirate, const Settings &settings, SpaceEvents &events)
{
    const Vec3 gun = pirate.craft.pose.position;
    const Vec3 way = voyage.craft.pose.position - gun;
    if (pirate.reloadTicks > 0 || length(way) > settings.number("dangerous.pirateRange") ||
        dot(unit(way), pirate.craft.pose.forward()) < aimCosine)
        return;
    pirate.reloadTicks = ticksPerSecond;
    const double crossing = length(cross(voyage.craft.velocity(), unit(way)));
    const bool hits =
        voyage.random.chance(settings.number("dangerous.pirateAccuracy") / 100 / (1 + crossing / dodgingSpeed));
    // Even a hit lands a little off the cockpit, or its beam would be seen end on.
    const Vec3 miss = unit(cross(way, randomDirection(voyage.random))) * (hits ? 6.0 : 45.0);
    events.push_back({SpaceEvent::Type::PirateFired, gun + (way + miss) * (hits ? 1 : 1.5), *voyage.find(pirate.body)});
    if (hits)
        harm(voyage, settings.number("dangerous.pirateDamage") / 100, {SpaceEvent::Type::Hit, gun}, events);
}

} // namespace

int piratesIn(const SystemData &system, const Settings &settings)
{
    constexpr int firmest = governments.size() - 1;
    return (settings.integer("dangerous.pirates") * (firmest - system.government) + firmest / 2) / firmest;
}

const SpaceBody *targetOf(const Voyage &voyage)
{
    const SpaceBody *nearest = nullptr;
    const auto distanceOf = [&voyage](const SpaceBody &body) {
        return lengthSquared(body.pose.position - voyage.craft.pose.position);
    };
    for (const SpaceBody &body : voyage.bodies) {
        if (body.type == SpaceBody::Type::Pirate && (!nearest || distanceOf(body) < distanceOf(*nearest)))
            nearest = &body;
    }
    return nearest;
}

void flyPirates(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    followPirateSetting(voyage, settings);
    const Vec3 player = voyage.craft.pose.position;
    const double agility = settings.number("dangerous.pirateAgility") / 100;
    const double topSpeed = settings.number("dangerous.topSpeed") * agility;
    int attackers = 0;
    for (Pirate &pirate : voyage.pirates) {
        Craft &craft = pirate.craft;
        const double range = length(player - craft.pose.position);
        const bool attacks = voyage.phase == Voyage::Phase::Flying && range < noticeRange &&
                             length(player - voyage.station().pose.position) > safeZone &&
                             attackers++ < settings.integer("dangerous.attackers");
        pirate.reloadTicks = std::max(pirate.reloadTicks - 1, 0);
        pirate.evadeTicks = std::max(pirate.evadeTicks - 1, 0);
        if (attacks && range < breakingRange && pirate.evadeTicks == 0)
            breakAway(pirate, voyage.random);

        Vec3 goal = attacks ? player : pirate.lair;
        double speed = topSpeed * (attacks && range > settings.number("dangerous.pirateRange") ? 1 : 0.5);
        if (pirate.evadeTicks > 0) {
            goal = pirate.refuge;
            speed = topSpeed;
        }
        craft.agility = agility;
        fly(craft, steerTowards(craft, wayRound(voyage, craft, goal), speed, settings), settings, 0);
        SpaceBody &body = *voyage.find(pirate.body);
        body.pose = craft.pose;
        body.strength = settings.integer("dangerous.pirateStrength");
        if (attacks)
            fireAtPlayer(voyage, pirate, settings, events);
    }
}

void startle(Voyage &voyage, SpaceBodyId pirate)
{
    const auto found = std::ranges::find(voyage.pirates, pirate, &Pirate::body);
    if (found != voyage.pirates.end() && found->evadeTicks == 0 && voyage.random.chance(0.5))
        breakAway(*found, voyage.random);
}

void payBounty(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    Career &career = voyage.career;
    career.earn(settings.integer("dangerous.bounty"));
    events.push_back({.type = SpaceEvent::Type::Bounty, .credits = settings.integer("dangerous.bounty")});
    ++career.kills;
    if (&rankOf(career.kills, settings) != &rankOf(career.kills - 1, settings))
        events.push_back({SpaceEvent::Type::Promoted});
    if (voyage.isHunting() && --career.contract.pirates == 0)
        events.push_back({.type = SpaceEvent::Type::ContractDone, .credits = career.fulfilContract()});
}

} // namespace sw
