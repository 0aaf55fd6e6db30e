// The seven kinds that are there from the start. They differ from a project's own only in the properties that they
// begin with, so the rest of the engine asks what a body can do, and never names one of these.
#pragma once

#include "engine/content/Settings.h"

namespace sw {

/// A project's own kinds have the numbers after these, which name them through renames and reordering.
enum class Kind : std::uint16_t { Ship, Asteroid, Bullet, Saucer, Wall, SmallSaucer, SaucerBullet };

struct BuiltInKind {
    std::string_view key;
    Label label;
    Label phrase; ///< As a sentence names one.
    Role role; ///< That gives it its shapes.
    bool borrowsRole = false; ///< The role is another kind's, so this kind states a shape of its own to differ.
};

inline constexpr std::array builtInKinds{
    BuiltInKind{"ship", Label::tr("Ship"), Label::tr("a ship"), Role::Ship},
    BuiltInKind{"asteroid", Label::tr("Rock"), Label::tr("a rock"), Role::Asteroid},
    BuiltInKind{"bullet", Label::tr("Bullet"), Label::tr("a bullet"), Role::Bullet},
    BuiltInKind{"saucer", Label::tr("Saucer"), Label::tr("a saucer"), Role::Saucer},
    BuiltInKind{"wall", Label::tr("Wall"), Label::tr("a wall"), Role::Asteroid, true},
    BuiltInKind{"smallSaucer", Label::tr("Small saucer"), Label::tr("a small saucer"), Role::SmallSaucer},
    BuiltInKind{"saucerBullet", Label::tr("Saucer's bullet"), Label::tr("a saucer's bullet"), Role::Bullet, true},
};
static_assert(follows<Kind, builtInKinds>());

inline constexpr auto lastBuiltInKind = static_cast<Kind>(builtInKinds.size() - 1);

constexpr bool isBuiltIn(Kind kind)
{
    return kind <= lastBuiltInKind;
}

constexpr const BuiltInKind &infoOf(Kind builtIn)
{
    return builtInKinds[static_cast<std::size_t>(builtIn)];
}

/// The kind that wears a role's shapes. The ship's flame and its thrusting shape are the ship's.
constexpr Kind kindOf(Role role)
{
    const auto wearer = std::ranges::find(builtInKinds, role, &BuiltInKind::role);
    return wearer == builtInKinds.end() ? Kind::Ship : static_cast<Kind>(wearer - builtInKinds.begin());
}

/// The kinds that the game brings by itself.
namespace usualKind {

inline constexpr Kind player = Kind::Ship; ///< In a level that places no body for a player.
inline constexpr Kind arrival = Kind::Asteroid; ///< The default of `arrival.kind`.
inline constexpr std::array raiders{Kind::Saucer, Kind::SmallSaucer}; ///< The large one, and the small.

} // namespace usualKind

/// What a rule of an enemy or a hazard gets when it spawns a kind: a hostile bullet in place of the player's.
constexpr Kind asSpawnedByAFoe(Kind kind)
{
    return kind == Kind::Bullet ? Kind::SaucerBullet : kind;
}

/// What a kind begins with. Some of it comes from the settings. A project's own kind begins with nothing.
Properties initialProperties(Kind kind, const Settings &settings);

/// The setting that holds a property of a built-in kind, as `ship.drag` holds the ship's drag.
std::optional<SettingKey> settingFor(Kind kind, Property property);

/// Moves to `settings` whatever they hold of a built-in kind, so that a value is never stored in two places.
void moveToSettings(Kind kind, ShapeId &shape, Properties &values, Settings &settings);

} // namespace sw
