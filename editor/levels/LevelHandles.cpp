#include "editor/levels/LevelHandles.h"

#include "editor/document/Edits.h"
#include "engine/asteroids/Placement.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {
namespace {

// In logical pixels.
constexpr double finestGrid = 3;
constexpr double nearestGrip = 16;
constexpr double gripSpacing = 14;

constexpr double turnStep = 15; ///< Degrees.
constexpr double speedStep = 10; ///< Units a second.

const Box positionRange{Vec(-limits::position), Vec(limits::position)};

/// A velocity's arrow starts at the body's grip circle, so that a slow body's can be grabbed too.
Vec arrowTip(const Body &body, double gripRadius)
{
    const Vec along = body.velocity == Vec(0, 0) ? direction(body.angle + 135) : unit(body.velocity);
    return body.position + body.velocity + along * gripRadius;
}

} // namespace

HandleModel::Texts LevelHandles::texts() const
{
    return {
        tr("Move Bodies"), tr("Place Body"), tr("Delete Bodies"),
        tr("Drag to move the body. Click it for its size, angle and velocity grips. Shift+click adds it to the selection."),
        tr("Double-click places another body. Drag to select several. The wheel zooms, and right-click opens a menu.")};
}

std::vector<Vec> LevelHandles::handles(const GameConfig &gameConfig) const
{
    std::vector<Vec> positions;
    for (const PlacedBody &body : gameConfig.forLevel(id).level().bodies)
        positions.push_back(body.position);
    return positions;
}

Vec LevelHandles::gridStep(const Viewport &viewport) const
{
    return Vec(std::max(roundStep(finestGrid / viewport.scale.x), 1.0));
}

void LevelHandles::move(Project &project, const Selection &selection, std::size_t, Vec delta) const
{
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (const std::size_t i : selection)
            bodies[i].position = positionRange.nearestTo(movedBy(bodies[i].position, delta));
    });
}

std::optional<std::size_t> LevelHandles::insert(Project &project, Vec at) const
{
    if (!project.findLevel(id) || project.findLevel(id)->bodies.size() >= limits::bodiesPerLevel)
        return {};
    std::size_t index = 0;
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        auto body = stamp.kind == Kind::Ship ? std::ranges::find(bodies, Kind::Ship, &PlacedBody::kind) : bodies.end();
        if (body == bodies.end())
            body = bodies.insert(body, stamp);
        body->position = positionRange.nearestTo(at);
        index = body - bodies.begin();
    });
    return index;
}

QString LevelHandles::remove(Project &project, const Selection &selection) const
{
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) { eraseSelected(bodies, selection); });
    return {};
}

std::optional<std::size_t> LevelHandles::handleCovering(const GameConfig &gameConfig, Vec point) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    const PlacedBodies &bodies = config.level().bodies;
    for (std::size_t i = bodies.size(); i-- > 0;) {
        const Pose pose = config.poseOf(bodyFrom(bodies[i], i, config));
        if (!pose.hull->isEmpty() && length(point - pose.position) <= pose.radius() &&
            length(nearestPointOf(pose, point) - point) < 2)
            return i;
    }
    return {};
}

std::vector<Grip> LevelHandles::grips(const GameConfig &gameConfig, const Selection &selection,
                                      const Viewport &viewport) const
{
    const LevelConfig &config = gameConfig.forLevel(id);
    if (selection.size() != 1 || *selection.begin() >= config.level().bodies.size())
        return {};
    const Body body = bodyFrom(config.level().bodies[*selection.begin()], *selection.begin(), config);
    const double pixel = 1 / viewport.scale.x;
    const double radius = std::max(body.size, nearestGrip * pixel);
    std::vector<Grip> all{{Grip::Type::Size, body.position + direction(body.angle - 90) * radius, body.size},
                          {Grip::Type::Turn, body.position + direction(body.angle) * (radius + gripSpacing * pixel)}};
    if (!body.traits.fixed)
        all.push_back({Grip::Type::Velocity, arrowTip(body, radius)});
    return all;
}

void LevelHandles::dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const
{
    PlacedBodies &placed = editLevel(project, id).bodies;
    PlacedBody body = placed[*selection.begin()];
    const Vec from = drag.grip.position - body.position;
    Vec to = drag.to - body.position;

    if (drag.grip.type == Grip::Type::Turn) {
        body.angle = normalisedAngle(roundTo(heading(to), drag.snapping ? turnStep : 1));
    } else if (drag.grip.type == Grip::Type::Size) {
        body.size =
            std::clamp(roundTo(drag.grip.size + length(to) - length(from), drag.snapping ? 1 : 0.1), 1.0, limits::size);
    } else {
        if (drag.locked)
            to[std::abs(to.x) > std::abs(to.y) ? 1 : 0] = 0;
        const double gripRadius = length(from) - length(body.velocity);
        const Vec velocity = unit(to) * std::clamp(length(to) - gripRadius, 0.0, limits::speed);
        body.velocity = roundTo(velocity, Vec(drag.snapping ? speedStep : 1)) + 0.0;
    }
    placed.edit([&](std::vector<PlacedBody> &bodies) { bodies[*selection.begin()] = body; });
}

} // namespace sw
