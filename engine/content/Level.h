#pragma once

#include "engine/content/Kind.h"
#include "engine/content/Settings.h"
#include "engine/content/SharedList.h"

namespace sw {

/// A body as a level places it. What it does not state comes from its kind.
struct PlacedBody {
    Kind kind = usualKind::arrival;
    ShapeId shape = ShapeId::None;
    Vec position{0, 0};
    Vec velocity{0, 0};
    double angle = 0;
    Properties values;
    Extras extras;
    /// The starting values of the body's own counters, sorted by name.
    std::vector<std::pair<std::string, double>> counters;

    /// Whether a player can fly this body. `asItsKind` says whether a player can fly its kind.
    bool isControlled(bool asItsKind) const
    {
        return values.states(Property::Control) ? values.choice<Control>(Property::Control) != Control::None
                                                : asItsKind;
    }

    bool operator==(const PlacedBody &) const = default;
};

using PlacedBodies = SharedList<PlacedBody>;

enum class GoalType { None, Clear, Survive, Score };

struct GoalInfo {
    std::string_view key;
    Label label;
    std::string_view targetKey;
    Label targetUnit;
    Range range;
    double standard = 0;
};

inline constexpr std::array goalTable{
    GoalInfo{"none", Label::tr("No goal")},
    GoalInfo{"clear", Label::tr("Clear the field"), "waves", Label::tr("waves"), {1, 1'000}, 1},
    GoalInfo{"survive", Label::tr("Survive"), "seconds", units::seconds, {1, limits::seconds}, 60},
    GoalInfo{"score", Label::tr("Reach a score"), "points", units::points, {1, limits::score}, 1'000},
};
static_assert(follows<GoalType, goalTable>());

struct Goal {
    GoalType type = GoalType::None;
    double target = 0; ///< Waves to clear if the level spawns, seconds to survive, or points to earn in the level.
    Extras extras;

    const GoalInfo &info() const { return goalTable[static_cast<std::size_t>(type)]; }

    bool operator==(const Goal &) const = default;
};

/// Identifies a level through renames and reordering. `None` is the open field of a project that has no levels.
enum class LevelId : std::uint32_t { None };

struct Level {
    LevelId id = LevelId::None;
    std::string name;
    std::string hint; ///< A line shown as the level starts.
    bool spawn = true; ///< Rocks and saucers arrive by themselves.
    Goal goal;
    /// A tune's name, or an empty string for silence. Without a value, the level plays the project's tune.
    std::optional<std::string> music;
    Settings overrides;
    std::vector<KindOverride> kinds; ///< Sorted by id.
    PlacedBodies bodies;
    Rules rules;
    Extras extras;

    /// Null for a kind that the level leaves as it is.
    const KindOverride *findOverride(Kind kind) const
    {
        const auto found = std::ranges::find(kinds, kind, &KindOverride::id);
        return found == kinds.end() ? nullptr : &*found;
    }

    /// The level's override of a kind, created if there is none.
    KindOverride &editOverride(Kind kind)
    {
        const auto place = std::ranges::lower_bound(kinds, kind, {}, &KindOverride::id);
        return place != kinds.end() && place->id == kind ? *place : *kinds.insert(place, {kind});
    }

    bool operator==(const Level &) const = default;
};

/// Whose list a rule is in: a level's, a kind's or, with `LevelId::None`, the whole game's.
using RuleOwner = std::variant<LevelId, Kind>;

/// Names a rule within its project.
struct RuleKey {
    RuleOwner owner;
    RuleId id = RuleId::None;

    auto operator<=>(const RuleKey &) const = default;
};

} // namespace sw
