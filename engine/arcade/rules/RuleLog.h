// What each rule did in one tick, for the editor and the timeline. Nothing in the game depends on it.
#pragma once

#include "engine/content/Level.h"
#include "engine/content/formulas/Who.h"

#include <array>

namespace sw {

struct RuleReport {
    /// When several bodies run the rule in one tick, the log keeps the outcome that comes latest in this list.
    enum class Outcome { Skipped, Refused, MissedChance, Fired };

    /// The values on the two sides of a term that made the condition fail.
    struct Reading {
        std::size_t term = 0; ///< The term's index in the result of `termsOf`.
        double value = 0;
        double bound = 0;
    };

    RuleKey rule;
    Outcome outcome = Outcome::Fired;

    std::size_t condition = 0; ///< The first condition that failed, as an index in the result of `conjunctsOf`.
    std::size_t readingCount = 0;
    std::array<Reading, 4> readings{}; ///< A longer explanation would be too much to read.

    Who missing; ///< The missing body that caused the rule to be skipped.
};

class RuleLog
{
public:
    /// One report for each rule that was triggered.
    std::span<const RuleReport> reports() const { return m_reports; }

    /// `number` is the rule's index among the rules that run in the level.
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

    /// Whether `add` would keep a report with this outcome. Asking first saves making reports when thousands of bodies
    /// have the same outcome.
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
    std::vector<std::size_t> m_places; ///< For each rule number, the index of its report in `m_reports`.
};

} // namespace sw
