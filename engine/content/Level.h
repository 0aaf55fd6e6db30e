#pragma once

#include "engine/content/Kind.h"
#include "engine/content/Settings.h"
#include "engine/content/SharedList.h"

namespace sw {

/// What sets a body apart from others of its kind.
struct Traits {
    bool fixed = false; ///< It stays where it is, though it may spin.
    bool indestructible = false; ///< It survives every hit.
    bool small = false; ///< A saucer that aims.
    bool hostile = false; ///< A bullet that a saucer fired.

    bool operator==(const Traits &) const = default;
};

struct TraitInfo {
    std::string_view key;
    bool Traits::*member;
    Label label;
    std::optional<Kind> kind; ///< The only kind that it matters to, if there is one.
};

inline constexpr std::array traitTable{
    TraitInfo{"fixed", &Traits::fixed, Label::tr("Fixed")},
    TraitInfo{"indestructible", &Traits::indestructible, Label::tr("Indestructible")},
    TraitInfo{"small", &Traits::small, Label::tr("Aims"), Kind::Saucer},
    TraitInfo{"hostile", &Traits::hostile, Label::tr("Hostile"), Kind::Bullet},
};

/// A body as a level places it. What is absent comes from its kind.
struct PlacedBody {
    Kind kind = Kind::Asteroid;
    ShapeId shape = ShapeId::None;
    std::optional<double> size;
    Vec position{0, 0};
    Vec velocity{0, 0};
    double angle = 0;
    std::optional<double> spin;
    std::optional<double> drag;
    std::optional<double> lifetime; ///< Seconds.
    Traits traits;
    Traits denied; ///< It does not have these, even if its kind does.
    std::optional<double> health;
    Extras extras;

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

/// Names a level through renames and reordering. `None` is the open field of a project that has no levels.
enum class LevelId : std::uint32_t { None };

struct Level {
    LevelId id = LevelId::None;
    std::string name;
    std::string hint; ///< A line shown as the level starts.
    bool spawn = true; ///< Rocks and saucers arrive by themselves.
    Goal goal;
    Settings overrides;
    PlacedBodies bodies;
    Rules rules;
    Extras extras;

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
