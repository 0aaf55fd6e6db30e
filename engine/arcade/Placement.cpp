#include "engine/arcade/Placement.h"

namespace sw {

void followKind(Body &body, const LevelConfig &config)
{
    const KindRow &row = config.kindOf(body);
    if (!body.own.shape || !config.findFigure(body.shape))
        body.shape = config.shapeFor(body);
    if (!body.own.size)
        body.size = row.size;
    if (!body.own.drag)
        body.drag = body.kind == Kind::Ship ? config.shipDrag(row.drag, length(body.velocity)) : row.drag;
    if (!body.own.health && body.fullHealth != row.health) {
        // It keeps the damage that it has taken, but an edit does not kill it.
        body.health = std::max(row.health - (body.fullHealth - body.health), std::min(row.health, 1.0));
        body.fullHealth = row.health;
    }
    body.side = row.side;
    if (isBuiltIn(body.kind))
        return;
    if (!body.own.spin)
        body.spin = row.spin;
    if (!body.own.lifetime)
        body.ticksLeft = row.lifetime ? std::optional(*row.lifetime - body.age) : std::nullopt;
    if (!body.own.fixed)
        body.traits.fixed = row.fixed;
    if (!body.own.indestructible)
        body.traits.indestructible = row.indestructible;
}

Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config)
{
    Body body;
    body.kind = placed.kind;
    body.traits = placed.traits;
    body.own = {true, placed.shape != ShapeId::None, placed.size.has_value(), placed.drag.has_value(),
                placed.health.has_value()};
    const KindRow &row = config.kindOf(body);
    body.shape = placed.shape;
    if (!row.role) {
        body.own.spin = placed.spin.has_value();
        body.own.lifetime = placed.lifetime.has_value();
        body.own.fixed = placed.traits.fixed || placed.denied.fixed;
        body.own.indestructible = placed.traits.indestructible || placed.denied.indestructible;
    } else if (!body.own.shape) {
        const std::span<const ShapeId> shapes = config.shapes(*row.role);
        body.shape = shapes[index % shapes.size()];
    }
    body.size = placed.size.value_or(1);
    body.drag = placed.drag.value_or(1);
    body.health = body.fullHealth = placed.health.value_or(row.health);
    body.position = placed.position;
    body.velocity = placed.velocity;
    body.angle = placed.angle;
    body.spin = placed.spin.value_or(0);
    body.ticksLeft = placed.lifetime ? toTicks(*placed.lifetime) : row.lifetime;
    followKind(body, config);
    return body;
}

Body spawnedBody(const PlacedBody &description, std::size_t shapeIndex, const LevelConfig &config)
{
    Body body = bodyFrom(description, shapeIndex, config);
    body.own.place = false;
    return body;
}

PlacedBody placementOf(const Body &body, const LevelConfig &config)
{
    const auto lifetime = body.ticksLeft ? std::optional(toSeconds(*body.ticksLeft)) : std::nullopt;
    return {body.kind,
            config.figureOf(body).shape->id,
            body.size,
            body.position,
            body.velocity,
            body.angle,
            body.spin,
            body.drag,
            lifetime,
            body.traits,
            {},
            body.health != 1 ? std::optional(body.health) : std::nullopt};
}

} // namespace sw
