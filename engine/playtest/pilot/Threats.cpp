#include "engine/playtest/pilot/Threats.h"

namespace sw {
namespace {

/// A body that would pass further off than this is not kept in mind.
constexpr double widestGap = 160;

/// How far a body that steers may get from its straight line, in field units.
constexpr double swerve = 40;

double gapTo(const Body &body, const Scene &scene, Vec velocity, double seconds)
{
    const Vec way = scene.wayTo(body.position);
    const Vec closing = seenVelocityOf(body) - velocity;
    const double when = std::clamp(-dot(way, closing) / std::max(lengthSquared(closing), 1.0), 0.0, seconds);
    const double shipRadius = scene.radiusOf(scene.ship);
    const Pose pose = scene.config.poseOf(body);
    const double gap = length(way + closing * when) - pose.radius() - shipRadius;
    if (gap > 0 || pose.radius() < largestRoundBody || pose.hull->isEmpty())
        return gap - (body.has(Property::Thrust) ? swerve : 0);
    const Vec here = body.position - way;
    const double sweep = length(closing) + std::abs(body.spin) * radiansPerDegree * length(way);
    return length(nearestPointOf(pose, here) - here) - shipRadius - sweep * seconds;
}

} // namespace

int lookoutTicksOf(const SkillInfo &skill, const Outlook &outlook)
{
    constexpr double briskAcceleration = 180;
    constexpr double mostWarning = 1.6;
    const double spare = std::max(outlook.handling.acceleration() - length(outlook.scene.config.gravity()), 1.0);
    const double sluggishness = outlook.handling.goesEverywhere() ? std::sqrt(briskAcceleration / spare) : 1;
    return static_cast<int>(skill.foresightTicks * std::clamp(sluggishness, 1.0, mostWarning));
}

std::vector<Threat> threatsIn(const Outlook &outlook, Vec intended, double seconds, std::size_t most)
{
    std::vector<Threat> threats;
    for (const Body &body : outlook.scene.world.bodies) {
        const bool isOnTheMap = body.has(Property::Fixed) && body.spin == 0;
        if (isOnTheMap || !outlook.motives.isDangerous(body, outlook.scene))
            continue;
        double gap = gapTo(body, outlook.scene, outlook.scene.ship.velocity, seconds);
        if (gap < 2 * widestGap && intended != outlook.scene.ship.velocity)
            gap = std::min(gap, gapTo(body, outlook.scene, intended, seconds));
        // Without a narrower gap for them, the parts of one large body would take up all of the pilot's attention.
        if (gap < (body.isAttached() ? swerve : widestGap))
            threats.push_back({gap, body.id});
    }
    most = std::min(most, threats.size());
    std::ranges::partial_sort(threats, threats.begin() + static_cast<std::ptrdiff_t>(most));
    threats.resize(most);
    return threats;
}

bool isHeadingForAWall(const Scene &scene, const Handling &handling, const WallMap &map, Vec pull, double delay)
{
    const Body &ship = scene.ship;
    if (ship.velocity == Vec(0, 0))
        return false;
    const double turning = handling.secondsToTurn(ship.angle, heading(-ship.velocity));
    const double braking = length(ship.velocity) / 2 / std::max(handling.acceleration() - length(pull), 20.0);
    return !map.isRoomy({ship.position, ship.position + ship.velocity * (delay + turning + braking)}, 0);
}

} // namespace sw
