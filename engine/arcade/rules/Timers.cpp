#include "engine/arcade/rules/Timers.h"

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {
namespace {

/// The limit for the whole world. Beyond it, a timed `set` never ends.
constexpr std::size_t mostTimers = 4 * limits::bodies;

/// Goes back to the older timed `set` that this timer covered, and returns the older one's value.
std::optional<double> uncover(Timer &timer)
{
    const Timer::Covered older = timer.covered.back();
    timer.covered.pop_back();
    timer.from = older.from;
    timer.until = older.until;
    timer.label = older.label;
    return older.value;
}

} // namespace

void startTimer(Tick &tick, const Variable &variable, int ticks, CopyOnWrite<TimerLabel> label)
{
    constexpr std::size_t mostCovered = 64;
    World &world = tick.world;
    const VariableKey key = keyOf(variable, tick);
    if (world.timers.size() >= mostTimers && !world.timers.contains(key)) {
        tick.hasTooManyRules = true;
        return;
    }
    const std::optional<double> now = valueToRestore(tick, variable);
    Timer &timer = world.timers.try_emplace(key, Timer{.before = now}).first->second;
    const std::int64_t until = world.tick + ticks;
    std::erase_if(timer.covered, [until](const Timer::Covered &covered) { return covered.until <= until; });
    if (world.revision >= revision::timersNest && timer.until > until && timer.covered.size() < mostCovered)
        timer.covered.push_back({timer.from, timer.until, now, timer.label});
    timer.from = world.tick;
    timer.until = until;
    timer.label = std::move(label);
}

void expireTimers(Tick &tick)
{
    World &world = tick.world;
    if (world.timers.empty())
        return;
    const bool anyIsAway = std::ranges::count(world.players, ShipState::InHyperspace, &PlayerState::state) > 0;
    // Collect the due timers first, because writing a value may end other timers, as when a ship is lost.
    std::vector<std::pair<VariableKey, std::optional<double>>> due;
    for (auto entry = world.timers.begin(); entry != world.timers.end();) {
        auto &[key, timer] = *entry;
        bool ends = false;
        if (infoOf(key.quantity).holder == Holder::Body && !world.find(static_cast<BodyId>(key.holder))) {
            // Drop a timer whose body is gone, or timers would pile up. Keep it while a ship is in hyperspace, since
            // the body may come back.
            ends = !anyIsAway;
        } else if (timer.until <= world.tick) {
            ends = timer.covered.empty();
            due.emplace_back(key, ends ? timer.before : uncover(timer));
        }
        entry = ends ? world.timers.erase(entry) : std::next(entry);
    }
    for (const auto &[key, value] : due) {
        world.transitions.erase(key);
        if (const std::optional<Variable> variable = variableOf(key, tick))
            write(tick, *variable, value, {});
    }
    finishEffects(tick);
}

void resetSettings(World &world, std::size_t player)
{
    const auto isOfASetting = [player](const auto &entry) {
        return entry.first.quantity == Quantity::Setting && entry.first.holder == player;
    };
    std::erase_if(world.timers, isOfASetting);
    std::erase_if(world.transitions, isOfASetting);
    if (!world.players[player].settings.empty())
        world.followed = {};
    world.players[player].settings.clear();
}

} // namespace sw
