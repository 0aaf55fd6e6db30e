// What each rule did in one tick, for the editor and the timeline. Nothing in the game depends on it.
#pragma once

#include "engine/content/Level.h"

namespace sw {

struct RuleReport {
    /// A later one replaces an earlier one, where several bodies run the rule in one tick.
    enum class Outcome { Refused, MissedChance, Fired };

    RuleKey rule;
    Outcome outcome = Outcome::Fired;

    // Of the first condition that failed.
    std::size_t condition = 0;
    double value = 0;
    double bound = 0;
};

class RuleLog
{
public:
    /// One for each rule that was triggered.
    std::span<const RuleReport> reports() const { return m_reports; }

    /// `number` is the rule's own among those that run in the level, counted from 0.
    void add(std::size_t number, const RuleReport &report)
    {
        m_places.resize(std::max(m_places.size(), number + 1));
        std::size_t &place = m_places[number];
        if (place >= m_reports.size() || m_reports[place].rule != report.rule) {
            place = m_reports.size();
            m_reports.push_back(report);
        } else if (report.outcome > m_reports[place].outcome) {
            m_reports[place] = report;
        }
    }

    void clear() { m_reports.clear(); }

private:
    std::vector<RuleReport> m_reports;
    std::vector<std::size_t> m_places; ///< In the reports, by number. One that is stale points to another rule's.
};

} // namespace sw
