#include "engine/arcade/rules/Variables.h"

#include "engine/arcade/Destruction.h"
#include "engine/arcade/Lives.h"

namespace sw {
namespace {

using SetSetting = std::pair<std::size_t, double>;

/// Rounded to nine places, so that taking 0.1 from 1 ten times leaves 0.
double roundedSum(double a, double b)
{
    const double sum = a + b;
    return std::abs(sum) < 1e6 ? std::round(sum * 1e9) / 1e9 + 0.0 : sum;
}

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
        return roundedSum(static_cast<double>(player.score), player.scoreFraction);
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
    const ValueInfo &info = settingTable[index];
    const double cut = std::clamp(*value, info.range.min, info.range.max);
    player.settings.emplace_back(index, info.type == ValueType::Number ? cut : std::round(cut));
}

void writeScore(Tick &tick, std::size_t index, double value)
{
    PlayerState &player = tick.world.players[index];
    const double exact = tick.world.revision >= revision::scoreHasFractions ? std::max(value, 0.0) : std::round(value);
    award(tick, index, std::llround(std::floor(exact)) - player.score);
    player.scoreFraction = exact - std::floor(exact);
}

void write(Tick &tick, const Variable &variable, std::optional<double> wanted, std::optional<std::size_t> scorer)
{
    World &world = tick.world;
    const double value = std::clamp(wanted.value_or(0), -limits::value, limits::value);
    switch (variable.quantity) {
    case Quantity::Score:
        writeScore(tick, variable.holder, value);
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
        world.followed = {};
    }
}

/// Goes back to the timed `set` that this one covered. Returns that one's value.
std::optional<double> uncover(Timer &timer)
{
    const Timer::Covered older = timer.covered.back();
    timer.covered.pop_back();
    timer.from = older.from;
    timer.until = older.until;
    return older.value;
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
    case Quantity::Impact:
        // An older revision has none. The upgrade wrote this word where its rules read the speed.
        return context.impact.value_or(length(body().velocity));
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
    write(tick, variable, roundedSum(read(tick.world, variable).value_or(0), amount), player);
}

void set(Tick &tick, const Variable &variable, std::optional<double> value, std::optional<int> ticks,
         std::size_t player)
{
    World &world = tick.world;
    if (ticks) {
        Timer &timer = world.timers.try_emplace(variable, Timer{.before = read(world, variable)}).first->second;
        const std::int64_t until = world.tick + *ticks;
        std::erase_if(timer.covered, [until](const Timer::Covered &covered) { return covered.until <= until; });
        if (world.revision >= revision::timersNest && timer.until > until)
            timer.covered.push_back({timer.from, timer.until, read(world, variable)});
        timer.from = world.tick;
        timer.until = until;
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
    std::vector<std::pair<Variable, std::optional<double>>> due;
    for (auto entry = world.timers.begin(); entry != world.timers.end();) {
        auto &[variable, timer] = *entry;
        bool ends = false;
        if (variable.quantity == Quantity::Health && !read(world, variable)) {
            // Drop a timer whose body is gone, or timers would pile up. A ship in hyperspace will be back for its own.
            ends = !anyIsAway;
        } else if (timer.until <= world.tick) {
            ends = timer.covered.empty();
            due.emplace_back(variable, ends ? timer.before : uncover(timer));
        }
        entry = ends ? world.timers.erase(entry) : std::next(entry);
    }
    for (const auto &[variable, value] : due)
        write(tick, variable, value, {});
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
    if (!world.players[player].settings.empty())
        world.followed = {};
    world.players[player].settings.clear();
}

} // namespace sw
