#include "engine/arcade/rules/Variables.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Lives.h"

namespace sw {
namespace {

using SetSetting = std::pair<std::size_t, double>;

/// None for a setting that has the project's value, and for what no longer exists.
std::optional<double> read(const World &world, const Variable &variable)
{
    if (variable.quantity == Quantity::Health) {
        const Body *body = world.find(static_cast<BodyId>(variable.holder));
        return body ? std::optional(body->health) : std::nullopt;
    }
    const PlayerState &player = world.players[variable.holder];
    switch (variable.quantity) {
    case Quantity::Score:
        return static_cast<double>(player.score);
    case Quantity::Lives:
        return player.lives;
    case Quantity::GodMode:
        return toSeconds(player.godTicks);
    case Quantity::Counter: {
        const CounterValue *counter = world.findCounter(static_cast<CounterId>(variable.index));
        return counter ? std::optional(counter->values[variable.holder]) : std::nullopt;
    }
    default:
        const auto set = std::ranges::find(player.settings, variable.index, &SetSetting::first);
        return set == player.settings.end() ? std::nullopt : std::optional(set->second);
    }
}

void writeSetting(PlayerState &player, std::size_t index, std::optional<double> value)
{
    std::erase_if(player.settings, [index](const SetSetting &set) { return set.first == index; });
    if (!value)
        return;
    const SettingInfo &info = settingTable[index];
    const double cut = std::clamp(*value, info.range.min, info.range.max);
    player.settings.emplace_back(index, info.type == SettingType::Number ? cut : std::round(cut));
}

void write(Tick &tick, const Variable &variable, std::optional<double> wanted, std::optional<std::size_t> scorer)
{
    World &world = tick.world;
    const double value = std::clamp(wanted.value_or(0), -limits::value, limits::value);
    switch (variable.quantity) {
    case Quantity::Score:
        award(tick, variable.holder, std::llround(value) - world.players[variable.holder].score);
        break;
    case Quantity::Lives:
        setLives(tick, variable.holder, value);
        break;
    case Quantity::GodMode:
        world.players[variable.holder].godTicks = toTicks(std::clamp(value, 0.0, limits::seconds));
        break;
    case Quantity::Health:
        if (const Body *body = world.find(static_cast<BodyId>(variable.holder)))
            setHealth(tick, {world.indexOf(*body), nobody, scorer}, value);
        break;
    case Quantity::Counter:
        // The counters of the world and of the project are in the same order.
        if (const CounterValue *counter = world.findCounter(static_cast<CounterId>(variable.index))) {
            const auto place = counter - world.counters.data();
            const CounterRow &row = tick.config.kinds().counters()[place];
            world.counters[place].values[variable.holder] = std::clamp(value, row.least, row.most);
        }
        break;
    default:
        writeSetting(world.players[variable.holder], variable.index, wanted);
    }
}

} // namespace

double valueOf(Tick &tick, QuantityRef quantity, const RuleContext &context)
{
    World &world = tick.world;
    const auto body = [&]() -> const Body & { return world.bodies[context.body]; };
    switch (quantity.quantity) {
    case Quantity::Health:
        return body().doomed ? 0 : body().health;
    case Quantity::Special: {
        const Input &input = tick.inputs[context.player(world)];
        return input.special || input.holdSpecial ? 1 : 0;
    }
    case Quantity::Speed:
        return length(body().velocity);
    case Quantity::Tilt:
        return std::abs(turnBetween(0, tick.asNow(context.body).angle));
    case Quantity::Time:
        return toSeconds(tick.levelTicks);
    case Quantity::Count:
        return tick.census.count(quantity.index);
    case Quantity::Distance: {
        const Field field = tick.config.field();
        return std::sqrt(tick.census.nearest(quantity.index, body().position, body().id, field).distanceSquared);
    }
    default:
        return read(world, variableOf(tick, quantity, context.player(world))).value_or(0);
    }
}

double draw(Tick &tick, const Amount &amount, const RuleContext &context)
{
    if (amount.quantity)
        return std::min(valueOf(tick, *amount.quantity, context), limits::value);
    return amount.least == amount.most ? amount.least : tick.world.random.between(amount.least, amount.most);
}

Variable variableOf(const Tick &tick, QuantityRef quantity, std::size_t player)
{
    if (quantity.quantity != Quantity::Counter)
        return {quantity.quantity, quantity.index, static_cast<std::uint32_t>(player)};
    const CounterRow &row = tick.config.kinds().counters()[quantity.index];
    return {Quantity::Counter, static_cast<std::size_t>(row.id),
            static_cast<std::uint32_t>(row.per == Per::Game ? 0 : player)};
}

void add(Tick &tick, const Variable &variable, double amount, std::size_t player)
{
    // Rounded to nine places, so that taking 0.1 from 1 ten times leaves 0.
    const double sum = read(tick.world, variable).value_or(0) + amount;
    write(tick, variable, std::abs(sum) < 1e6 ? std::round(sum * 1e9) / 1e9 + 0.0 : sum, player);
}

void set(Tick &tick, const Variable &variable, std::optional<double> value, std::optional<int> ticks,
         std::size_t player)
{
    World &world = tick.world;
    if (ticks) {
        Timer &timer = world.timers.try_emplace(variable, Timer{.before = read(world, variable)}).first->second;
        timer.from = world.tick;
        timer.until = world.tick + *ticks;
    } else {
        world.timers.erase(variable);
    }
    write(tick, variable, value, player);
}

void expireTimers(Tick &tick)
{
    World &world = tick.world;
    const bool anyIsAway = std::ranges::count(world.players, ShipState::InHyperspace, &PlayerState::state) > 0;
    // Writing may end other timers, as when a ship is lost.
    std::vector<std::pair<Variable, Timer>> due;
    std::erase_if(world.timers, [&](const auto &entry) {
        const auto &[variable, timer] = entry;
        // That of a body that is gone must not pile up. That of a ship in hyperspace waits for its return.
        if (variable.quantity == Quantity::Health && !read(world, variable))
            return !anyIsAway;
        if (timer.until <= world.tick)
            due.push_back(entry);
        return timer.until <= world.tick;
    });
    for (const auto &[variable, timer] : due)
        write(tick, variable, timer.before, {});
    destroyTheDoomed(tick);
}

void followCounters(World &world, const KindTable &kinds)
{
    const std::span<const CounterRow> rows = kinds.counters();
    if (!std::ranges::equal(world.counters, rows, {}, &CounterValue::id, &CounterRow::id)) {
        std::vector<CounterValue> counters;
        for (const CounterRow &row : rows) {
            const CounterValue *kept = world.findCounter(row.id);
            counters.push_back(kept ? *kept : CounterValue{row.id, {row.start, row.start}});
        }
        world.counters = std::move(counters);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (double &value : world.counters[i].values)
            value = std::clamp(value, rows[i].least, rows[i].most);
    }
}

void resetCounters(World &world, const KindTable &kinds, std::size_t player, Reset occasion)
{
    for (std::size_t i = 0; i < world.counters.size(); ++i) {
        const CounterRow &row = kinds.counters()[i];
        if (row.reset < occasion)
            continue;
        const auto holder = static_cast<std::uint32_t>(row.per == Per::Game ? 0 : player);
        world.counters[i].values[holder] = row.start;
        world.timers.erase({Quantity::Counter, static_cast<std::size_t>(row.id), holder});
    }
}

void resetSettings(World &world, std::size_t player)
{
    std::erase_if(world.timers, [player](const auto &entry) {
        return entry.first.quantity == Quantity::Setting && entry.first.holder == player;
    });
    world.players[player].settings.clear();
}

} // namespace sw
