#include "engine/arcade/Placement.h"

#include "engine/arcade/revisions/FrozenHash.h"

namespace sw {
namespace {

/// Gives a body a value of its own, if that is one that a Body holds. Returns whether it is.
bool keepInBody(Body &body, Property property, const Properties &values)
{
    const double number = values.number(property);
    switch (property) {
    case Property::Size:
        body.size = number;
        break;
    case Property::Spin:
        body.spin = number;
        break;
    case Property::Drag:
        body.drag = number;
        break;
    case Property::Lifetime:
        body.ticksLeft = values.has(property) ? std::optional(toTicks(number)) : std::nullopt;
        break;
    case Property::Health:
        body.health = body.fullHealth = number;
        break;
    case Property::Side:
        body.side = values.choice<Side>(property);
        break;
    default:
        if (infoOf(property).type != ValueType::Flag)
            return false;
        body.active.set(property, number != 0);
    }
    body.own.add(property);
    return true;
}

std::shared_ptr<const Traits> traitsWith(const Properties &own, Kind kind, const LevelConfig &config)
{
    auto traits = std::make_shared<Traits>(config.traitsOf(kind));
    traits->overrideWith(own, config.kinds().names());
    traits->own = own;
    return traits;
}

} // namespace

void followTraits(Body &body, const LevelConfig &config)
{
    using enum Property;
    const Traits &traits = config.traitsOf(body);
    body.active = (traits.active() & ~body.own) | (body.active & body.own);
    if (!body.hasOwnShape || !config.findFigure(body.shape))
        body.shape = config.shapeFor(body);
    if (!body.own.has(Size))
        body.size = traits[Size];
    if (!body.own.has(Spin))
        body.spin = traits[Spin];
    if (!body.own.has(Drag))
        body.drag = body.has(Control) ? config.shipDrag(traits[Drag], length(body.velocity)) : traits[Drag];
    if (!body.own.has(Side))
        body.side = traits.choice<sw::Side>(Side);
    if (!body.own.has(Lifetime)) {
        const std::optional<int> lifetime = traits.lifetimeInTicks();
        body.ticksLeft = lifetime ? std::optional(*lifetime - body.age) : std::nullopt;
    }
    if (!body.own.has(Health) && body.fullHealth != traits[Health]) {
        // It keeps the damage that it has taken, but an edit does not kill it.
        body.health = std::max(traits[Health] - (body.fullHealth - body.health), std::min(traits[Health], 1.0));
        body.fullHealth = traits[Health];
    }
}

void followEdit(Body &body, const LevelConfig &config)
{
    if (body.ownTraits)
        body.ownTraits = traitsWith(body.ownTraits->own, body.kind, config);
    followTraits(body, config);
}

Body newBody(Kind kind, std::size_t shapeIndex, const LevelConfig &config)
{
    const Traits &traits = config.traitsOf(kind);
    Body body;
    body.kind = kind;
    body.health = body.fullHealth = traits[Property::Health];
    if (traits.role) {
        const std::span<const ShapeId> shapes = config.shapes(*traits.role);
        body.shape = shapes[shapeIndex % shapes.size()];
    }
    followTraits(body, config);
    return body;
}

Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config)
{
    Body body = newBody(placed.kind, index, config);
    body.placed = true;
    body.oldMarks = old::marksOf(placed);
    body.hasOwnShape = placed.shape != ShapeId::None;
    if (body.hasOwnShape)
        body.shape = placed.shape;
    body.position = placed.position;
    body.velocity = placed.velocity;
    body.angle = placed.angle;

    Properties rest;
    for (const auto &[property, value] : placed.values.entries()) {
        if (!keepInBody(body, property, placed.values))
            rest.set(property, value);
    }
    if (!rest.entries().empty())
        body.ownTraits = traitsWith(rest, body.kind, config);
    followTraits(body, config);
    return body;
}

PlacedBody placementOf(const Body &body, const LevelConfig &config)
{
    using enum Property;
    const Traits &ofKind = config.traitsOf(body.kind);
    Properties values = config.traitsOf(body).own;
    values.overrideWith({{Size, body.size}, {Spin, body.spin}, {Drag, body.drag}});
    if (body.ticksLeft)
        values.set(Lifetime, toSeconds(*body.ticksLeft));
    else if (ofKind.has(Lifetime))
        values.set(Lifetime, {});
    if (body.health != 1 || ofKind.has(Health))
        values.set(Health, body.health);
    if (body.own.has(Side))
        values.set(Side, choiceValue(body.side));
    for (const Property property : bodyProperties.all()) {
        // Whoever reads a list of bodies can tell scenery without knowing the kinds.
        const bool isAlwaysSaid = (property == Fixed || property == Indestructible) && body.has(property);
        if (infoOf(property).type == ValueType::Flag && (isAlwaysSaid || body.has(property) != ofKind.has(property)))
            values.set(property, body.has(property) ? 1.0 : 0.0);
    }
    return {body.kind, config.figureOf(body).shape->id, body.position, body.velocity, body.angle, values};
}

} // namespace sw
