#pragma once

#include "engine/content/CurveTable.h"
#include "engine/content/Field.h"
#include "engine/content/SettingTable.h"
#include "engine/content/SoundTable.h"

namespace sw {

/// What a shape can be used for. Only `Asteroid` takes several shapes.
enum class Role { Ship, Flame, Thrust, Bullet, Asteroid, Saucer, SmallSaucer, Pirate, Trader, Junk };

/// A shape whose name is a role's key takes that role unless the project says otherwise, or the role is for Dangerous.
inline constexpr std::array roleTable{
    Choice{"ship", Label::tr("Ship")},
    Choice{"flame", Label::tr("Flame")},
    Choice{"thrust", Label::tr("Thrusting ship")},
    Choice{"bullet", Label::tr("Bullet")},
    Choice{"asteroid", Label::tr("Rock")},
    Choice{"saucer", Label::tr("Large saucer")},
    Choice{"smallSaucer", Label::tr("Small saucer")},
    Choice{"pirate", Label::tr("Pirate")},
    Choice{"trader", Label::tr("Trader")},
    Choice{"junk", Label::tr("Space junk")},
};
static_assert(follows<Role, roleTable>());

/// Such a role has a shape only if the project states one. Otherwise Dangerous chooses a model by itself.
constexpr bool isForDangerous(Role role)
{
    return role >= Role::Pirate;
}

constexpr bool mayBeEmpty(Role role)
{
    return role == Role::Flame || role == Role::Thrust || isForDangerous(role);
}

/// The settings, curves, roles and sounds that a project states, or that a level overrides. What is unstated reads as
/// its default, and stays out of the file.
struct Settings {
    std::array<std::optional<Value>, settingTable.size()> values;
    std::array<std::optional<Curve>, curveTable.size()> curves;
    std::array<std::optional<std::vector<ShapeId>>, roleTable.size()> roles;
    std::vector<SoundDefinition> sounds; ///< Sorted by name.
    std::vector<OwnCurve> ownCurves; ///< Sorted by name.
    Extras extras; ///< Unknown keys, nested in the sections where they were found.

    /// What is stated, or else the default.
    Value value(SettingKey key) const;
    double number(SettingKey key) const
    {
        const double *stated = values[key.index] ? std::get_if<double>(&*values[key.index]) : nullptr;
        return stated ? *stated : key.info().standard;
    }
    int integer(SettingKey key) const { return static_cast<int>(number(key)); }
    bool flag(SettingKey key) const { return number(key) != 0; }
    Colour colour(SettingKey key) const { return static_cast<Colour>(number(key)); }

    template <class Enum>
    Enum choice(SettingKey key) const
    {
        return static_cast<Enum>(integer(key));
    }

    void set(SettingKey key, double value) { values[key.index] = value; }

    template <class Enum>
    void choose(SettingKey key, Enum value)
    {
        set(key, choiceValue(value));
    }

    Field field() const { return {{number("field.width"), number("field.height")}, choice<Wrap>("field.wrap")}; }
    Vec gravity() const { return {number("field.gravityX"), number("field.gravityY")}; }
    /// The part of the field that shows at once, around the origin.
    Field view() const;
    const Curve &curve(CurveId id) const;
    void setCurve(CurveId id, Curve curve) { curves[static_cast<std::size_t>(id)] = std::move(curve); }

    /// A curve's value, kept within its declared range.
    double curveAt(CurveId id, double x) const;

    const OwnCurve *findOwnCurve(std::string_view name) const;
    /// The project's own curve with this name, created if there is none.
    OwnCurve &editOwnCurve(const std::string &name);

    auto &role(Role role) { return roles[static_cast<std::size_t>(role)]; }
    const auto &role(Role role) const { return roles[static_cast<std::size_t>(role)]; }

    const SoundDefinition *findSound(std::string_view name) const;
    /// The sound's definition, created if there is none.
    SoundDefinition &editSound(const std::string &name);
    /// All of a sound's properties: the stated ones, on top of the initial ones if the sound is built in.
    Properties sound(std::string_view name) const;

    /// Takes everything that `other` states.
    void overrideWith(const Settings &other);

    bool operator==(const Settings &) const = default;
};

} // namespace sw
