#include "engine/arcade/rules/Variables.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Lives.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Ship.h"
#include "engine/arcade/rules/Counters.h"
#include "engine/arcade/rules/States.h"

namespace sw {
namespace {

using SetSetting = std::pair<std::size_t, double>;

/// Rounded to nine places, so that taking 0.1 from 1 ten times leaves 0.
double roundedSum(double a, double b)
{
    const double sum = a + b;
    return std::abs(sum) < 1e6 ? std::round(sum * 1e9) / 1e9 + 0.0 : sum;
}

bool isACounter(Quantity quantity)
{
    return quantity == Quantity::Counter || quantity == Quantity::BodyCounter;
}

/// The nearest value that is valid for a property or a setting.
double fitted(double value, const ValueInfo &info)
{
    if (info.type == ValueType::Flag && info.range.min == info.range.max)
        return value != 0 ? 1 : 0;
    if (info.range.min == info.range.max)
        return value;
    const double within = std::clamp(value, info.range.min, info.range.max);
    return info.type == ValueType::Number ? within : std::round(within);
}

void writeSetting(PlayerState &player, std::size_t index, std::optional<double> value)
{
    std::erase_if(player.settings, [index](const SetSetting &set) { return set.first == index; });
    if (value)
        player.settings.emplace_back(index, fitted(*value, settingTable[index]));
}

void writeScore(Tick &tick, std::size_t index, double value)
{
    PlayerState &player = tick.world.players[index];
    const double exact = tick.world.revision >= revision::scoreHasFractions ? std::max(value, 0.0) : std::round(value);
    award(tick, index, std::llround(std::floor(exact)) - player.score);
    player.scoreFraction = exact - std::floor(exact);
}

/// The member of the view in which a rule's value of `quantity` is kept. `AnyView` may be const.
template <class AnyView>
auto &partOf(AnyView &view, Quantity quantity)
{
    if (quantity == Quantity::ViewZoom)
        return view.scale;
    return quantity == Quantity::ViewX ? view.x : view.y;
}

double readView(const WorldView &view, Quantity quantity)
{
    const double following =
        quantity == Quantity::ViewZoom ? 1 / view.now.zoom : view.now.centre[quantity == Quantity::ViewX ? 0 : 1];
    return partOf(view, quantity).value_or(following);
}

void writeHealth(Tick &tick, const Doom &victim, std::optional<double> wanted)
{
    Body &body = tick.world.bodies[victim.body];
    const double health = std::min(wanted.value_or(body.fullHealth), limits::value);
    // Health that a spawn gives to a new body is its full health, and does not count as damage.
    if (tick.isNew(body) && health > 0) {
        body.health = body.fullHealth = health;
        body.own.add(Property::Health);
    }
    setHealth(tick, victim, health);
}

void writeProperty(Tick &tick, Body &body, QuantityRef ref, std::optional<double> value)
{
    const PropertySet before = body.active;
    if (value) {
        setRuleValue(body, ref, ref.quantity == Quantity::Shape ? *value : fitted(*value, infoOf(ref.property())),
                     tick.config);
    } else {
        dropRuleValue(body, ref, tick.config);
        followPlayer(body, {tick.config, tick.world.players[body.owner]});
    }
    tick.world.inUse = tick.world.inUse | body.active;
    tick.census.noteChange(body, before);
    // Walls now treat the body differently, so the sweep of the rest of its move is no longer valid.
    constexpr PropertySet freedom{Property::Fixed, Property::Kinematic, Property::Along};
    if ((before & freedom) != (body.active & freedom))
        haltAtTheContact(tick, body);
    if (ref.quantity == Quantity::Shape || ref.property() == Property::Size ||
        before.has(Property::BodyText) != body.has(Property::BodyText))
        tick.census.noteJump();
}

} // namespace

VariableKey keyOf(const Variable &variable, const Tick &tick)
{
    const auto [quantity, index] = variable.ref;
    VariableKey key{quantity, index, variable.holder};
    if (variable.ref.holder() == Holder::Body)
        key.holder = static_cast<std::uint32_t>(tick.world.bodies[variable.holder].id);
    if (isACounter(quantity)) {
        const CounterRow &row = tick.config.kinds().counters()[index];
        key.index = static_cast<std::size_t>(row.id);
        key.holder = row.per == Per::Game ? 0 : key.holder;
    }
    return key;
}

std::optional<Variable> variableOf(const VariableKey &key, const Tick &tick)
{
    Variable variable{{key.quantity, key.index}, key.holder};
    if (isACounter(key.quantity)) {
        const std::span<const CounterRow> rows = tick.config.kinds().counters();
        const auto row = std::ranges::find(rows, static_cast<CounterId>(key.index), &CounterRow::id);
        if (row == rows.end() || (row->per == Per::Body) != (key.quantity == Quantity::BodyCounter))
            return {};
        variable.ref.index = static_cast<std::size_t>(row - rows.begin());
    }
    if (variable.ref.holder() != Holder::Body)
        return variable;
    const Body *body = tick.world.find(static_cast<BodyId>(key.holder));
    return body ? std::optional(Variable{variable.ref, tick.world.indexOf(*body)}) : std::nullopt;
}

double quantityOf(const Body &body, QuantityRef ref, const Tick &tick)
{
    switch (ref.quantity) {
    case Quantity::Health:
        return body.doomed ? 0 : body.health;
    case Quantity::Speed:
        return length(body.velocity);
    case Quantity::Heading:
        return headingOf(body, tick);
    case Quantity::Angle:
        return signedAngle(tick.angleOf(body));
    case Quantity::Age:
        return toSeconds(body.age);
    case Quantity::Tilt:
        return std::abs(turnBetween(0, tick.angleOf(body)));
    case Quantity::State:
        return body.state;
    case Quantity::Shape:
        return nameCode(tick.config.figureOf(body).shape->name);
    case Quantity::Property:
        return propertyOf(body, ref.property(), tick.config);
    case Quantity::BodyCounter:
        return tick.config.kinds().counters()[ref.index].valueIn(body);
    case Quantity::X:
        return tick.placeOf(body).x;
    case Quantity::Y:
        return tick.placeOf(body).y;
    default:
        return ref.quantity == Quantity::Vx ? body.velocity.x : body.velocity.y;
    }
}

double read(const Tick &tick, const Variable &variable)
{
    const World &world = tick.world;
    const auto [quantity, index] = variable.ref;
    // A change starts from the health that a doomed body had, although formulas read that health as 0.
    if (quantity == Quantity::Health)
        return world.bodies[variable.holder].health;
    if (variable.ref.holder() == Holder::Body)
        return quantityOf(world.bodies[variable.holder], variable.ref, tick);
    const PlayerState &player = world.players[variable.holder];
    switch (quantity) {
    case Quantity::Score:
        return roundedSum(static_cast<double>(player.score), player.scoreFraction);
    case Quantity::Lives:
        return player.lives;
    case Quantity::GodMode:
        return toSeconds(player.godTicks);
    case Quantity::Counter:
        return world.counters[index]
            .values[tick.config.kinds().counters()[index].per == Per::Game ? 0 : variable.holder];
    case Quantity::Setting:
        return PlayerSettings{tick.config, player}.number(SettingKey(index));
    default:
        return readView(world.progress.view.value_or(WorldView()), quantity);
    }
}

std::optional<double> valueToRestore(const Tick &tick, const Variable &variable)
{
    const World &world = tick.world;
    const Quantity quantity = variable.ref.quantity;
    if (quantity == Quantity::Health || !variable.ref.canBeUnset())
        return read(tick, variable);
    if (quantity == Quantity::Setting)
        return world.players[variable.holder].setting(SettingKey(variable.ref.index));
    if (variable.ref.holder() == Holder::Game)
        return world.progress.view ? partOf(*world.progress.view, quantity) : std::nullopt;
    const Body &body = world.bodies[variable.holder];
    const RuleValue *set = body.details ? body.details->findRuleValue(variable.ref) : nullptr;
    return set ? std::optional(set->value) : std::nullopt;
}

double sumOf(const Tick &tick, const Variable &variable, double amount)
{
    const Quantity quantity = variable.ref.quantity;
    if (!isMotion(quantity))
        return roundedSum(read(tick, variable), amount);
    const double sum = quantityOf(tick.world.bodies[variable.holder], variable.ref, tick) + amount;
    // Braking stops a body, and does not turn it round.
    return quantity == Quantity::Speed ? std::max(sum, 0.0) : sum;
}

void write(Tick &tick, const Variable &variable, std::optional<double> wanted, std::optional<std::size_t> scorer)
{
    World &world = tick.world;
    const auto [quantity, index] = variable.ref;
    const double value = std::clamp(wanted.value_or(0), -limits::value, limits::value);
    if (isMotion(quantity))
        return setMotion(tick, world.bodies[variable.holder], quantity, value);
    switch (quantity) {
    case Quantity::Score:
        return writeScore(tick, variable.holder, value);
    case Quantity::Lives:
        return setLives(tick, variable.holder, value);
    case Quantity::GodMode:
        world.players[variable.holder].godTicks = toTicks(std::clamp(value, 0.0, limits::seconds));
        return;
    case Quantity::Health:
        return writeHealth(tick, {variable.holder, nobody, scorer}, wanted);
    case Quantity::State:
        return enterState(tick, variable.holder, static_cast<NameCode>(value));
    case Quantity::Property:
    case Quantity::Shape:
        return writeProperty(tick, world.bodies[variable.holder], variable.ref, wanted);
    case Quantity::Counter:
    case Quantity::BodyCounter:
        return setCounter(world, tick.config.kinds(), index, variable.holder, value);
    case Quantity::Setting:
        world.followed = {};
        return writeSetting(world.players[variable.holder], index, wanted);
    default:
        if (const Range &range = infoOf(quantity).range; world.progress.view)
            partOf(*world.progress.view, quantity) =
                wanted ? std::optional(std::clamp(value, range.min, range.max)) : std::nullopt;
    }
}

} // namespace sw
