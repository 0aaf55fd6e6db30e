// Every value that a kind, a counter, a sound, a rule or an effect can state, declared once. The reader, the writer,
// the validator, the schema and the editor's sentences follow from this table.
#pragma once

#include "engine/content/Limits.h"
#include "engine/content/SoundTable.h"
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
enum class Wave { Buzz, Sine, Square, Saw };
enum class Pattern { Slide, Chord, Siren };

inline constexpr std::array sideChoices{
    Choice{"none", Label::tr("harmless")}, Choice{"player", Label::tr("on the player's side")},
    Choice{"enemy", Label::tr("an enemy")}, Choice{"hazard", Label::tr("a hazard")}};
static_assert(follows<Side, sideChoices>());
inline constexpr std::array edgeChoices{Choice{"wrap", Label::tr("wraps")}, Choice{"bounce", Label::tr("bounces")},
                                        Choice{"stop", Label::tr("stops")}, Choice{"remove", Label::tr("is removed")}};
static_assert(follows<Edge, edgeChoices>());
inline constexpr std::array perChoices{Choice{"player", Label::tr("each player")},
                                       Choice{"game", Label::tr("the whole game")}};
static_assert(follows<Per, perChoices>());
inline constexpr std::array resetChoices{Choice{"game", Label::tr("each game")},
                                         Choice{"level", Label::tr("each level")},
                                         Choice{"life", Label::tr("each life")}};
static_assert(follows<Reset, resetChoices>());
inline constexpr std::array showChoices{Choice{"none", Label::tr("hidden")},
                                        Choice{"number", Label::tr("shown as a number")},
                                        Choice{"bar", Label::tr("shown as a bar")}};
static_assert(follows<Show, showChoices>());
inline constexpr std::array placeChoices{Choice{"self", Label::tr("here")}, Choice{"edge", Label::tr("at the edge")},
                                         Choice{"anywhere", Label::tr("anywhere")}};
static_assert(follows<SpawnPlace, placeChoices>());
inline constexpr std::array endChoices{Choice{"win", Label::tr("a win")}, Choice{"lose", Label::tr("game over")}};
static_assert(follows<End, endChoices>());
inline constexpr std::array waveChoices{Choice{"buzz", Label::tr("buzz")}, Choice{"sine", Label::tr("sine")},
                                        Choice{"square", Label::tr("square")}, Choice{"saw", Label::tr("saw")}};
static_assert(follows<Wave, waveChoices>());
inline constexpr std::array patternChoices{Choice{"slide", Label::tr("a slide")}, Choice{"chord", Label::tr("a chord")},
                                           Choice{"siren", Label::tr("a siren")}};
static_assert(follows<Pattern, patternChoices>());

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
    Volume, Pitch, Slide, Length, Noise, Wave, Pattern,
    With, Seconds, Chance, Cooldown, Once, Off,
    Spawn, Destroy, Remove, Add, Set, Bounce, Pick, Sound, Say, End,
    Count, Speed, Angle, Aim, Spread, At, Offset, Inherit, Attach, By, Times, To, Of, For,
};
// clang-format on

inline constexpr Range healthRange{0.001, limits::value, 1, 50};

struct PropertyInfo {
    std::string_view key; ///< A dot nests it in an object.
    ValueType type;
    /// Its part of a sentence, with %1 for the value. In a verb's, %2 is the argument that it requires.
    Label phrase;
    Label help;
    double standard = 0;
    Range range;
    std::span<const Choice> choices;
    bool required = false; ///< Wherever it applies. For a nested one, in that object.
};

namespace properties {

/// A project's own sounds take what the built-in ones have as settings.
constexpr PropertyInfo ofASound(std::size_t parameter, Label phrase, double standard)
{
    const SettingInfo &info = soundParameters[parameter];
    return {info.name, ValueType::Number, phrase, info.help, standard, info.range};
}

using enum ValueType;
using Row = PropertyInfo;
inline constexpr Range any{-limits::value, limits::value, 0, 100};
inline constexpr Range time{0, limits::seconds, 0, 20};

// clang-format off
inline constexpr std::array propertyTable{
    Row{"size", Number, Label::tr("size %1"), Label::tr("Multiplies the shape's points."),
        16, {limits::smallestSize, limits::size, 1, 200}},
    Row{"spin", Number, Label::tr("spins at %1°/s"), Label::tr("Degrees a second."),
        0, {-limits::spin, limits::spin, -360, 360}},
    Row{"drag", Number, Label::tr("drag %1"), Label::tr("Divides the velocity 60 times a second."),
        1, {1, limits::drag, 1, 1.1}},
    Row{"lifetime", Number, Label::tr("lasts %1 s"), Label::tr("Seconds. Without it, the body lasts."), 0, time},
    Row{"colour", Colour, Label::tr("colour %1"), Label::tr("Of its lines. The default is the HUD's.")},
    Row{"fill", Colour, Label::tr("fill %1"), Label::tr("Inside its closed paths.")},
    Row{"side", Choice, Label::tr("it is %1"),
        Label::tr("Bodies of two different sides hit each other. One with no side is harmless."),
        0, {}, sideChoices},
    Row{"points", Integer, Label::tr("scores %1"), Label::tr("For the player who destroys it."),
        0, {-limits::score, limits::score, 0, 1'000}},
    Row{"fixed", Flag, Label::tr("fixed"), Label::tr("It stays where it is, though it may spin.")},
    Row{"indestructible", Flag, Label::tr("indestructible"), Label::tr("It survives every hit.")},
    Row{"seek.target", Kinds, Label::tr("turns towards %1"),
        Label::tr("It turns towards the nearest body of this kind or tag."), 0, {}, {}, true},
    Row{"seek.turnRate", Number, Label::tr("turn rate %1°/s"), Label::tr("Degrees a second."),
        180, {0, limits::spin, 0, 720}},
    Row{"seek.thrust", Number, Label::tr("thrust %1"),
        Label::tr("Along its nose, while it has a target. With none it is a turret."),
        0, {0, limits::speed, 0, 800}},
    Row{"seek.topSpeed", Number, Label::tr("top speed %1"), Label::tr("Thrust takes it no faster than this."),
        200, {0, limits::speed, 0, 600}},
    Row{"seek.range", Number, Label::tr("range %1"), Label::tr("It ignores what is farther off."),
        infinity, {0, limits::value, 0, 1'000}},
    Row{"health", Number, Label::tr("health %1"), Label::tr("A hit takes one. At 0 the body is destroyed."),
        1, healthRange},
    Row{"edge", Choices, Label::tr("at the sides it %1, at the top and bottom it %2"),
        Label::tr("What happens where its centre crosses the field's edge, for x and for y."), 0, {}, edgeChoices},
    Row{"weight", Number, Label::tr("weight %1"), Label::tr("A factor on gravity and on every pull."),
        1, {-1'000, 1'000, 0, 3}},
    Row{"pull.strength", Number, Label::tr("pulls with strength %1"),
        Label::tr("The acceleration towards it at a distance of 100. It falls off by the square."),
        0, {-limits::value, limits::value, -500, 500}, {}, true},

    Row{"start", Number, Label::tr("starts at %1"), Label::tr("Its first value."), 0, any},
    Row{"least", Number, Label::tr("never under %1"), Label::tr("A change is cut to this."), -limits::value, any},
    Row{"most", Number, Label::tr("never over %1"), Label::tr("A change is cut to this."), limits::value, any},
    Row{"per", Choice, Label::tr("one for %1"), Label::tr("Whether each player has one, or the game."),
        0, {}, perChoices},
    Row{"reset", Choice, Label::tr("starts afresh with %1"),
        Label::tr("It goes back to its start with each of these."), 0, {}, resetChoices},
    Row{"show", Choice, Label::tr("on the screen it is %1"), Label::tr("How the HUD shows it."),
        0, {}, showChoices},

    ofASound(0, Label::tr("volume %1 %"), 40),
    ofASound(1, Label::tr("pitch %1 Hz"), 440),
    ofASound(2, Label::tr("moves by %1 octaves"), 0),
    ofASound(3, Label::tr("length %1 s"), 0.2),
    ofASound(4, Label::tr("noise %1 %"), 0),
    Row{"wave", Choice, Label::tr("waveform %1"), Label::tr("The shape of the tone."), 0, {}, waveChoices},
    Row{"pattern", Choice, Label::tr("as %1"),
        Label::tr("How the pitch moves: smoothly, in the notes of a chord, or up and down three times."),
        0, {}, patternChoices},

    Row{"with", Kinds, Label::tr("by %1"), Label::tr("The kind or tag of the other body.")},
    Row{"seconds", Amount, {}, Label::tr("The time from one run to the next."), 1, time, {}, true},
    Row{"chance", Number, Label::tr("with a chance of %1 %"),
        Label::tr("In per cent. It is drawn after the conditions have held."), 100, {0, 100}},
    Row{"cooldown", Number, Label::tr("at most every %1 s"),
        Label::tr("The seconds for which the rule rests after it has run."), 0, time},
    Row{"once", Flag, Label::tr("only once"),
        Label::tr("After it has run, the rule rests for good, in that body or level.")},
    Row{"off", Flag, {}, Label::tr("The rule is kept, and never runs.")},

    Row{"spawn", Kind, Label::tr("spawn %1"), Label::tr("Makes bodies of a kind.")},
    Row{"destroy", Who, Label::tr("destroy %1"),
        Label::tr("With a blast, points and destroyed rules. It spares the indestructible.")},
    Row{"remove", Who, Label::tr("remove %1"), Label::tr("Takes bodies away without a trace.")},
    Row{"add", Variable, Label::tr("add %2 to %1"),
        Label::tr("Adds to a counter, the score, lives, god mode or health.")},
    Row{"set", Variable, Label::tr("set %1 to %2"),
        Label::tr("Sets a counter, the score, lives, god mode, health, or a setting of the ship or its bullets.")},
    Row{"bounce", Number, Label::tr("bounce off with %1 of the speed"),
        Label::tr("Bounces off the other body, and keeps this share of the speed."), 1, {0, 10, 0, 2}},
    Row{"pick", Effects, Label::tr("do one of (%1)"), Label::tr("One of these effects, at random.")},
    Row{"sound", Sound, Label::tr("play %1"), Label::tr("Plays a built-in sound, or one that the project adds.")},
    Row{"say", Text, Label::tr("say %1"), Label::tr("Shows a line for a moment.")},
    Row{"end", Choice, Label::tr("finish with %1"), Label::tr("Wins the level, or ends the game."),
        0, {}, endChoices},

    Row{"count", Amount, Label::tr("%1 of them"), Label::tr("How many."), 1, {0, limits::bodies, 1, 20}},
    Row{"speed", Amount, Label::tr("at speed %1"), Label::tr("The way that they face."),
        0, {-limits::speed, limits::speed, 0, 600}},
    Row{"angle", Amount, Label::tr("turned by %1°"), Label::tr("From the spawner's nose, or from the aim."),
        0, {-limits::angle, limits::angle, -180, 180}},
    Row{"aim", Kinds, Label::tr("aimed at %1"), Label::tr("They face the nearest body of this kind or tag.")},
    Row{"spread", Number, Label::tr("fanned over %1°"),
        Label::tr("They are fanned over this many degrees. 360 is a ring."), 0, {0, 360}},
    Row{"at", Place, Label::tr("appearing %1"),
        Label::tr("Where they appear: at the spawner, at the edge, anywhere, or at a point of the field."),
        0, {-limits::position, limits::position, -400, 400}, placeChoices},
    Row{"offset", Point, Label::tr("offset by %1 and %2"), Label::tr("From there, in each new body's own frame."),
        0, {-limits::position, limits::position, -100, 100}},
    Row{"inherit", Flag, Label::tr("with its spawner's velocity"), Label::tr("They take on the spawner's velocity too.")},
    Row{"attach", Flag, Label::tr("attached"),
        Label::tr("They move and turn with the spawner, and are removed with it.")},
    Row{"by", Amount, {}, Label::tr("What is added."), 1, any, {}, true},
    Row{"times", Amount, Label::tr("times %1"), Label::tr("Multiplies what is added."), 1, any},
    Row{"to", Amount, {},
        Label::tr("The new value. A setting can be given back the project's, which a file writes as null."),
        0, any, {}, true},
    Row{"of", Who, Label::tr("of %1"), Label::tr("Whose health. The default is the body's own.")},
    Row{"for", Number, Label::tr("for %1 s"), Label::tr("After this many seconds it has the value from before."),
        0, time},
};
// clang-format on

} // namespace properties

using properties::propertyTable;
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
