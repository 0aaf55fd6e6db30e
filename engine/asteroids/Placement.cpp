#include "engine/asteroids/Placement.h"

namespace sw {
namespace {

double dragFor(const Body &body, const LevelConfig &config)
{
    switch (body.kind) {
    case Kind::Ship:
        return config.shipDrag(length(body.velocity));
    case Kind::Asteroid:
        return config.number("rocks.drag");
    case Kind::Bullet:
        return body.traits.hostile ? 1 : config.number("bullets.drag");
    case Kind::Saucer:
        break;
    }
    return 1;
}

std::optional<double> lifetimeFor(const Body &body, const LevelConfig &config)
{
    if (body.kind == Kind::Bullet)
        return body.traits.hostile ? config.number("saucers.bulletLifetime") : config.number("bullets.lifetime");
    if (body.isBreakableRock() && config.number("rocks.lifetime") > 0)
        return config.number("rocks.lifetime");
    return {};
}

} // namespace

void followKind(Body &body, const LevelConfig &config)
{
    if (!body.own.shape || !config.findFigure(body.shape))
        body.shape = config.shapeFor(body);
    if (!body.own.size)
        body.size = config.sizeFor(body);
    if (!body.own.drag)
        body.drag = dragFor(body, config);
}

Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config)
{
    Body body;
    body.kind = placed.kind;
    body.traits = placed.traits;
    body.own = {true, placed.shape != ShapeId::None, placed.size.has_value(), placed.drag.has_value()};
    const std::span<const ShapeId> shapes = config.shapes(body.role());
    body.shape = body.own.shape ? placed.shape : shapes[index % shapes.size()];
    body.size = placed.size.value_or(1);
    body.drag = placed.drag.value_or(1);
    body.position = placed.position;
    body.velocity = placed.velocity;
    body.angle = placed.angle;
    body.spin = placed.spin;
    if (const auto lifetime = placed.lifetime ? placed.lifetime : lifetimeFor(body, config))
        body.ticksLeft = toTicks(*lifetime);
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
    return {body.kind,     config.figureOf(body).shape->id,
            body.size,     body.position,
            body.velocity, body.angle,
            body.spin,     body.drag,
            lifetime,      body.traits};
}

} // namespace sw
