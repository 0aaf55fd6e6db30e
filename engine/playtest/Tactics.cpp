#include "engine/playtest/Tactics.h"

#include "engine/math/Space.h"
#include "engine/playtest/Route.h"

namespace sw {
namespace {

constexpr int foresightSteps = 10;
constexpr double stepSeconds = 0.125;

/// A path that passes nearer than this to something, in field units, feels dangerous.
constexpr double comfort = 14;

Vec carriedVelocity(const Body &ship, const LevelConfig &config)
{
    return config.flag("bullets.inherit") ? ship.velocity : Vec(0, 0);
}

} // namespace

std::optional<Shot> shotAt(const Sighting &thing, const Body &ship, const LevelConfig &config)
{
    // Solves |position + velocity t| = speed t.
    const double speed = config.number("bullets.speed");
    const Vec velocity = thing.velocity - carriedVelocity(ship, config);
    const double a = speed * speed - lengthSquared(velocity);
    if (a <= 0)
        return {};
    const double b = dot(thing.position, velocity);
    const double seconds = (b + std::sqrt(b * b + a * lengthSquared(thing.position))) / a;
    if (seconds - thing.radius / speed > 0.92 * config.number("bullets.lifetime"))
        return {};
    return Shot{thing.position + velocity * seconds, seconds};
}

bool isWalledOff(const Shot &shot, std::span<const Sighting> things, const Body &ship, const World &world,
                 const LevelConfig &config)
{
    const Vec velocity = direction(shot.angle()) * config.number("bullets.speed") + carriedVelocity(ship, config);
    return crossesAWall({ship.position, ship.position + velocity * shot.seconds}, world, config) ||
           std::ranges::any_of(things, [&](const Sighting &thing) {
               return thing.type == Sighting::Type::Wall &&
                      Segment{{0, 0}, (velocity - thing.velocity) * shot.seconds}.distanceTo(thing.position) <
                          thing.radius + 1;
           });
}

double secondsToImpact(const Sighting &thing, const Body &ship, double margin)
{
    return entryInto(Vec3(thing.position, 0), thing.radius + margin, Vec3(ship.velocity - thing.velocity, 0));
}

Outcome foresee(const Manoeuvre &manoeuvre, std::span<const Sighting> things, const Body &ship,
                const LevelConfig &config)
{
    const double ignition =
        std::abs(turnBetween(ship.angle, manoeuvre.angle)) / std::max(config.number("ship.turnRate"), 1.0);
    const Vec thrust = direction(manoeuvre.angle) * config.number("ship.thrust");
    const double slowing = 1 + (ship.drag - 1) * stepSeconds * ticksPerSecond;

    std::array<Vec, foresightSteps + 1> path{};
    Vec velocity = ship.velocity;
    double farthest = 0;
    for (int i = 0; i < foresightSteps; ++i) {
        const double burning =
            std::min((i + 1) * stepSeconds, ignition + manoeuvre.burn) - std::max(i * stepSeconds, ignition);
        const Vec next = (velocity + thrust * std::max(burning, 0.0)) / slowing;
        path[i + 1] = path[i] + (velocity + next) * (stepSeconds / 2);
        farthest = std::max(farthest, length(path[i + 1]));
        velocity = next;
    }

    Outcome outcome{0, path.back(), length(velocity)};
    const double radius = config.poseOf(ship).radius();
    for (const Sighting &thing : things) {
        const double reach = thing.radius + radius + comfort;
        if (Segment{thing.position, thing.position + thing.velocity * (foresightSteps * stepSeconds)}.distanceTo(
                {0, 0}) > reach + farthest)
            continue;
        double worst = 0;
        for (int i = 0; i < foresightSteps; ++i) {
            const Segment seen{path[i] - thing.velocity * (i * stepSeconds),
                               path[i + 1] - thing.velocity * ((i + 1) * stepSeconds)};
            // Where the ship is now cannot be helped, so the first step counts from its end.
            const double distance = i == 0 ? length(seen.to - thing.position) : seen.distanceTo(thing.position);
            const double depth = std::max(reach - distance, 0.0) / comfort;
            worst = std::max(worst, std::min(depth * depth, 1 + depth) * (1.5 - i / double{foresightSteps}));
        }
        outcome.danger = std::max(outcome.danger, worst) + 0.1 * std::min(outcome.danger, worst);
    }
    return outcome;
}

} // namespace sw
