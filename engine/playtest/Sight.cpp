#include "engine/playtest/Sight.h"

#include "engine/arcade/contacts/Pairs.h"

#include <tuple>

namespace sw {
namespace {

constexpr double beadRadius = 7; ///< Field units. Beads are twice this apart.
constexpr double wallRange = 300; ///< Field units. Walls farther off go unseen.
constexpr std::size_t mostBeads = 240;

void addBeads(const Body &wall, const LevelConfig &config, Vec eye, std::vector<Sighting> &things, Budget &budget)
{
    const Field field = config.field();
    const Pose pose = config.poseOf(wall);
    if (length(field.offset(eye, wall.position)) > pose.radius() + wallRange ||
        !budget.spend(std::ssize(pose.hull->edges()) +
                      10 * static_cast<std::int64_t>(pose.hull->perimeter() * pose.size / beadRadius)))
        return;
    const Transform toField = pose.toField();
    double ahead = 0; // How far along the outline the next bead is.
    for (const Segment &local : pose.hull->edges()) {
        const Segment edge = toField(local);
        const double span = length(edge.span());
        for (; ahead < span; ahead += 2 * beadRadius) {
            const Vec bead = edge.at(ahead / span);
            const Vec swing = perpendicular(bead - wall.position) * (wall.spin * radiansPerDegree);
            if (length(field.offset(eye, bead)) < wallRange)
                things.push_back({wall.id, Sighting::Type::Wall, bead, wall.velocity + swing, beadRadius});
        }
        ahead -= span;
    }
}

/// Drops all but the nearest `count` of the things from `first` on, and leaves those nearest first.
void keepNearest(std::vector<Sighting> &things, std::size_t first, std::size_t count, const Field &field, Vec eye)
{
    for (Sighting &thing : std::span(things).subspan(first))
        thing.distanceSquared = lengthSquared(field.offset(eye, thing.position));
    const auto rank = [](const Sighting &thing) {
        return std::tie(thing.distanceSquared, thing.id, thing.position.x, thing.position.y);
    };
    const std::size_t kept = std::min(things.size(), first + count);
    const auto at = [&things](std::size_t index) { return things.begin() + index; };
    std::ranges::nth_element(at(first), at(kept), things.end(), {}, rank);
    things.resize(kept);
    std::ranges::sort(at(first), things.end(), {}, rank);
}

} // namespace

void Glance::take(const World &world, const LevelConfig &config, const Body &ship, std::size_t attention)
{
    const Vec eye = ship.position;
    const bool versus = isVersus(world, config);
    tick = world.tick;
    things.clear();
    for (const Body &body : world.bodies) {
        if (!canHit(ship, body, versus) || body.has(Property::Indestructible))
            continue;
        using enum Sighting::Type;
        const auto type = body.has(Property::Splits) ? Rock : (body.has(Property::Shot) ? Bullet : Saucer);
        things.push_back({body.id, type, body.position, body.velocity, config.poseOf(body).radius()});
    }
    keepNearest(things, 0, attention, config.field(), eye);

    Budget budget;
    const std::size_t firstBead = things.size();
    for (const Body &body : world.bodies) {
        if (body.has(Property::Indestructible) && canHit(ship, body, versus))
            addBeads(body, config, eye, things, budget);
    }
    keepNearest(things, firstBead, mostBeads, config.field(), eye);
}

void Glance::extrapolate(const Glance &earlier, std::int64_t now, const Field &field, Vec eye)
{
    tick = now;
    things = earlier.things;
    for (Sighting &thing : things)
        thing.position = field.offset(eye, thing.position + thing.velocity * toSeconds(now - earlier.tick));
}

} // namespace sw
