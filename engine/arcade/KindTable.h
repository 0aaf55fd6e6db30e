// A project's kinds, counters and rules, with all their names resolved. One table serves every level.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/rules/CompiledRule.h"
#include "engine/collision/Grid.h"

namespace sw {

struct KindRow {
    bool exists = false; ///< False for an unused id. Deleting a kind during a game removes its bodies.
    std::string_view name;
    NameCode code = noName; ///< The code of the name.
    std::vector<NameCode> states;
    Traits traits; ///< The kind's traits before any level's overrides.
    CompiledRules rules;
    std::vector<Kind> touches; ///< The kinds that its `touch` rules look for, sorted.
    std::vector<Kind> bouncesOff; ///< The kinds in `touches` for which a rule has a `bounce` effect.
    /// The kind's group in the collision grid. Kinds share a group only in a project with very many kinds.
    std::uint8_t group = 0;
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

    /// A body's value of this counter. The counter must be one that each body has.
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

    /// The rows, indexed by kind id. Rows for unused ids have `exists` false, and the last row is always such a row.
    std::span<const KindRow> rows() const { return m_rows; }
    std::size_t indexOf(Kind kind) const { return std::min(static_cast<std::size_t>(kind), m_rows.size() - 1); }
    const KindRow &row(Kind kind) const { return m_rows[indexOf(kind)]; }

    /// A kind's traits under the given settings, with the level's override of the kind if `level` is not null.
    Traits traitsOf(Kind kind, const Settings &inForce, const Level *level) const;

    const Project &project() const { return m_project; }
    const Names &names() const { return m_names; }
    bool selects(std::size_t selector, Kind kind) const
    {
        return std::ranges::binary_search(m_names.selectors()[selector], kind);
    }

    std::span<const CounterRow> counters() const { return m_counters; }
    const CompiledRules &rootRules() const { return m_rootRules; }
    /// The triggers of all rules, including the levels' rules. It is 0 for a project that has no rules to run.
    Triggers triggers() const { return m_triggers; }
    /// The number of rules of the project's root and of its kinds. The levels' rules are not counted.
    std::size_t ruleCount() const { return m_ruleCount; }
    const RuleUses &uses() const { return m_uses; }

    /// The groups of the collision grid that have a `touch` rule for this group, or for which this group has one.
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
