#include "engine/dangerous/Steering.h"

#include "engine/dangerous/Station.h"

namespace sw {
namespace {

constexpr double turnGain = 4; ///< The degrees a second that are asked for each degree of error.

// Metres.
constexpr double berth = 45; ///< Kept from a body that is in the way.
constexpr double stationBerth = 1'100; ///< From the station's axis, on the way round it.
constexpr double entryDistance = 1'300; ///< Before the slot, where a ship from the side joins the way in.
constexpr double levellingDistance = 800; ///< Likewise, where it lays its wings along the slot.

double stickFor(double error, double fastest)
{
    return std::clamp(turnGain * error / std::max(fastest, 1.0), -1.0, 1.0);
}

/// The shorter roll, to the right, that brings a direction in the ship's axes straight above or below it.
double rollTowards(Vec way)
{
    return heading({way.y < 0 ? -way.x : way.x, -std::abs(way.y)});
}

/// Whether a ship that flies straight on will enter the slot with room to spare, whatever its roll.
bool isLinedUp(const Voyage &voyage)
{
    const std::optional<Approach> meeting = Approach::foreseen(voyage.craft, voyage.station());
    return meeting && meeting->headingError < 22 &&
           length(Vec(meeting->position.x, meeting->position.y)) < 0.6 * station::slot.x;
}

/// Whether a place in the station's axes is in the cone that leads into the slot.
bool isInTheCone(Vec3 position)
{
    const double before = -position.z - station::halfLength;
    return before > 0 && length(Vec(position.x, position.y)) < 35 + 0.25 * before;
}

/// Both are in the station's axes.
Vec3 nextWaypoint(Vec3 position, bool isOnTheWayIn)
{
    const Vec aside(position.x, position.y);
    const double before = -position.z - station::halfLength;
    // Chasing a point that runs ahead along the axis brings the ship onto it, and straight, before the slot.
    if (isOnTheWayIn)
        return {0, 0, position.z + 110 + 0.45 * before};
    if (before > 150)
        return {0, 0, -station::halfLength - std::min(before + 200, entryDistance)};
    return {unit(aside) * stationBerth, length(aside) < 0.7 * stationBerth ? position.z : -stationBerth};
}

} // namespace

SpaceInput steerTowards(const Craft &craft, Vec3 point, double speed, const Settings &settings)
{
    const Vec3 way = unit(craft.pose.seen(point));
    // Dead ahead every roll is as good as another, and the ship would spin.
    const double urgency = way.z < 0 ? 1 : std::min(length(Vec(way.x, way.y)) * 60, 1.0);
    return {.roll =
                urgency * stickFor(rollTowards({way.x, way.y}), settings.number("dangerous.rollRate") * craft.agility),
            .climb = stickFor(heading({way.y, -way.z}), settings.number("dangerous.pitchRate") * craft.agility),
            .throttle = std::clamp((speed - craft.speed) * ticksPerSecond /
                                       (settings.number("dangerous.acceleration") * craft.agility),
                                   -1.0, 1.0)};
}

Vec3 wayRound(const Voyage &voyage, const Craft &craft, Vec3 point)
{
    const Vec3 from = craft.pose.position;
    const Vec3 way = unit(point - from);
    double nearest = std::min(300 + 2.5 * craft.speed, length(point - from));
    for (const SpaceBody &body : voyage.bodies) {
        const double along = dot(body.pose.position - from, way);
        const Vec3 aside = from + way * along - body.pose.position;
        const bool counts = body.type != SpaceBody::Type::Station && body.type != SpaceBody::Type::Pirate;
        if (counts && along > 0 && along < nearest && length(aside) < body.size + berth) {
            nearest = along;
            point = body.pose.position + unit(aside) * (body.size + 1.5 * berth);
        }
    }
    return point;
}

SpaceInput steerToDock(const Voyage &voyage, const Settings &settings)
{
    const Craft &craft = voyage.craft;
    const Pose3 &station = voyage.station().pose;
    const Approach approach(craft.pose, voyage.station());
    const bool isOnTheWayIn = isLinedUp(voyage) || isInTheCone(approach.position);
    const Vec3 waypoint = nextWaypoint(approach.position, isOnTheWayIn);
    const Vec3 point = wayRound(voyage, craft, station.position + station.orientation * waypoint);
    const Vec3 seen = craft.pose.seen(point);
    const double distance = length(approach.position - Vec3(0, 0, -station::halfLength));
    const bool isLastStraight = isOnTheWayIn && distance < levellingDistance;

    // It brakes in time for the slot, and creeps while it is turning or not yet lined up.
    const double safe = 0.8 * settings.number("dangerous.dockingSpeed");
    double speed = std::min(
        std::sqrt(safe * safe + 0.3 * settings.number("dangerous.acceleration") * std::max(distance - 250, 0.0)),
        settings.number("dangerous.topSpeed"));
    speed *= std::clamp(4 * unit(seen).z - 3, 0.05, 1.0);
    if (isLastStraight && (approach.headingError > 23 || approach.rollError > 20))
        speed = std::min(speed, (-approach.position.z - station::halfLength - 25) / 4);
    SpaceInput input = steerTowards(craft, point, speed, settings);

    // The slot is wide, so once the nose is on it the wings can lie along it, and pitch alone keeps the aim.
    if (isLastStraight && isLinedUp(voyage)) {
        const Vec3 slotsUp = conjugate(craft.pose.orientation) * station.orientation * upAxis;
        input.roll = stickFor(rollTowards({slotsUp.x, slotsUp.y}), settings.number("dangerous.rollRate"));
    }
    return input;
}

} // namespace sw
