// How a value is declared, be it a setting or a property. The reader, the writer, the validator, the schema, the Tuning
// panel's sliders and the editor's sentences all work from such a declaration.
#pragma once

#include "engine/content/Follows.h"
#include "engine/math/Vec.h"
#include "engine/text/Label.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sw {

/// What a value can be, and how a `Value` holds it.
enum class ValueType {
    Number,
    Integer,
    Flag, ///< 0 or 1.
    Choice, ///< The choice's index.
    Colour, ///< 0xAARRGGBB.
    Edges, ///< A choice for each edge of the field, packed into one number by `Edges`.
    Point, ///< A pair. If either half is a formula, it is held as a list of two texts.
    Place, ///< A choice or a point.
    Amount, ///< A number, a formula, or a pair to draw between.
    Text, ///< With formulas in braces.
    Kind, ///< A kind's name.
    Kinds, ///< The name of a kind or a tag, or a list of such names.
    Who, ///< A word such as `self` or `nearest:KIND`, or what `Kinds` takes.
    State, ///< A state's name.
    States, ///< A state's name, or a list of them.
    Shape, ///< A shape's name.
    Shapes, ///< A shape's name, or a list of them, in which a name may be repeated.
    Variable, ///< The name of what `add` and `set` change.
    Sound, ///< A sound's name.
    Tune, ///< A tune's name.
    Effects, ///< The effects are kept in `Effect::parts`, and the value is none.
};

using NameList = std::vector<std::string>;

/// `std::monostate` is "none", which a file writes as null.
using Value = std::variant<std::monostate, double, Vec, std::string, NameList>;

/// The names in a value that holds one or several.
inline std::span<const std::string> namesIn(const Value &value)
{
    if (const auto *list = std::get_if<NameList>(&value))
        return *list;
    const auto *name = std::get_if<std::string>(&value);
    return {name, name ? 1U : 0U};
}

/// A list of one name becomes that name, and an empty list becomes none.
inline Value valueOfNames(NameList names)
{
    if (names.size() > 1)
        return names;
    return names.empty() ? Value() : Value(names.front());
}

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

#ifdef __wasm__
/// A label that only the studio shows. The web build drops its text, so that a page carries neither the text nor its
/// translations.
struct StudioLabel : Label {
    constexpr StudioLabel(Label = {}) {}
};
#else
using StudioLabel = Label;
#endif

struct ValueInfo {
    std::string_view key; ///< A key with a dot is nested in an object.
    ValueType type = ValueType::Number;
    Label label; ///< Its name beside a slider.
    Label unit;
    /// The value's part of a sentence, with %1 for the value. In a verb's phrase, %2 is the argument that the verb
    /// requires.
    StudioLabel phrase;
    StudioLabel help;
    double standard = 0; ///< The default, unless that is none.
    /// The value that the editor starts with, where the default would have no visible effect.
    std::optional<double> sample;
    Range range;
    std::span<const Choice> choices;
    /// It must be stated wherever it applies. A nested value is required only within its object.
    bool required = false;
    bool mayBeNone = false; ///< The value may be none, and none is then its default.

    Value standardValue() const { return mayBeNone ? Value() : Value(standard); }
    /// The name of the object that holds the value. Empty if it is not nested.
    constexpr std::string_view section() const { return key.substr(0, key.find('.') == key.npos ? 0 : key.find('.')); }
    constexpr std::string_view name() const { return key.substr(key.find('.') + 1); }
    constexpr bool namesKinds() const
    {
        return type == ValueType::Kind || type == ValueType::Kinds || type == ValueType::Who;
    }
    constexpr bool isANumber() const { return type == ValueType::Number || type == ValueType::Integer; }
};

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
inline constexpr Label perTick = Label::tr("divisor", "a number that divides a speed");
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
