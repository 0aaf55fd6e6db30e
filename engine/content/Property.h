// Every value that a kind, a counter, a rule or an effect can state, declared once. The reader, the writer, the
// validator and the schema follow from this table.
#pragma once

#include "engine/content/Limits.h"
#include "engine/content/SettingInfo.h"
#include "engine/math/Vec.h"

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace sw {

/// Bodies of two different sides, neither `None`, hit each other.
enum class Side : std::uint8_t { None, Player, Enemy, Hazard };
enum class Edge : std::uint8_t { Wrap, Bounce, Stop, Remove };
enum class Per { Player, Game };
enum class Reset { Game, Level, Life };
enum class Show { None, Number, Bar };
enum class SpawnPlace { Self, Edge, Anywhere };
enum class End { Win, Lose };

inline constexpr std::array sideChoices{Choice{"none"}, Choice{"player"}, Choice{"enemy"}, Choice{"hazard"}};
static_assert(follows<Side, sideChoices>());
inline constexpr std::array edgeChoices{Choice{"wrap"}, Choice{"bounce"}, Choice{"stop"}, Choice{"remove"}};
static_assert(follows<Edge, edgeChoices>());
inline constexpr std::array perChoices{Choice{"player"}, Choice{"game"}};
static_assert(follows<Per, perChoices>());
inline constexpr std::array resetChoices{Choice{"game"}, Choice{"level"}, Choice{"life"}};
static_assert(follows<Reset, resetChoices>());
inline constexpr std::array showChoices{Choice{"none"}, Choice{"number"}, Choice{"bar"}};
static_assert(follows<Show, showChoices>());
inline constexpr std::array placeChoices{Choice{"self"}, Choice{"edge"}, Choice{"anywhere"}};
static_assert(follows<SpawnPlace, placeChoices>());
inline constexpr std::array endChoices{Choice{"win"}, Choice{"lose"}};
static_assert(follows<End, endChoices>());

/// What a property takes, and how a `Value` holds it.
enum class ValueType {
    Number,
    Integer,
    Flag, ///< 0 or 1.
    Choice, ///< Its index.
    Colour, ///< 0xAARRGGBB.
    Choices, ///< One for x and one for y, as a pair of indices.
    Point,
    Place, ///< A choice or a point.
    Amount, ///< A number, a quantity's name, or a pair to draw between.
    Text,
    // The rest are names, but for the last.
    Kind,
    Kinds, ///< A kind or a tag.
    Who, ///< `self`, `other`, a kind or a tag.
    Variable, ///< What `add` and `set` change.
    Sound,
    Effects, ///< They are kept in the effect itself, and the value is null.
};

using Value = std::variant<std::monostate, double, Vec, std::string>;

// clang-format off
enum class Property : std::uint8_t {
    Size, Spin, Drag, Lifetime, Colour, Fill, Side, Points, Fixed, Indestructible,
    Target, TurnRate, Thrust, TopSpeed, Range, Health, Edge, Weight, Strength,
    Start, Least, Most, Per, Reset, Show,
    With, Seconds, Chance, Cooldown, Once, Off,
    Spawn, Destroy, Remove, Add, Set, Bounce, Pick, Sound, Say, End,
    Count, Speed, Angle, Aim, Spread, At, Offset, Inherit, Attach, By, Times, To, Of, For,
};
// clang-format on

inline constexpr Range healthRange{0.001, limits::value, 1, 50};

struct PropertyInfo {
    std::string_view key; ///< A dot nests it in an object.
    ValueType type;
    std::string_view help; ///< For the schema.
    double standard = 0;
    Range range;
    std::span<const Choice> choices;
    bool required = false; ///< Wherever it applies. For a nested one, in that object.
};

inline constexpr auto propertyTable = [] {
    using enum ValueType;
    using Row = PropertyInfo;
    constexpr Range any{-limits::value, limits::value};
    constexpr Range time{0, limits::seconds};
    // clang-format off
    return std::array{
        Row{"size", Number, "Multiplies the shape's points.", 16, {limits::smallestSize, limits::size, 1, 200}},
        Row{"spin", Number, "Degrees a second.", 0, {-limits::spin, limits::spin, -360, 360}},
        Row{"drag", Number, "Divides the velocity 60 times a second.", 1, {1, limits::drag, 1, 1.1}},
        Row{"lifetime", Number, "Seconds. Without it, the body lasts.", 0, time},
        Row{"colour", Colour, "Of its lines. The default is the HUD's."},
        Row{"fill", Colour, "Inside its closed paths."},
        Row{"side", Choice, "Bodies of two different sides, neither none, hit each other.", 0, {}, sideChoices},
        Row{"points", Integer, "For the player who destroys it.", 0, {-limits::score, limits::score, 0, 1'000}},
        Row{"fixed", Flag, "It stays where it is, though it may spin."},
        Row{"indestructible", Flag, "It survives every hit."},
        Row{"seek.target", Kinds, "It turns towards the nearest body of this kind or tag.", 0, {}, {}, true},
        Row{"seek.turnRate", Number, "Degrees a second.", 180, {0, limits::spin, 0, 720}},
        Row{"seek.thrust", Number, "Along its nose, while it has a target. With none it is a turret.", 0,
            {0, limits::speed, 0, 800}},
        Row{"seek.topSpeed", Number, "Thrust takes it no faster than this.", 200, {0, limits::speed, 0, 600}},
        Row{"seek.range", Number, "It ignores what is farther off.", infinity, {0, limits::value, 0, 1'000}},
        Row{"health", Number, "A hit takes one. At 0 the body is destroyed.", 1, healthRange},
        Row{"edge", Choices, "What happens where its centre crosses the field's edge: one word, or two for x and y.",
            0, {}, edgeChoices},
        Row{"weight", Number, "A factor on gravity and on every pull.", 1, {-1'000, 1'000, 0, 3}},
        Row{"pull.strength", Number, "The acceleration towards it at a distance of 100. It falls off by the square.",
            0, {-limits::value, limits::value, -500, 500}, {}, true},

        Row{"start", Number, "Its first value.", 0, any},
        Row{"least", Number, "A change is cut to this.", -limits::value, any},
        Row{"most", Number, "A change is cut to this.", limits::value, any},
        Row{"per", Choice, "Whether each player has one, or the game.", 0, {}, perChoices},
        Row{"reset", Choice, "It goes back to its start with each of these.", 0, {}, resetChoices},
        Row{"show", Choice, "How the HUD shows it.", 0, {}, showChoices},

        Row{"with", Kinds, "The kind or tag of the other body."},
        Row{"seconds", Amount, "The time from one run to the next.", 1, time, {}, true},
        Row{"chance", Number, "In per cent. It is drawn after the conditions have held.", 100, {0, 100}},
        Row{"cooldown", Number, "The seconds for which the rule rests after it has run.", 0, time},
        Row{"once", Flag, "After it has run, the rule rests for good, in that body or level."},
        Row{"off", Flag, "The rule is kept, and never runs."},

        Row{"spawn", Kind, "Makes bodies of a kind."},
        Row{"destroy", Who, "With a blast, points and destroyed rules. It spares the indestructible."},
        Row{"remove", Who, "Takes bodies away without a trace."},
        Row{"add", Variable, "Adds to a counter, score, lives, godMode or health."},
        Row{"set", Variable, "Sets a counter, score, lives, godMode, health, or a ship. or bullets. setting."},
        Row{"bounce", Number, "Bounces off the other body, and keeps this share of the speed.", 1, {0, 10, 0, 2}},
        Row{"pick", Effects, "One of these effects, at random."},
        Row{"sound", Sound, "Plays a built-in sound, or one that the project adds."},
        Row{"say", Text, "Shows a line for a moment."},
        Row{"end", Choice, "Wins the level, or ends the game.", 0, {}, endChoices},

        Row{"count", Amount, "How many.", 1, {0, limits::bodies, 1, 20}},
        Row{"speed", Amount, "The way that they face.", 0, {-limits::speed, limits::speed, 0, 600}},
        Row{"angle", Amount, "From the spawner's nose, or from the aim.", 0, {-limits::angle, limits::angle, -180, 180}},
        Row{"aim", Kinds, "They face the nearest body of this kind or tag."},
        Row{"spread", Number, "They are fanned over this many degrees. 360 is a ring.", 0, {0, 360}},
        Row{"at", Place, "Where they appear: a word, or a point of the field.", 0,
            {-limits::position, limits::position}, placeChoices},
        Row{"offset", Point, "From there, in each new body's own frame.", 0, {-limits::position, limits::position}},
        Row{"inherit", Flag, "They take on the spawner's velocity too."},
        Row{"attach", Flag, "They move and turn with the spawner, and are removed with it."},
        Row{"by", Amount, "What is added.", 1, any, {}, true},
        Row{"times", Amount, "Multiplies what is added.", 1, any},
        Row{"to", Amount, "The new value. For a setting, null gives back the project's.", 0, any, {}, true},
        Row{"of", Who, "Whose health. The default is self."},
        Row{"for", Number, "After this many seconds it has the value from before.", 0, time},
    };
    // clang-format on
}();
static_assert(follows<Property, propertyTable>());

constexpr const PropertyInfo &infoOf(Property property)
{
    return propertyTable[static_cast<std::size_t>(property)];
}

/// A run of the table, which is ordered so that whatever has properties has a run of them.
struct PropertyRun {
    Property first{1};
    Property last{0};

    std::vector<Property> all() const;
};

/// What is stated. The rest reads as its default, and stays out of the file.
class Properties
{
public:
    using Entry = std::pair<Property, Value>;

    Properties() = default;
    Properties(std::initializer_list<Entry> entries);

    const Value *find(Property property) const;
    bool has(Property property) const { return find(property) != nullptr; }

    // Each gives the default for a value of another type.
    double number(Property property) const;
    bool flag(Property property) const { return number(property) != 0; }
    Vec pair(Property property) const;
    std::string_view text(Property property) const;
    template <class Enum>
    Enum choice(Property property) const
    {
        return static_cast<Enum>(static_cast<int>(number(property)));
    }

    void set(Property property, Value value);
    void erase(Property property);

    /// In the table's order.
    std::span<const Entry> entries() const { return m_entries; }

    bool operator==(const Properties &) const = default;

private:
    std::vector<Entry> m_entries;
};

} // namespace sw
