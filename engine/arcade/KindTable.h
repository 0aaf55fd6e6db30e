// A kind is a row of data. The built-in four have rows like any other, and some code of their own in kinds/.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/rules/CompiledRule.h"
#include "engine/collision/Grid.h"

namespace sw {

struct Seek {
    std::size_t target = 0; ///< A selector.
    double turnRate = 0;
    double thrust = 0;
    double topSpeed = 0;
    double range = 0;
};

struct KindRow {
    bool exists = false; ///< A kind that is deleted during a game takes its bodies with it.
    std::string_view name; ///< Empty for a built-in kind.
    Side side = Side::None;
    std::optional<Role> role; ///< That gives a built-in kind its shapes.
    ShapeId shape = ShapeId::None;
    double size = 1;
    double spin = 0;
    double drag = 1;
    std::optional<int> lifetime; ///< Ticks.
    std::optional<Colour> colour; ///< None is the HUD's.
    Colour fill = 0;
    int points = 0;
    bool fixed = false;
    bool indestructible = false;

    double health = 1;
    std::array<Edge, 2> edges{};
    double weight = 1;
    double pull = 0;
    std::optional<Seek> seek;
    const CompiledRules *rules = nullptr; ///< Never null in a table.
    std::span<const Kind> touches; ///< The kinds that its `touch` rules look for, sorted.
    bool isInATouch = false; ///< It looks for some kind, or some kind looks for it.
    std::uint8_t group = 0; ///< In the collision grid.
};

/// The first groups of the collision grid. A project's own kinds take the rest in turn.
enum BuiltInGroup : std::uint8_t { PlayersGroup, SaucersGroup, RocksGroup, SceneryGroup };

/// Each built-in kind has two rows. The second is for a wall, a saucer's bullet and a small saucer.
using BuiltInRows = std::array<std::array<KindRow, 2>, kindChoices.size()>;

inline bool takesSecondRow(const Body &body)
{
    return body.isRock() ? body.traits.indestructible
                         : (body.kind == Kind::Bullet ? body.traits.hostile : body.traits.small);
}

/// A counter, with its defaults filled in.
struct CounterRow {
    CounterId id = CounterId::None;
    double start = 0;
    double least = 0;
    double most = 0;
    Per per = Per::Player;
    Reset reset = Reset::Game;
    const Counter *source = nullptr;
};

/// A project's kinds, counters and rules, with all their names resolved. It holds for every level.
class KindTable
{
public:
    /// The project must outlive it.
    explicit KindTable(const Project &project);
    KindTable(const KindTable &) = delete;
    KindTable &operator=(const KindTable &) = delete;

    /// A built-in kind's row still lacks what the settings of a level give it.
    const KindRow &row(Kind kind) const { return m_rows[std::min(static_cast<std::size_t>(kind), m_rows.size() - 1)]; }
    /// Those of the project's own kinds, with some between that do not exist.
    std::span<const KindRow> ownRows() const { return std::span(m_rows).subspan(kindChoices.size()); }
    BuiltInRows builtInRows(const Settings &settings) const;
    /// One more than the highest id.
    std::size_t size() const { return m_rows.size(); }

    const Names &names() const { return m_names; }
    bool selects(std::size_t selector, Kind kind) const
    {
        return std::ranges::binary_search(m_names.selectors()[selector], kind);
    }

    std::span<const CounterRow> counters() const { return m_counters; }
    std::span<const AddedSound> sounds() const { return m_sounds; }
    const CompiledRules &rootRules() const { return m_rootRules; }
    /// Of all rules, the levels' included. It is 0 for a project that has none to run.
    Triggers triggers() const { return m_triggers; }
    /// Of the root and the kinds.
    std::size_t ruleCount() const { return m_ruleCount; }
    bool usesSpecialKey() const { return m_rootRules.usesSpecialKey || m_kindsUseSpecialKey; }
    bool hasForces() const { return m_hasForces; }

    /// For each group of the grid, the groups that its bodies can hit, bounce off or touch.
    std::span<const Grid::Groups> meetings(bool versus) const { return m_meetings[versus ? 1 : 0]; }

private:
    void addKind(const KindDefinition &kind, const Project &project);
    void findMeetings();

    Names m_names;
    std::vector<KindRow> m_rows; ///< By id, with one that does not exist at the end.
    std::vector<CompiledRules> m_rules; ///< Likewise.
    std::vector<std::vector<Kind>> m_touches; ///< Likewise.
    std::vector<CounterRow> m_counters;
    std::span<const AddedSound> m_sounds;
    CompiledRules m_rootRules;
    Triggers m_triggers = 0;
    std::size_t m_ruleCount = 0;
    bool m_hasForces = false;
    bool m_kindsUseSpecialKey = false;
    std::size_t m_ownKinds = 0;
    std::array<std::vector<Grid::Groups>, 2> m_meetings;
};

} // namespace sw
