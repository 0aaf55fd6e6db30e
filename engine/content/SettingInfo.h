// What the declaration of a setting consists of. The declarations themselves are in SettingTable.h.
#pragma once

#include "engine/content/Follows.h"
#include "engine/text/Label.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sw {

enum class SettingType { Number, Integer, Flag, Choice, Colour, Fill };

/// A word in the file, and what users read in its place.
struct Choice {
    std::string_view key;
    Label label;
};

struct Range {
    double min = 0;
    double max = 0;
    double usualMin = min; ///< Sliders cover the usual part; fields and files take the whole range.
    double usualMax = max;

    constexpr bool contains(double value) const { return value >= min && value <= max; }
};

/// Every kind of value is held as a double: a flag as 0 or 1, a choice as its index, a colour as 0xAARRGGBB.
struct SettingInfo {
    SettingType type = SettingType::Number;
    std::string_view section; ///< The JSON object that holds it; a dot nests one object in another.
    std::string_view name;
    double standard = 0; ///< The default.
    Range range;
    Label unit;
    Label label;
    Label help;
    std::span<const Choice> choices;

    std::string key() const { return std::string(section).append(".").append(name); }
};

namespace declare {

constexpr SettingInfo keyed(SettingType type, std::string_view key, double standard, Range range, Label unit,
                            Label label, Label help)
{
    const std::size_t dot = key.rfind('.');
    return {type, key.substr(0, dot), key.substr(dot + 1), standard, range, unit, label, help, {}};
}

constexpr SettingInfo number(std::string_view key, double standard, Range range, Label unit, Label label, Label help)
{
    return keyed(SettingType::Number, key, standard, range, unit, label, help);
}

constexpr SettingInfo integer(std::string_view key, int standard, Range range, Label unit, Label label, Label help)
{
    return keyed(SettingType::Integer, key, standard, range, unit, label, help);
}

constexpr SettingInfo flag(std::string_view key, bool standard, Label label, Label help)
{
    return keyed(SettingType::Flag, key, standard ? 1 : 0, {0, 1}, {}, label, help);
}

/// The first choice is the default.
constexpr SettingInfo choice(std::string_view key, std::span<const Choice> choices, Label label, Label help)
{
    SettingInfo info =
        keyed(SettingType::Choice, key, 0, {0, static_cast<double>(choices.size() - 1)}, {}, label, help);
    info.choices = choices;
    return info;
}

constexpr SettingInfo colour(std::string_view key, std::uint32_t rgb, Label label, Label help)
{
    return keyed(SettingType::Colour, key, 0xff000000 | rgb, {0, 0xffffffff}, {}, label, help);
}

/// A colour that may be absent, as it is by default.
constexpr SettingInfo fill(std::string_view key, Label label, Label help)
{
    return keyed(SettingType::Fill, key, 0, {0, 0xffffffff}, {}, label, help);
}

} // namespace declare

namespace units {

inline constexpr Label none;
inline constexpr Label length = Label::tr("units");
inline constexpr Label speed = Label::tr("units/s");
inline constexpr Label acceleration = Label::tr("units/s²");
inline constexpr Label metres = Label::tr("m");
inline constexpr Label metresASecond = Label::tr("m/s");
inline constexpr Label metresASecondSquared = Label::tr("m/s²");
inline constexpr Label seconds = Label::tr("s");
inline constexpr Label degrees = Label::tr("°");
inline constexpr Label spin = Label::tr("°/s");
inline constexpr Label points = Label::tr("points", "of a score");
inline constexpr Label factor = Label::tr("×");
inline constexpr Label perTick = Label::tr("divisor");
inline constexpr Label perSecond = Label::tr("a second");
inline constexpr Label perMinute = Label::tr("a minute");
inline constexpr Label percent = Label::tr("%");
inline constexpr Label pixels = Label::tr("px");
inline constexpr Label hertz = Label::tr("Hz");
inline constexpr Label credits = Label::tr("cr");
inline constexpr Label tonnes = Label::tr("t");
inline constexpr Label octaves = Label::tr("octaves");

} // namespace units
} // namespace sw
