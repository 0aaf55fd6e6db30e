// A project's kinds, counters and rules, with all their names resolved. It holds for every level.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/rules/CompiledRule.h"
#include "engine/collision/Grid.h"

namespace sw {

struct KindRow {
    bool exists = false; ///< A kind that is deleted during a game takes its bodies with it.
    std::string_view name;
    NameCode code = noName; ///< Of the name.
    std::vector<NameCode> states;
    Traits traits; ///< Outside any level.
    CompiledRules rules;
    std::vector<Kind> touches; ///< The kinds that its `touch` rules look for, sorted.
    std::vector<Kind> bouncesOff; ///< Of those, the ones for which a rule has a `bounce` effect.
    std::uint8_t group = 0; ///< In the collision grid. Only a project with very many kinds has two in one.
};

/// A counter, with its defaults filled in.
struct CounterRow {
    CounterId id = CounterId::None;
    double start = 0;
    double least = 0;
    double most = 0;
    Per per = Per::Player;
    Reset reset = Reset::Game;
    const Counter *source = nullptr;

    /// For a counter that each body has.
    double valueIn(const Body &body) const
    {
        const BodyCounter *own = body.details ? body.details->findCounter(id) : nullptr;
        return own ? std::clamp(own->value, least, most) : start;
    }
};

class KindTable
{
public:
    /// The project must outlive it.
    explicit KindTable(const Project &project);
    KindTable(const KindTable &) = delete;
    KindTable &operator=(const KindTable &) = delete;

    /// By id, with some between that do not exist, and one such at the end.
    std::span<const KindRow> rows() const { return m_rows; }
    std::size_t indexOf(Kind kind) const { return std::min(static_cast<std::size_t>(kind), m_rows.size() - 1); }
    const KindRow &row(Kind kind) const { return m_rows[indexOf(kind)]; }

    /// What a kind has under some settings, and with a level's override of it if there is a level.
    Traits traitsOf(Kind kind, const Settings &inForce, const Level *level) const;

    const Project &project() const { return m_project; }
    const Names &names() const { return m_names; }
    bool selects(std::size_t selector, Kind kind) const
    {
        return std::ranges::binary_search(m_names.selectors()[selector], kind);
    }

    std::span<const CounterRow> counters() const { return m_counters; }
    const CompiledRules &rootRules() const { return m_rootRules; }
    /// Of all rules, the levels' included. It is 0 for a project that has none to run.
    Triggers triggers() const { return m_triggers; }
    /// Of the root and the kinds.
    std::size_t ruleCount() const { return m_ruleCount; }
    const RuleUses &uses() const { return m_uses; }

    /// The groups of the grid that hold a kind which a kind in this group looks for, or is looked for by.
    Grid::Groups touchedGroups(std::size_t group) const { return m_touchedGroups[group]; }

private:
    void addRules(const KindDefinition &kind);

    const Project &m_project;
    Names m_names;
    std::vector<KindRow> m_rows;
    std::vector<CounterRow> m_counters;
    CompiledRules m_rootRules;
    Triggers m_triggers = 0;
    std::size_t m_ruleCount = 0;
    RuleUses m_uses;
    std::array<Grid::Groups, Grid::mostGroups> m_touchedGroups{};
};

} // namespace sw
