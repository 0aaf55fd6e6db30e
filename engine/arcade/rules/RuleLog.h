// What each rule did in one tick, for the editor and the timeline. Nothing in the game depends on it.
#pragma once

#include "engine/content/Level.h"
#include "engine/content/formulas/Who.h"

#include <array>

namespace sw {

struct RuleReport {
    /// A later one replaces an earlier one, where several bodies run the rule in one tick.
    enum class Outcome { Skipped, Refused, MissedChance, Fired };

    /// The two sides of a term that was not as the condition needed it.
    struct Reading {
        std::size_t term = 0; ///< As `termsOf` counts them.
        double value = 0;
        double bound = 0;
    };

    RuleKey rule;
    Outcome outcome = Outcome::Fired;

    std::size_t condition = 0; ///< The first that failed, as `conjunctsOf` counts them.
    std::size_t readingCount = 0;
    std::array<Reading, 4> readings{}; ///< More than these would not be read.

    Who missing; ///< The body for lack of which it was skipped.
};

class RuleLog
{
public:
    /// One for each rule that was triggered.
    std::span<const RuleReport> reports() const { return m_reports; }

    /// `number` is the rule's own among those that run in the level, counted from 0.
    void add(std::size_t number, const RuleReport &report)
    {
        if (number >= m_places.size())
            m_places.resize(number + 1, none);
        std::size_t &place = m_places[number];
        if (place == none) {
            place = m_reports.size();
            m_reports.push_back(report);
        } else if (report.outcome > m_reports[place].outcome) {
            m_reports[place] = report;
        }
    }

    /// Whether `add` would keep a report with this outcome. It saves making one where thousands of bodies report alike.
    bool wants(std::size_t number, RuleReport::Outcome outcome) const
    {
        return number >= m_places.size() || m_places[number] == none || m_reports[m_places[number]].outcome < outcome;
    }

    void add(std::size_t number, const RuleKey &rule, RuleReport::Outcome outcome)
    {
        if (wants(number, outcome))
            add(number, {rule, outcome});
    }

    void clear()
    {
        m_reports.clear();
        m_places.clear();
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    std::vector<RuleReport> m_reports;
    std::vector<std::size_t> m_places; ///< In the reports, by number.
};

} // namespace sw
