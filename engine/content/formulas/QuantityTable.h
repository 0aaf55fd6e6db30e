// Every word by which a formula reads the game, declared once. arcade/rules/Evaluator.cpp gives each its value.
#pragma once

#include "engine/content/Rule.h"

namespace sw {

/// Who holds a quantity: the game, each player or each body.
enum class Holder : std::uint8_t { Game, Player, Body };

// clang-format off
/// The last six have no word of their own. Formulas use the names of the properties, curves, counters and settings.
enum class Quantity : std::uint8_t {
    Score, Lives, GodMode, Health,
    X, Y, Vx, Vy, Speed, Heading, Angle, Age, Tilt, State, Shape,
    Impact, Index, Time, Players, ViewX, ViewY, ViewZoom,
    StickX, StickY, AimX, AimY, PointerX, PointerY, Fire, Special,
    Count, Distance, Direction, At, AngleTo, Random,
    Property, BuiltInCurve, OwnCurve, BodyCounter, Counter, Setting,
};
// clang-format on

struct QuantityInfo {
    std::string_view key;
    Holder holder = Holder::Game;
    Label phrase; ///< How a sentence names it. A %1 stands for the kind.
    bool changes = false; ///< `set` can change it.
    Range range{-limits::value, limits::value, 0, 100}; ///< A new value is clamped to this range.
    bool needsABody = holder == Holder::Body;
    // The arguments in its brackets: a kind if `takesAKind`, and then `numbers` numbers.
    bool takesAKind = false;
    int numbers = 0;

    constexpr bool hasBrackets() const { return takesAKind || numbers > 0; }
};

namespace quantities {

using enum Holder;
using Row = QuantityInfo;
inline constexpr Range place{-limits::position, limits::position, -400, 400};
inline constexpr Range speed{-limits::speed, limits::speed, -600, 600};
inline constexpr Range angle{-limits::value, limits::value, -180, 180};

// clang-format off
inline constexpr std::array quantityTable{
    Row{"score", Player, Label::tr("the score"), true},
    Row{"lives", Player, Label::tr("lives"), true},
    Row{"godMode", Player, Label::tr("god mode"), true},
    Row{"health", Body, Label::tr("health"), true},

    Row{"x", Body, Label::tr("x"), true, place},
    Row{"y", Body, Label::tr("y"), true, place},
    Row{"vx", Body, Label::tr("speed to the right"), true, speed},
    Row{"vy", Body, Label::tr("speed downwards"), true, speed},
    Row{"speed", Body, Label::tr("speed"), true, speed},
    Row{"heading", Body, Label::tr("heading"), true, angle},
    Row{"angle", Body, Label::tr("angle"), true, angle},
    Row{"age", Body, Label::tr("age")},
    Row{"tilt", Body, Label::tr("tilt")},
    Row{"state", Body, Label::tr("state"), true},
    Row{"shape", Body, Label::tr("shape"), true},

    Row{.key = "impact", .phrase = Label::tr("impact"), .needsABody = true},
    Row{"index", Game, Label::tr("the new body's number")},
    Row{"time", Game, Label::tr("the level's time")},
    Row{"players", Game, Label::tr("the number of players")},
    Row{"view.x", Game, Label::tr("the view's x"), true, place},
    Row{"view.y", Game, Label::tr("the view's y"), true, place},
    Row{"view.zoom", Game, Label::tr("the view's zoom"), true, {0.1, 10, 0.5, 3}},

    Row{"stick.x", Player, Label::tr("the push of the stick to the right")},
    Row{"stick.y", Player, Label::tr("the push of the stick downwards")},
    Row{"aim.x", Player, Label::tr("the aim, to the right")},
    Row{"aim.y", Player, Label::tr("the aim, downwards")},
    Row{"pointer.x", Player, Label::tr("the pointer's x")},
    Row{"pointer.y", Player, Label::tr("the pointer's y")},
    Row{"fire", Player, Label::tr("the fire key")},
    Row{"special", Player, Label::tr("the special key")},

    Row{.key = "count", .phrase = Label::tr("the %1 count"), .takesAKind = true},
    Row{.key = "distance", .phrase = Label::tr("the distance to %1"), .needsABody = true, .takesAKind = true},
    Row{.key = "direction", .phrase = Label::tr("the direction of %1"), .needsABody = true, .takesAKind = true},
    Row{.key = "at", .takesAKind = true, .numbers = 2},
    Row{.key = "angleTo", .needsABody = true, .numbers = 2},
    Row{.key = "random", .numbers = 2},

    Row{"property", Body, {}, true},
    Row{"builtInCurve"},
    Row{"ownCurve"},
    Row{"bodyCounter", Body, {}, true},
    Row{"counter", Player, {}, true},
    Row{"setting", Player, {}, true},
};
// clang-format on

} // namespace quantities

using quantities::quantityTable;
static_assert(follows<Quantity, quantityTable>());

/// The quantities that have a word of their own.
inline constexpr auto namedQuantities = std::span(quantityTable).first(static_cast<std::size_t>(Quantity::Property));

constexpr const QuantityInfo &infoOf(Quantity quantity)
{
    return quantityTable[static_cast<std::size_t>(quantity)];
}

/// Whether `set` can change a setting for one player.
constexpr bool isForAPlayer(const ValueInfo &info)
{
    return info.section() == "ship" || info.section() == "bullets";
}

/// A quantity, with the index that says which counter, property or the like is meant.
struct QuantityRef {
    Quantity quantity = Quantity::Score;
    /// A selector, the index of a counter or a curve in the project, or the index of a property, curve or setting in
    /// its table.
    std::size_t index = 0;

    Property property() const { return static_cast<Property>(index); }
    Holder holder() const { return infoOf(quantity).holder; }
    bool canBeChanged() const;
    bool isCosmetic() const { return quantity == Quantity::Property && sw::isCosmetic(property()); }
    /// The type and the range that a `set` accepts for this quantity.
    ValueInfo declaration() const;
    /// Whether formulas can compute with this quantity. They cannot with a colour, a shape or a kind.
    bool isANumber() const;
    /// Whether setting this quantity to `null` takes away a rule's value.
    bool canBeUnset() const;

    auto operator<=>(const QuantityRef &) const = default;
};

} // namespace sw
