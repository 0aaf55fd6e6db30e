#include "engine/arcade/rules/Counters.h"

namespace sw {

void setCounter(World &world, const KindTable &kinds, std::size_t index, std::uint32_t holder, double value)
{
    const CounterRow &row = kinds.counters()[index];
    value = std::clamp(value, row.least, row.most);
    if (row.per != Per::Body) {
        // The counters of the world and of the project are in the same order.
        world.counters[index].values[row.per == Per::Game ? 0 : holder] = value;
        return;
    }
    std::vector<BodyCounter> &own = world.bodies[holder].details.edit().counters;
    if (const auto found = std::ranges::find(own, row.id, &BodyCounter::id); found != own.end())
        found->value = value;
    else
        own.push_back({row.id, value});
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
        const VariableKey key{Quantity::Counter, static_cast<std::size_t>(row.id), holder};
        world.timers.erase(key);
        world.transitions.erase(key);
    }
}

} // namespace sw
