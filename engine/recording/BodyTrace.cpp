#include "engine/recording/BodyTrace.h"

namespace sw {
namespace {

/// The budget steps that replaying a tick costs, in addition to one step for each body.
constexpr std::int64_t stepsForATick = 20;

template <class Key, class What>
std::optional<BodyTrace::Dated<What>> latestIn(const std::map<Key, std::map<std::int64_t, What>> &log, const Key &key,
                                               std::int64_t now)
{
    const auto entries = log.find(key);
    if (entries == log.end())
        return {};
    const auto after = entries->second.upper_bound(now);
    if (after == entries->second.begin())
        return {};
    return BodyTrace::Dated<What>{std::prev(after)->first, std::prev(after)->second};
}

} // namespace

void BodyTrace::play(World &world, const History &history, Budget &budget)
{
    const Body *before = world.find(m_body);
    const NameCode state = before ? before->state : noName;
    const History::Entry &entry = history.entryAt(world.tick);
    Tracer tracer{m_body};
    m_workspace.events.tracer = &tracer;
    step(world, m_configs.of(entry.project), entry.inputs, m_workspace);
    m_workspace.events.tracer = nullptr;
    budget.spend(stepsForATick + std::ssize(world.bodies));

    for (const Tracer::Write &write : tracer.writes)
        m_writes[write.variable][world.tick] = write.rule;
    for (const RuleReport &report : tracer.reports) {
        // After firing, a `when` rule checks its conditions again and may report a refusal. That must not replace the
        // report of the firing.
        RuleReport &kept = m_reports[report.rule].try_emplace(world.tick, report).first->second;
        if (report.outcome > kept.outcome)
            kept = report;
        if (report.outcome == RuleReport::Outcome::Fired)
            m_firings[report.rule][world.tick] = report;
    }
    if (const Body *after = world.find(m_body); after && state != noName && after->state != state)
        m_states[world.tick] = after->state;
}

void BodyTrace::playOn(const History &history, std::int64_t until, Budget &budget)
{
    while (m_end < until && !budget.isSpent()) {
        if (!m_ahead)
            m_ahead = history.worldAt(m_end);
        play(*m_ahead, history, budget);
        m_end = m_ahead->tick;
    }
}

void BodyTrace::playEarlier(const History &history, Budget &budget)
{
    while (!budget.isSpent() && (m_behind || (!m_hasReachedItsStart && m_begin > history.begin()))) {
        if (!m_behind) {
            m_nextBegin = m_begin - 1 - (m_begin - 1 - history.begin()) % History::keyframeTicks;
            m_behind = history.worldAt(m_nextBegin);
            m_hasReachedItsStart = m_behind->lastId < m_body;
        }
        play(*m_behind, history, budget);
        if (m_behind->tick == m_begin) {
            m_begin = m_nextBegin;
            m_behind.reset();
        }
    }
}

void BodyTrace::forgetBefore(std::int64_t tick)
{
    const auto trim = [tick](auto &log) {
        for (auto &[key, entries] : log)
            entries.erase(entries.begin(), entries.lower_bound(tick));
    };
    trim(m_writes);
    trim(m_reports);
    trim(m_firings);
    m_states.erase(m_states.begin(), m_states.lower_bound(tick));
}

void BodyTrace::extend(const History &history, std::int64_t now, Budget budget)
{
    if (m_end < history.begin() || m_end > history.end())
        *this = BodyTrace(m_body, std::clamp(now, history.begin(), history.end()));
    if (m_behind && m_behind->tick < history.begin()) {
        m_behind.reset();
        m_hasReachedItsStart = false;
    }
    forgetBefore(history.begin());
    playOn(history, std::min(now, history.end()), budget);
    playEarlier(history, budget);
    playOn(history, history.end(), budget);
}

bool BodyTrace::isComplete(const History &history, std::int64_t now) const
{
    return !m_behind && (m_hasReachedItsStart || m_begin <= history.begin()) && m_end >= std::min(now, history.end());
}

auto BodyTrace::lastWrite(Quantity quantity, std::size_t index, std::int64_t now) const -> std::optional<Dated<RuleKey>>
{
    return latestIn(m_writes, {quantity, index, static_cast<std::uint32_t>(m_body)}, now);
}

auto BodyTrace::lastReport(const RuleKey &rule, std::int64_t now) const -> std::optional<Dated<RuleReport>>
{
    return latestIn(m_reports, rule, now);
}

auto BodyTrace::lastFiring(const RuleKey &rule, std::int64_t now) const -> std::optional<Dated<RuleReport>>
{
    return latestIn(m_firings, rule, now);
}

} // namespace sw
