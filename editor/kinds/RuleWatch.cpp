#include "editor/kinds/RuleWatch.h"

#include "engine/arcade/rules/Probe.h"
#include "engine/math/Ticks.h"

namespace sw {
namespace {

constexpr double glowSeconds = 0.7;

/// The budget for tracing in one frame, which takes a few milliseconds. Each body costs one step per tick.
constexpr std::int64_t tracingSteps = 20'000;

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
    m_changedAt.clear();
    m_timeline = &timeline;
    const History &history = timeline.history();
    for (std::int64_t tick = history.begin(); tick < std::min(timeline.world().tick, history.end()); ++tick) {
        for (const RuleKey &rule : history.entryAt(tick).fired)
            m_records[rule] = {tick + 1, RuleReport{rule}};
    }
    follow(timeline.world(), timeline.lastTick().events);
}

void RuleWatch::followCut()
{
    stopTracing();
    if (m_world && m_chosenBody > m_world->lastId)
        chooseBody(BodyId::None);
}

void RuleWatch::forget(const RuleKey &rule)
{
    m_records.erase(rule);
    m_changedAt[rule] = m_tick;
}

RuleWatch::Record RuleWatch::recordOf(const RuleKey &rule) const
{
    if (m_trace && m_trace->body() == m_chosenBody && rule.owner == RuleOwner(m_chosenKind)) {
        const auto report = m_trace->lastReport(rule, m_tick);
        const auto firing = m_trace->lastFiring(rule, m_tick);
        if (!report || (m_changedAt.contains(rule) && report->tick <= m_changedAt.at(rule)))
            return {};
        return {firing ? std::optional(firing->tick) : std::nullopt, report->what};
    }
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

void RuleWatch::chooseBody(BodyId id)
{
    const Body *body = m_world ? m_world->find(id) : nullptr;
    m_chosenBody = body ? id : BodyId::None;
    m_chosenKind = body ? body->kind : usualKind::player;
    stopTracing();
    Q_EMIT bodyChosen();
}

bool RuleWatch::chooseNextBody(Kind kind)
{
    const Body *followed = followedBody(kind);
    if (!followed)
        return false;
    const auto isOfTheKind = [kind](const Body &body) { return body.kind == kind; };
    const auto isLater = [&](const Body &body) { return isOfTheKind(body) && body.id > m_chosenBody; };
    const auto next = std::ranges::find_if(m_world->bodies, isLater);
    const bool goesOn = followed->id == m_chosenBody && next != m_world->bodies.end();
    chooseBody(goesOn ? next->id : std::ranges::find_if(m_world->bodies, isOfTheKind)->id);
    return true;
}

void RuleWatch::traceFurther(std::optional<Kind> openKind)
{
    const Body *followed = openKind ? followedBody(*openKind) : nullptr;
    BodyId wanted = m_chosenBody;
    if (wanted == BodyId::None && followed && followed->state != noName)
        wanted = followed->id;
    if (m_trace && m_trace->body() != wanted)
        stopTracing();
    if (wanted == BodyId::None || !m_timeline)
        return;
    const History &history = m_timeline->history();
    if (!m_trace)
        m_trace.emplace(wanted, std::clamp(m_tick, history.begin(), history.end()));
    const std::size_t before = m_trace->stateChanges().size();
    m_trace->extend(history, m_tick, Budget(tracingSteps));
    if (m_trace->stateChanges().size() != before)
        Q_EMIT statesChanged();
}

void RuleWatch::stopTracing()
{
    m_trace.reset();
    Q_EMIT statesChanged();
}

bool RuleWatch::isTraced() const
{
    return !m_trace || m_trace->isComplete(m_timeline->history(), m_tick);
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
    chooseBody(BodyId::None);
    select({});
}

} // namespace sw
