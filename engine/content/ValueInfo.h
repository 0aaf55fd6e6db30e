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
    States, ///< One or a list of those.
    Shape, ///< A shape's name.
    Shapes, ///< One or a list of those, in which a name may come more than once.
    Variable, ///< The name of what `add` and `set` change.
    Sound, ///< A sound's name.
    Tune, ///< A tune's name.
    Effects, ///< They are kept in the effect itself, and the value is none.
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

/// A list of one is that name itself, and an empty list is none.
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
/// A label that a game never shows. It drops its text here, so that a page carries neither that nor its translations.
struct StudioLabel : Label {
    constexpr StudioLabel(Label = {}) {}
};
#else
using StudioLabel = Label;
#endif

struct ValueInfo {
    std::string_view key; ///< A dot nests it in an object.
    ValueType type = ValueType::Number;
    Label label; ///< Its name beside a slider.
    Label unit;
    /// Its part of a sentence, with %1 for the value. In a verb's, %2 is the argument that the verb requires.
    StudioLabel phrase;
    StudioLabel help;
    double standard = 0; ///< The default, unless that is none.
    std::optional<double> sample; ///< What the editor gives it when it is added, where the default would show nothing.
    Range range;
    std::span<const Choice> choices;
    bool required = false; ///< Wherever it applies. For a nested one, in that object.
    bool mayBeNone = false; ///< And then none is its default.

    Value standardValue() const { return mayBeNone ? Value() : Value(standard); }
    /// The object that holds it, or nothing.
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
