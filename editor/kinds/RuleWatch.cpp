#include "editor/kinds/RuleWatch.h"

#include "engine/arcade/rules/Probe.h"
#include "engine/math/Ticks.h"

namespace sw {
namespace {

constexpr double glowSeconds = 0.7;

} // namespace

std::optional<RuleKey> RuleWatch::follow(const World &world, const Events &events)
{
    m_world = &world;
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
    m_timeline = &timeline;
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
    if (found == m_counters.end() || counter.values.choice<Per>(Property::Per) == Per::Body)
        return {};
    const std::size_t count = counter.values.choice<Per>(Property::Per) == Per::Game ? 1 : m_players;
    return {found->values.begin(), found->values.begin() + count};
}

const Body *RuleWatch::followedBody(Kind kind) const
{
    if (!m_world)
        return nullptr;
    if (const Body *chosen = m_world->find(m_chosenBody); chosen && chosen->kind == kind)
        return chosen;
    const auto oldest = std::ranges::find(m_world->bodies, kind, &Body::kind);
    return oldest == m_world->bodies.end() ? nullptr : &*oldest;
}

std::optional<double> RuleWatch::valueNow(const Formula &formula, const RuleOwner &owner,
                                          const GameConfig &config) const
{
    if (!m_world)
        return {};
    const Body *body = std::holds_alternative<Kind>(owner) ? followedBody(std::get<Kind>(owner)) : nullptr;
    const std::int64_t last = m_world->tick - 1;
    const bool wasRecorded = m_timeline && last >= m_timeline->history().begin() && last < m_timeline->history().end();
    return probe(formula, body ? body->id : BodyId::None, *m_world, config,
                 wasRecorded ? m_timeline->history().entryAt(last).inputs : Inputs());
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
    m_chosenBody = BodyId::None;
    select({});
}

} // namespace sw
