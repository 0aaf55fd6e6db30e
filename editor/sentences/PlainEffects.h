// Everyday words for the `set` and `add` effects that most games need: "move up at speed 200" for setting `vy` to -200.
// They are only a way of reading and writing those effects, and add nothing to the file format.
#pragma once

#include "engine/content/Names.h"

namespace sw {

struct PlainEffect {
    /// The submenu that offers the effect. `None` is for another spelling of an effect, which is read but never
    /// offered.
    enum class Menu { Move, Push, Turn, Change, Top, More, None };

    Menu menu = Menu::None;
    Label phrase; ///< A %1 is the value, and a %2 the way.
    Verb verb = Verb::Set;
    std::string_view variable;
    /// What the variable is set to, or what is added to it. A # stands for an amount, a @ for a kind, and a lone ? for
    /// any name or colour. "null" is no value, as in a file.
    std::string_view formula;
    double first = 0; ///< The amount that the effect starts with when it is chosen.
    Label way; ///< Effects that differ only in this share their phrase.
    bool readsItsOwnBody = false; ///< If so, its words would be wrong for an effect on another body.
    /// Words such as "go to the pointer" stand for two effects. These fields describe the second, which is along y.
    std::string_view secondVariable;
    std::string_view secondFormula;
};

namespace plain {

using enum PlainEffect::Menu;
using enum Verb;
using Row = PlainEffect;

inline constexpr Label move = Label::tr("move %2 at speed %1");
inline constexpr Label push = Label::tr("push %2 by %1");
inline constexpr Label stepAside = Label::tr("step %2 by %1");
inline constexpr Label left = Label::tr("left", "a way to move");
inline constexpr Label right = Label::tr("right", "a way to move");
inline constexpr Label up = Label::tr("up", "a way to move");
inline constexpr Label down = Label::tr("down", "a way to move");
inline constexpr Label forwards = Label::tr("forwards");
inline constexpr Label ahead = Label::tr("where its nose points");
inline constexpr Label sideways = Label::tr("left and right");
inline constexpr Label upAndDown = Label::tr("up and down");
inline constexpr Label withTheStick = Label::tr("move %2 with the stick at speed %1");
inline constexpr Label reverse = Label::tr("reverse");
inline constexpr Label swivel = Label::tr("turn its nose %2 by %1°");
inline constexpr Label face = Label::tr("point its nose %2");
inline constexpr Label withTheOther = Label::tr("move %2 with the other");
inline constexpr Label grow = Label::tr("grow by %1");
inline constexpr Label scale = Label::tr("grow to %1 times its size");

// clang-format off
inline constexpr std::array plainEffects{
    Row{Move, move, Set, "vx", "-#", 200, left},
    Row{Move, move, Set, "vx", "#", 200, right},
    Row{Move, move, Set, "vy", "-#", 200, up},
    Row{Move, move, Set, "vy", "#", 200, down},
    Row{Move, move, Set, "speed", "#", 200, forwards},
    Row{Move, withTheStick, Set, "vx", "stick.x * #", 400, sideways},
    Row{Move, withTheStick, Set, "vy", "stick.y * #", 400, upAndDown},
    Row{None, withTheStick, Set, "vx", "# * stick.x", 0, sideways},
    Row{None, withTheStick, Set, "vy", "# * stick.y", 0, upAndDown},
    Row{Move, Label::tr("move left and right with the pointer"), Set, "x", "pointer.x"},
    Row{Move, Label::tr("move up and down with the pointer"), Set, "y", "pointer.y"},
    Row{Move, withTheOther, Set, "vx", "other.vx", 0, sideways, true},
    Row{Move, withTheOther, Set, "vy", "other.vy", 0, upAndDown, true},
    Row{Move, Label::tr("go to %1", "a kind"), Set, "x", "@.x", 0, {}, true, "y", "@.y"},
    Row{Move, Label::tr("go to the centre"), Set, "x", "0", 0, {}, false, "y", "0"},
    Row{Move, Label::tr("go to the pointer"), Set, "x", "pointer.x", 0, {}, false, "y", "pointer.y"},
    Row{Move, stepAside, Add, "x", "-#", 40, left},
    Row{Move, stepAside, Add, "x", "#", 40, right},
    Row{Move, stepAside, Add, "y", "-#", 40, up},
    Row{Move, stepAside, Add, "y", "#", 40, down},
    Row{Move, stepAside, Add, "x", "sin(angle) * #", 40, ahead, true, "y", "-cos(angle) * #"},
    Row{Move, Label::tr("move along %1"), Set, "follow.along", "?"},
    Row{Move, Label::tr("leave the track"), Set, "follow.along", "none"},

    Row{Push, push, Add, "vx", "-#", 50, left},
    Row{Push, push, Add, "vx", "#", 50, right},
    Row{Push, push, Add, "vy", "-#", 50, up},
    Row{Push, push, Add, "vy", "#", 50, down},
    Row{Push, push, Add, "speed", "#", 50, forwards},
    Row{Push, push, Add, "vx", "sin(angle) * #", 5, ahead, true, "vy", "-cos(angle) * #"},
    Row{Push, Label::tr("slow down by %1"), Add, "speed", "-#", 5},

    Row{Turn, Label::tr("turn towards %1"), Set, "heading", "direction(@)", 0, {}, true},
    Row{Turn, Label::tr("turn away from %1"), Set, "heading", "direction(@) + 180", 0, {}, true},
    Row{Turn, Label::tr("turn towards the pointer"), Set, "heading", "angleTo(pointer.x, pointer.y)", 0, {}, true},
    Row{Turn, Label::tr("turn to where its nose points"), Set, "heading", "angle", 0, {}, true},
    Row{Turn, Label::tr("turn by %1°"), Add, "heading", "#", 90},
    Row{Turn, face, Set, "angle", "-90", 0, left},
    Row{Turn, face, Set, "angle", "90", 0, right},
    Row{Turn, face, Set, "angle", "0", 0, up},
    Row{Turn, face, Set, "angle", "180", 0, down},
    Row{Turn, Label::tr("point its nose at %1"), Set, "angle", "direction(@)", 0, {}, true},
    Row{Turn, Label::tr("point its nose at the pointer"), Set, "angle", "angleTo(pointer.x, pointer.y)", 0, {}, true},
    Row{Turn, swivel, Add, "angle", "-#", 90, left},
    Row{Turn, swivel, Add, "angle", "#", 90, right},
    Row{Turn, Label::tr("turn its nose with the stick by %1°"), Add, "angle", "stick.x * #", 3},
    Row{Turn, reverse, Add, "heading", "180"},
    Row{None, reverse, Set, "heading", "heading + 180", 0, {}, true},
    Row{Turn, Label::tr("reverse left and right"), Set, "vx", "-vx", 0, {}, true},
    Row{Turn, Label::tr("reverse up and down"), Set, "vy", "-vy", 0, {}, true},

    Row{Change, grow, Add, "size", "#", 10},
    Row{None, grow, Set, "size", "it.size + #"},
    Row{None, grow, Set, "size", "size + #", 0, {}, true},
    Row{Change, Label::tr("shrink by %1"), Add, "size", "-#", 5},
    Row{Change, scale, Set, "size", "it.size * #", 1.5},
    Row{None, scale, Set, "size", "size * #", 0, {}, true},
    Row{Change, Label::tr("change its size to %1"), Set, "size", "#", 40},
    Row{Change, Label::tr("change its colour to %1"), Set, "colour", "?"},
    Row{Change, Label::tr("change its colour back"), Set, "colour", "null"},
    Row{Change, Label::tr("change its shape to %1"), Set, "shape", "?"},
    Row{Change, Label::tr("animate with the frames %1"), Set, "frames.shapes", "?"},
    Row{Change, Label::tr("stop animating"), Set, "frames.shapes", "none"},
    Row{Change, Label::tr("hide"), Set, "opacity", "0"},
    Row{Change, Label::tr("show"), Set, "opacity", "1"},

    Row{Top, Label::tr("stop"), Set, "speed", "0"},
    Row{Move, Label::tr("stop moving left and right"), Set, "vx", "0"},
    Row{Move, Label::tr("stop moving up and down"), Set, "vy", "0"},
    Row{More, Label::tr("keep the player safe for %1 s"), Set, "godMode", "#", 3, {}, true},
    Row{None, Label::tr("go to the state %1"), Set, "state", "?"},
};
// clang-format on

} // namespace plain

using plain::plainEffects;

struct PlainReading {
    const PlainEffect *row = nullptr; ///< Null for an effect that has no plain words.
    Value filling; ///< What stands in the gap of the row's formula, if that has one.
};

/// Finds the row that fits the effect. If several fit, it takes the one that spells out the most of the formula.
PlainReading plainReadingOf(const Effect &effect, const Names &names);

/// Makes the effect that of the row. The effect keeps its details.
void writePlain(Effect &effect, const PlainEffect &row, const Value &filling, const Names &names);
Effect effectWith(const PlainEffect &row, const Value &filling, const Names &names);

/// While a list is edited, two effects that share their words are *folded* into one: the second is the first one's only
/// part, and takes the first one's details when they are unfolded again.
std::vector<Effect> folded(const std::vector<Effect> &effects, const Names &names);
std::vector<Effect> unfolded(const std::vector<Effect> &effects);
bool isFolded(const Effect &effect);

Property amountPropertyOf(Verb verb);
QuantityRef variableOfRow(const PlainEffect &row, const Names &names);

} // namespace sw
