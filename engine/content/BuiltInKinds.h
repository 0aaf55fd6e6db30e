// The seven kinds that every project has. They differ from a project's own kinds only in the properties that they begin
// with. So the rest of the engine asks what a body can do, not which of these kinds it is.
#pragma once

#include "engine/content/Settings.h"

namespace sw {

/// A project's own kinds get the numbers after these. A kind keeps its number through renames and reordering.
enum class Kind : std::uint16_t { Ship, Asteroid, Bullet, Saucer, Wall, SmallSaucer, SaucerBullet };

struct BuiltInKind {
    std::string_view key;
    Label label;
    Label phrase; ///< How a sentence names one body of the kind.
    Role role; ///< The role that gives the kind its shapes.
    bool borrowsRole = false; ///< The role belongs to another kind, so a different shape is stated on this kind itself.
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

/// The kind that uses a role's shapes. A role that no kind has, such as the flame, gives the ship.
constexpr Kind kindOf(Role role)
{
    const auto wearer = std::ranges::find(builtInKinds, role, &BuiltInKind::role);
    return wearer == builtInKinds.end() ? Kind::Ship : static_cast<Kind>(wearer - builtInKinds.begin());
}

/// The kinds that the game brings by itself.
namespace usualKind {

inline constexpr Kind player = Kind::Ship; ///< Used in a level that places no body for a player.
inline constexpr Kind arrival = Kind::Asteroid; ///< The default of `arrival.kind`.
inline constexpr std::array raiders{Kind::Saucer, Kind::SmallSaucer}; ///< The large, then the small.

} // namespace usualKind

/// The kind that an enemy or a hazard really spawns: a hostile bullet instead of the player's bullet.
constexpr Kind asSpawnedByAFoe(Kind kind)
{
    return kind == Kind::Bullet ? Kind::SaucerBullet : kind;
}

/// The properties that a kind begins with, some of which come from the settings. A project's own kind has none.
Properties initialProperties(Kind kind, const Settings &settings);

/// The setting that holds a property of a built-in kind, as `ship.drag` holds the ship's drag.
std::optional<SettingKey> settingFor(Kind kind, Property property);

/// Moves a built-in kind's shape and properties into `settings`, wherever a role or a setting can hold them, so that a
/// value is never stored in two places.
void moveToSettings(Kind kind, ShapeId &shape, Properties &values, Settings &settings);

} // namespace sw
