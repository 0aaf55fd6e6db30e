#include "engine/dangerous/Encounters.h"

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/Station.h"

#include <span>

namespace sw {
namespace {

constexpr int ticksBetweenPulses = ticksPerSecond / 5;
constexpr double heatOfAPulse = 0.085;
constexpr double cooling = 0.2; ///< A second.

constexpr double smallestRock = 25; ///< Metres.
constexpr double lowestFlight = 200; ///< Metres above a globe.
/// A model does not fill the ball around it, so collisions use a smaller one.
constexpr double solidShare = 0.7;
constexpr double worstSpeed = 350; ///< Metres a second. A faster collision drains no more.

/// `thing` is a copy, since it leaves the list.
void shatter(Voyage &voyage, const Thing thing, Incidents &incidents)
{
    incidents.push_back({Incident::Type::Broke, thing.stance.position, thing});
    std::erase_if(voyage.things, [&thing](const Thing &other) { return other.id == thing.id; });
    if (thing.type != Thing::Type::Rock || thing.size / 2 < smallestRock)
        return;
    const Vec3 apart = randomDirection(voyage.random);
    for (const int side : {-1, 1}) {
        Thing piece = thing;
        piece.number += 2 + side;
        piece.size /= 2;
        piece.stance.position += apart * (side * piece.size);
        piece.drift += apart * (side * 14.0);
        piece.spin = randomDirection(voyage.random) * 35.0;
        piece.strength = 1;
        voyage.add(piece);
    }
}

/// `most` is the share of the shield that a collision at full speed takes.
void drain(Voyage &voyage, double most, Incidents &incidents)
{
    if (voyage.graceTicks > 0)
        return;
    voyage.graceTicks = ticksPerSecond / 2;
    voyage.shield =
        std::max(voyage.shield - most * std::clamp(length(voyage.craft.velocity()) / worstSpeed, 0.25, 1.0), 0.0);
    const bool wrecked = voyage.shield < 1e-9;
    incidents.push_back({wrecked ? Incident::Type::Wrecked : Incident::Type::Crashed, voyage.craft.stance.position});
    if (wrecked)
        voyage.begin(Voyage::Leg::Wrecked);
}

void recoil(Craft &craft)
{
    craft.speed *= -0.2;
    craft.boost = 1;
}

/// Puts the craft outside a ball, on the side that it came from.
void rebound(Craft &craft, Vec3 centre, double radius)
{
    const Vec3 outwards = unit(craft.before.position - centre);
    craft.stance.position = centre + outwards * (radius + 1);
    if (dot(craft.velocity(), outwards) < 0)
        recoil(craft);
}

void meetStation(Voyage &voyage, Incidents &incidents)
{
    const Approach approach(voyage.craft.stance, voyage.station().stance);
    if (!approach.touchesTheHull())
        return;
    if (approach.isBeforeTheSlot() && approach.isAligned()) {
        dock(voyage);
        incidents.push_back({Incident::Type::Docked});
        return;
    }
    if (approach.isBeforeTheSlot())
        incidents.push_back({Incident::Type::BadApproach});
    drain(voyage, 0.35, incidents);
    voyage.craft.stance.position = voyage.craft.before.position;
    recoil(voyage.craft);
}

void meetThings(Voyage &voyage, Incidents &incidents)
{
    Craft &craft = voyage.craft;
    const auto radiusOf = [](const Thing &thing) { return (thing.size + Craft::size) * solidShare; };
    const auto entry = [&](const Thing &thing) {
        const Vec3 way =
            craft.stance.position - craft.before.position - (thing.stance.position - thing.before.position);
        return thing.type == Thing::Type::Station
                   ? infinity
                   : entryInto(thing.before.position - craft.before.position, radiusOf(thing), way);
    };
    const Thing &first = *std::ranges::min_element(voyage.things, {}, entry);
    if (entry(first) > 1)
        return;
    drain(voyage, first.type == Thing::Type::Junk ? 0.12 : 0.35, incidents);
    if (first.type == Thing::Type::Junk)
        shatter(voyage, first, incidents);
    else
        rebound(craft, first.stance.position, radiusOf(first));
}

} // namespace

void workLaser(Voyage &voyage, bool trigger, Incidents &incidents)
{
    voyage.heat = std::max(voyage.heat - cooling / ticksPerSecond, 0.0);
    voyage.overheated = voyage.overheated && voyage.heat > 0.5;
    voyage.reloadTicks = std::max(voyage.reloadTicks - 1, 0);
    if (!trigger || voyage.overheated || voyage.reloadTicks > 0)
        return;
    voyage.reloadTicks = ticksBetweenPulses;
    voyage.heat = std::min(voyage.heat + heatOfAPulse, 1.0);
    voyage.overheated = voyage.heat == 1;
    if (voyage.overheated)
        incidents.push_back({Incident::Type::Overheated});

    const Stance &gun = voyage.craft.stance;
    const Vec3 beam = gun.orientation * turnOf(voyage.outlook) * forwardAxis * laserRange;
    double reach = 1;
    Thing *target = nullptr;
    for (Thing &thing : voyage.things) {
        // The station's ball would swallow what flies just outside its ends.
        const double radius = thing.type == Thing::Type::Station ? station::halfLength : thing.size;
        if (const double entry = entryInto(thing.stance.position - gun.position, radius, beam); entry < reach) {
            reach = entry;
            target = &thing;
        }
    }
    const Vec3 end = gun.position + beam * reach;
    incidents.push_back({Incident::Type::Fired, end});
    if (target && (target->type == Thing::Type::Station || --target->strength > 0)) {
        incidents.push_back({Incident::Type::Struck, end, *target});
    } else if (target) {
        ++voyage.broken;
        shatter(voyage, *target, incidents);
    }
}

void collide(Voyage &voyage, Incidents &incidents)
{
    voyage.graceTicks = std::max(voyage.graceTicks - 1, 0);
    meetStation(voyage, incidents);
    if (voyage.leg != Voyage::Leg::Flying)
        return;
    meetThings(voyage, incidents);
    for (const Globe &globe : voyage.system.globes) {
        if (length(voyage.craft.stance.position - globe.centre) < globe.radius + lowestFlight) {
            drain(voyage, 0.5, incidents);
            rebound(voyage.craft, globe.centre, globe.radius + lowestFlight);
        }
    }
}

void dock(Voyage &voyage)
{
    voyage.begin(Voyage::Leg::Docked);
    voyage.craft = Craft::at(voyage.station().stance);
    voyage.fuel = fullTank;
    voyage.shield = 1;
    voyage.heat = 0;
    voyage.overheated = false;
}

} // namespace sw
