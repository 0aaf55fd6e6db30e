#include "engine/arcade/Placement.h"

#include "engine/arcade/revisions/FrozenHash.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/math/HeapSort.h"

namespace sw {
namespace {

/// Whether a property is stored in Body itself. A body can have its own value of such a property without its own
/// Traits.
bool isKeptInBody(Property property)
{
    using enum Property;
    constexpr PropertySet numbers{Size, Spin, Drag, Lifetime, Health, Side, State};
    return numbers.has(property) || infoOf(property).type == ValueType::Flag;
}

/// For a lifetime, an empty `value` means that the body lives for ever.
void keepInBody(Body &body, Property property, std::optional<double> value)
{
    const double number = value.value_or(infoOf(property).standard);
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
        body.ticksLeft = number <= limits::seconds && value ? std::optional(toTicks(number)) : std::nullopt;
        break;
    case Property::Health:
        body.health = body.fullHealth = number;
        break;
    case Property::Side:
        body.side = static_cast<Side>(static_cast<int>(number));
        break;
    case Property::State:
        body.state = static_cast<NameCode>(number);
        break;
    default:
        body.active.set(property, number != 0);
    }
    body.own.add(property);
}

bool isInTraits(QuantityRef of)
{
    return of.quantity == Quantity::Property && !isKeptInBody(of.property());
}

/// Rebuilds a body's traits: its kind's present traits first, then the values that it was placed with, then the values
/// that rules have set.
void remakeTraits(Body &body, const Properties &placed, const LevelConfig &config)
{
    Traits traits = config.traitsOf(body.kind);
    traits.overrideWith(placed, config.kinds().names());
    traits.own = placed;
    BodyDetails &details = body.details.edit();
    for (const RuleValue &set : details.ruleValues) {
        if (isInTraits(set.of))
            traits.set(set.of.property(), set.value, config.kinds().names());
    }
    details.traits.edit() = std::move(traits);
}

void followState(Body &body, const Traits &traits, const KindRow &kind)
{
    if (std::ranges::count(kind.states, body.state) > 0)
        return;
    const auto stated = static_cast<NameCode>(traits[Property::State]);
    body.state = traits.has(Property::State) || kind.states.empty() ? stated : kind.states.front();
}

/// The body's own value, if it has one, which a rule's value is about to replace.
std::optional<double> ownValueOf(const Body &body, QuantityRef of, const LevelConfig &config)
{
    if (of.quantity == Quantity::Shape)
        return body.hasOwnShape ? std::optional(static_cast<double>(body.shape)) : std::nullopt;
    return body.own.has(of.property()) ? std::optional(propertyOf(body, of.property(), config)) : std::nullopt;
}

void wear(Body &body, ShapeId shape)
{
    body.hasOwnShape = shape != ShapeId::None;
    body.shape = body.hasOwnShape ? shape : body.shape;
}

/// A rule's value as a file would state it.
Value statedValueOf(const RuleValue &set, const Body &body, const LevelConfig &config)
{
    const Names &names = config.kinds().names();
    const Property property = set.of.property();
    const auto code = [&set] { return static_cast<NameCode>(set.value); };
    if (property == Property::BodyText)
        return withDoubledBraces(body.details->findRuleText()->filledIn());
    if (property == Property::FrameShapes) {
        NameList shapes;
        for (const ShapeId id : names.shapesWithCode(code()))
            shapes.push_back(config.findFigure(id)->shape->name);
        return valueOfNames(std::move(shapes));
    }
    return infoOf(property).namesKinds() ? names.kindsWithCode(code()) : set.value;
}

} // namespace

double propertyOf(const Body &body, Property property, const LevelConfig &config)
{
    switch (property) {
    case Property::Size:
        return body.size;
    case Property::Spin:
        return body.spin;
    case Property::Drag:
        return body.drag;
    case Property::Lifetime:
        return body.ticksLeft ? toSeconds(*body.ticksLeft) : limits::value;
    case Property::Mass:
        return body.has(property) ? config.traitsOf(body)[property] : body.size * body.size;
    case Property::Colour:
        return body.has(property) ? config.traitsOf(body)[property] : config.number("colours.hud");
    default:
        if (infoOf(property).type == ValueType::Flag)
            return body.has(property) ? 1 : 0;
        return std::min(config.traitsOf(body)[property], limits::value);
    }
}

void setRuleValue(Body &body, QuantityRef of, double value, const LevelConfig &config)
{
    std::vector<RuleValue> &all = body.details.edit().ruleValues;
    auto place = std::ranges::lower_bound(all, of, {}, &RuleValue::of);
    if (place == all.end() || place->of != of)
        place = all.insert(place, {of, value, ownValueOf(body, of, config)});
    place->value = value;

    if (of.quantity == Quantity::Shape) {
        wear(body, config.kinds().names().shapeWithCode(static_cast<NameCode>(value)));
    } else if (!isInTraits(of)) {
        keepInBody(body, of.property(), value);
    } else {
        if (!body.details->traits)
            remakeTraits(body, {}, config);
        body.details.edit().traits.edit().set(of.property(), value, config.kinds().names());
        body.active.set(of.property(), body.details->traits->has(of.property()));
    }
}

void dropRuleValue(Body &body, QuantityRef of, const LevelConfig &config)
{
    const RuleValue *set = body.details ? body.details->findRuleValue(of) : nullptr;
    if (!set)
        return;
    const std::optional<double> before = set->ownBefore;
    std::erase_if(body.details.edit().ruleValues, [of](const RuleValue &each) { return each.of == of; });
    if (of.quantity == Quantity::Shape)
        wear(body, static_cast<ShapeId>(static_cast<std::uint32_t>(before.value_or(0))));
    else if (before)
        keepInBody(body, of.property(), before);
    else
        body.own.set(of.property(), false);
    followEdit(body, config);
}

void inheritTraits(Body &piece, const Body &whole, const LevelConfig &config)
{
    if (whole.details && whole.details->traits) {
        std::vector<RuleValue> &inherited = piece.details.edit().ruleValues;
        inherited = whole.details->ruleValues;
        std::erase_if(inherited, [](const RuleValue &set) { return !isInTraits(set.of); });
        piece.details.edit().texts = whole.details->texts;
        piece.details.edit().traits = whole.details->traits;
    }
    followTraits(piece, config);
}

void followTraits(Body &body, const LevelConfig &config)
{
    using enum Property;
    const Traits &traits = config.traitsOf(body);
    body.active = (traits.active() & ~body.own) | (body.active & body.own);
    body.kindCode = config.kindOf(body).code;
    followState(body, traits, config.kindOf(body));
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
        // The body keeps the damage that it has taken, but an edit never kills it.
        body.health = std::max(traits[Health] - (body.fullHealth - body.health), std::min(traits[Health], 1.0));
        body.fullHealth = traits[Health];
    }
}

void followEdit(Body &body, const LevelConfig &config)
{
    if (body.details && body.details->traits)
        remakeTraits(body, Properties(body.details->traits->own), config);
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
    wear(body, placed.shape);
    body.position = placed.position;
    body.velocity = placed.velocity;
    body.angle = placed.angle;

    Properties rest;
    for (const auto &[property, value] : placed.values.entries()) {
        const double *number = std::get_if<double>(&value);
        if (property == Property::State)
            keepInBody(body, property, nameCode(placed.values.text(property)));
        else if (isKeptInBody(property))
            keepInBody(body, property, number ? std::optional(*number) : std::nullopt);
        else
            rest.set(property, value);
    }
    if (!rest.entries().empty())
        remakeTraits(body, rest, config);
    for (const auto &[name, start] : placed.counters) {
        if (const std::optional<QuantityRef> counter = config.kinds().names().quantity(name);
            counter && counter->quantity == Quantity::BodyCounter)
            body.details.edit().counters.push_back({config.kinds().counters()[counter->index].id, start});
    }
    followTraits(body, config);
    return body;
}

PlacedBody placementOf(const Body &body, const LevelConfig &config)
{
    using enum Property;
    const Traits &ofKind = config.traitsOf(body.kind);
    Properties values = config.traitsOf(body).own;
    const Names &names = config.kinds().names();
    for (const RuleValue &set : body.details ? std::span(body.details->ruleValues) : std::span<const RuleValue>()) {
        if (set.of.quantity == Quantity::Property)
            values.set(set.of.property(), statedValueOf(set, body, config));
    }
    for (const std::string &state : names.statesOf(body.kind)) {
        if (nameCode(state) == body.state)
            values.set(State, state);
    }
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
        // Always state these two flags, so that a reader of the list can recognise scenery without knowing the kinds.
        const bool isAlwaysSaid = (property == Fixed || property == Indestructible) && body.has(property);
        if (infoOf(property).type == ValueType::Flag && (isAlwaysSaid || body.has(property) != ofKind.has(property)))
            values.set(property, body.has(property) ? 1.0 : 0.0);
    }
    PlacedBody placed{body.kind, config.figureOf(body).shape->id, body.position, body.velocity, body.angle, values};
    for (const CounterRow &row : config.kinds().counters()) {
        if (row.per == Per::Body)
            placed.counters.emplace_back(row.source->name, row.valueIn(body));
    }
    heapSort(placed.counters);
    return placed;
}

} // namespace sw
