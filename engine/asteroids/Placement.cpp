#include "engine/asteroids/Placement.h"

namespace sw {
namespace {

double dragFor(const Body &body, const Rules &rules)
{
    switch (body.kind) {
    case Kind::Ship:
        return rules.shipDrag(length(body.velocity));
    case Kind::Asteroid:
        return rules.number("rocks.drag");
    case Kind::Bullet:
        return body.traits.hostile ? 1 : rules.number("bullets.drag");
    case Kind::Saucer:
        break;
    }
    return 1;
}

std::optional<double> lifetimeFor(const Body &body, const Rules &rules)
{
    if (body.kind == Kind::Bullet)
        return body.traits.hostile ? rules.number("saucers.bulletLifetime") : rules.number("bullets.lifetime");
    if (body.isBreakableRock() && rules.number("rocks.lifetime") > 0)
        return rules.number("rocks.lifetime");
    return {};
}

} // namespace

void followKind(Body &body, const Rules &rules)
{
    if (!body.own.shape || !rules.findFigure(body.shape))
        body.shape = rules.shapeFor(body);
    if (!body.own.size)
        body.size = rules.sizeFor(body);
    if (!body.own.drag)
        body.drag = dragFor(body, rules);
}

Body bodyFrom(const PlacedBody &placed, std::size_t index, const Rules &rules)
{
    Body body;
    body.kind = placed.kind;
    body.traits = placed.traits;
    body.own = {true, placed.shape != ShapeId::None, placed.size.has_value(), placed.drag.has_value()};
    const std::span<const ShapeId> shapes = rules.shapes(body.role());
    body.shape = body.own.shape ? placed.shape : shapes[index % shapes.size()];
    body.size = placed.size.value_or(1);
    body.drag = placed.drag.value_or(1);
    body.position = placed.position;
    body.velocity = placed.velocity;
    body.angle = placed.angle;
    body.spin = placed.spin;
    if (const auto lifetime = placed.lifetime ? placed.lifetime : lifetimeFor(body, rules))
        body.ticksLeft = toTicks(*lifetime);
    followKind(body, rules);
    return body;
}

Body spawnedBody(const PlacedBody &description, std::size_t shapeIndex, const Rules &rules)
{
    Body body = bodyFrom(description, shapeIndex, rules);
    body.own.place = false;
    return body;
}

PlacedBody placementOf(const Body &body, const Rules &rules)
{
    const auto lifetime = body.ticksLeft ? std::optional(toSeconds(*body.ticksLeft)) : std::nullopt;
    return {body.kind,     rules.figureOf(body).shape->id,
            body.size,     body.position,
            body.velocity, body.angle,
            body.spin,     body.drag,
            lifetime,      body.traits};
}

} // namespace sw
