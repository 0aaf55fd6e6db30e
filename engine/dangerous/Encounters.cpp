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
        voyage.add(piece);
    }
}

/// `most` is the share of the shield that a collision at full speed takes.
void drain(Voyage &voyage, double most, SpaceEvents &events)
{
    if (voyage.graceTicks > 0)
        return;
    voyage.graceTicks = ticksPerSecond / 2;
    voyage.shield =
        std::max(voyage.shield - most * std::clamp(length(voyage.craft.velocity()) / worstSpeed, 0.25, 1.0), 0.0);
    const bool wrecked = voyage.shield < 1e-9;
    events.push_back({wrecked ? SpaceEvent::Type::Wrecked : SpaceEvent::Type::Crashed, voyage.craft.pose.position});
    if (wrecked)
        voyage.begin(Voyage::Phase::Wrecked);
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

void meetStation(Voyage &voyage, SpaceEvents &events)
{
    const Approach approach(voyage.craft.pose, voyage.station().pose);
    if (!approach.touchesTheHull())
        return;
    if (approach.isBeforeTheSlot() && approach.isAligned()) {
        dock(voyage);
        events.push_back({SpaceEvent::Type::Docked});
        return;
    }
    if (approach.isBeforeTheSlot())
        events.push_back({SpaceEvent::Type::BadApproach});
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

} // namespace

void workLaser(Voyage &voyage, bool trigger, SpaceEvents &events)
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
        events.push_back({SpaceEvent::Type::Overheated});

    const Pose3 &gun = voyage.craft.pose;
    const Vec3 beam = gun.orientation * turnOf(voyage.view) * forwardAxis * laserRange;
    double reach = 1;
    SpaceBody *target = nullptr;
    for (SpaceBody &body : voyage.bodies) {
        // The station's ball would swallow what flies just outside its ends.
        const double radius = body.type == SpaceBody::Type::Station ? station::halfLength : body.size;
        if (const double entry = entryInto(body.pose.position - gun.position, radius, beam); entry < reach) {
            reach = entry;
            target = &body;
        }
    }
    const Vec3 end = gun.position + beam * reach;
    events.push_back({SpaceEvent::Type::Fired, end});
    if (target && (target->type == SpaceBody::Type::Station || --target->strength > 0)) {
        events.push_back({SpaceEvent::Type::Struck, end, *target});
    } else if (target) {
        ++voyage.broken;
        shatter(voyage, *target, events);
    }
}

void collide(Voyage &voyage, SpaceEvents &events)
{
    voyage.graceTicks = std::max(voyage.graceTicks - 1, 0);
    meetStation(voyage, events);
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
    voyage.fuel = fullTank;
    voyage.shield = 1;
    voyage.heat = 0;
    voyage.overheated = false;
}

} // namespace sw
