#include "editor/kinds/RuleWatch.h"

#include "engine/math/Ticks.h"

namespace sw {
namespace {

constexpr double glowSeconds = 0.7;

} // namespace

std::optional<RuleKey> RuleWatch::follow(const World &world, const Events &events)
{
    m_tick = world.tick;
    m_counters = world.counters;
    m_players = world.players.size();
    std::optional<RuleKey> pausing;
    for (const RuleReport &report : events.rules.reports()) {
        Record &record = m_records[report.rule];
        record.last = report;
        if (report.outcome != RuleReport::Outcome::Fired)
            continue;
        record.lastFiring = m_tick;
        if (pauses(report.rule))
            pausing = report.rule;
    }
    return pausing;
}

void RuleWatch::restart(const Timeline &timeline)
{
    m_records.clear();
    const History &history = timeline.history();
    for (std::int64_t tick = history.begin(); tick < std::min(timeline.world().tick, history.end()); ++tick) {
        for (const RuleKey &rule : history.entryAt(tick).fired)
            m_records[rule] = {tick + 1, RuleReport{rule}};
    }
    follow(timeline.world(), timeline.lastTick().events);
}

RuleWatch::Record RuleWatch::recordOf(const RuleKey &rule) const
{
    const auto found = m_records.find(rule);
    return found == m_records.end() ? Record() : found->second;
}

double RuleWatch::glowOf(const Record &record) const
{
    return !record.lastFiring ? 0 : std::max(1 - toSeconds(m_tick - *record.lastFiring) / glowSeconds, 0.0);
}

std::vector<double> RuleWatch::valuesOf(const Counter &counter) const
{
    const auto found = std::ranges::find(m_counters, counter.id, &CounterValue::id);
    if (found == m_counters.end())
        return {};
    const std::size_t count = counter.values.choice<Per>(Property::Per) == Per::Game ? 1 : m_players;
    return {found->values.begin(), found->values.begin() + count};
}

void RuleWatch::setPauses(const RuleKey &rule, bool on)
{
    if (on)
        m_pausing.insert(rule);
    else
        m_pausing.erase(rule);
    Q_EMIT marksChanged();
}

void RuleWatch::select(const std::optional<RuleKey> &rule)
{
    if (std::exchange(m_selected, rule) != rule)
        Q_EMIT marksChanged();
}

void RuleWatch::stopWatching()
{
    m_pausing.clear();
    select({});
}

} // namespace sw
