#include "engine/dangerous/Encounters.h"

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr double cooling = 0.2; ///< A second.

constexpr double smallestRock = 25; ///< Metres.
constexpr double lowestFlight = 200; ///< Metres above a globe.
/// A model does not fill the ball around it, so collisions use a smaller one.
constexpr double solidShare = 0.7;
constexpr double worstSpeed = 350; ///< Metres a second. A faster collision drains no more.
/// A pirate is this many times larger to the laser, since aiming with no yaw is hard enough.
constexpr double aimingHelp = 1.5;

/// `body` is a copy, since it leaves the list.
void shatter(Voyage &voyage, const SpaceBody body, SpaceEvents &events)
{
    events.push_back({SpaceEvent::Type::Broke, body.pose.position, body});
    std::erase_if(voyage.bodies, [&body](const SpaceBody &other) { return other.id == body.id; });
    if (body.type != SpaceBody::Type::Rock || body.size / 2 < smallestRock)
        return;
    const Vec3 apart = randomDirection(voyage.random);
    for (const int side : {-1, 1}) {
        SpaceBody piece = body;
        piece.number += 2 + side;
        piece.size /= 2;
        piece.pose.position += apart * (side * piece.size);
        piece.drift += apart * (side * 14.0);
        piece.spin = randomDirection(voyage.random) * 35.0;
        piece.strength = 1;
        piece.damage = 0;
        voyage.add(piece);
    }
}

/// `most` is the share of the shield that a collision at full speed takes.
void drain(Voyage &voyage, double most, SpaceEvents &events)
{
    if (voyage.graceTicks > 0)
        return;
    voyage.graceTicks = ticksPerSecond / 2;
    harm(voyage, most * std::clamp(length(voyage.craft.velocity()) / worstSpeed, 0.25, 1.0),
         {SpaceEvent::Type::Crashed, voyage.craft.pose.position}, events);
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
    craft.pose.position = centre + outwards * (radius + 1);
    if (dot(craft.velocity(), outwards) < 0)
        recoil(craft);
}

void meetStation(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    const Approach approach(voyage.craft.pose, voyage.station());
    if (!approach.touchesTheHull())
        return;
    const bool isSlow = length(voyage.craft.velocity()) <= settings.number("dangerous.dockingSpeed");
    if (approach.isBeforeTheSlot() && approach.isAligned() && isSlow) {
        dock(voyage);
        events.push_back({SpaceEvent::Type::Docked});
        if (Career &career = voyage.career;
            career.hasContract && !career.contract.isHunt() && career.contract.system == career.system)
            events.push_back({.type = SpaceEvent::Type::ContractDone, .credits = career.fulfilContract()});
        return;
    }
    if (approach.isBeforeTheSlot())
        events.push_back({approach.isAligned() ? SpaceEvent::Type::TooFast : SpaceEvent::Type::BadApproach});
    drain(voyage, 0.35, events);
    voyage.craft.pose.position = voyage.craft.before.position;
    recoil(voyage.craft);
}

void collideWithBodies(Voyage &voyage, SpaceEvents &events)
{
    Craft &craft = voyage.craft;
    const auto radiusOf = [](const SpaceBody &body) { return (body.size + Craft::size) * solidShare; };
    const auto entry = [&](const SpaceBody &body) {
        const Vec3 way = craft.pose.position - craft.before.position - (body.pose.position - body.before.position);
        return body.type == SpaceBody::Type::Station
                   ? infinity
                   : entryInto(body.before.position - craft.before.position, radiusOf(body), way);
    };
    const SpaceBody &first = *std::ranges::min_element(voyage.bodies, {}, entry);
    if (entry(first) > 1)
        return;
    drain(voyage, first.type == SpaceBody::Type::Junk ? 0.12 : 0.35, events);
    if (first.type == SpaceBody::Type::Junk)
        shatter(voyage, first, events);
    else
        rebound(craft, first.pose.position, radiusOf(first));
}

double radiusToTheLaser(const SpaceBody &body)
{
    // The station's ball would swallow what flies just outside its ends.
    if (body.type == SpaceBody::Type::Station)
        return station::halfLength;
    return body.type == SpaceBody::Type::Pirate ? body.size * aimingHelp : body.size;
}

} // namespace

void harm(Voyage &voyage, double share, const SpaceEvent &cause, SpaceEvents &events)
{
    if (voyage.phase == Voyage::Phase::Wrecked)
        return;
    Career &career = voyage.career;
    const double loss = share * Career::fullShield / career.factorOf(Upgrade::Shield);
    career.shield = std::max(career.shield - static_cast<int>(std::floor(loss + 0.5)), 0);
    events.push_back(career.shield > 0 ? cause : SpaceEvent{SpaceEvent::Type::Wrecked, voyage.craft.pose.position});
    if (career.shield == 0)
        voyage.begin(Voyage::Phase::Wrecked);
}

void workLaser(Voyage &voyage, bool trigger, const Settings &settings, SpaceEvents &events)
{
    voyage.heat = std::max(voyage.heat - cooling / ticksPerSecond, 0.0);
    voyage.overheated = voyage.overheated && voyage.heat > 0.5;
    voyage.reloadTicks = std::max(voyage.reloadTicks - 1, 0);
    if (!trigger || voyage.overheated || voyage.reloadTicks > 0)
        return;
    voyage.reloadTicks = toTicks(1 / settings.number("dangerous.laserRate"));
    voyage.heat = std::min(voyage.heat + settings.number("dangerous.laserHeat") / 100, 1.0);
    voyage.overheated = voyage.heat == 1;
    if (voyage.overheated)
        events.push_back({SpaceEvent::Type::Overheated});

    const Pose3 &gun = voyage.craft.pose;
    const Vec3 beam = gun.orientation * turnOf(voyage.view) * forwardAxis * laserRange;
    double reach = 1;
    SpaceBody *target = nullptr;
    for (SpaceBody &body : voyage.bodies) {
        if (const double entry = entryInto(body.pose.position - gun.position, radiusToTheLaser(body), beam);
            entry < reach) {
            reach = entry;
            target = &body;
        }
    }
    const Vec3 end = gun.position + beam * reach;
    events.push_back({SpaceEvent::Type::Fired, end});
    if (!target)
        return;
    target->damage += target->type == SpaceBody::Type::Station ? 0 : voyage.career.factorOf(Upgrade::Laser);
    if (target->damage < target->strength) {
        events.push_back({SpaceEvent::Type::Struck, end, *target});
        startle(voyage, target->id);
        return;
    }
    ++voyage.broken;
    if (target->type == SpaceBody::Type::Pirate)
        payBounty(voyage, settings, events);
    shatter(voyage, *target, events);
}

void collide(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    voyage.graceTicks = std::max(voyage.graceTicks - 1, 0);
    meetStation(voyage, settings, events);
    if (voyage.phase != Voyage::Phase::Flying)
        return;
    collideWithBodies(voyage, events);
    for (const Globe &globe : voyage.system.globes) {
        if (length(voyage.craft.pose.position - globe.centre) < globe.radius + lowestFlight) {
            drain(voyage, 0.5, events);
            rebound(voyage.craft, globe.centre, globe.radius + lowestFlight);
        }
    }
}

void dock(Voyage &voyage)
{
    voyage.begin(Voyage::Phase::Docked);
    voyage.craft = Craft::at(voyage.station().pose);
    voyage.mayLaunch = false;
    voyage.keepFirst(SpaceBody::Type::Pirate, 0, voyage.piratesMade);
    voyage.pirates.clear();
    if (voyage.isFree) {
        voyage.career.fuel = fullTank;
        voyage.career.shield = Career::fullShield;
    }
    voyage.heat = 0;
    voyage.overheated = false;
}

} // namespace sw
