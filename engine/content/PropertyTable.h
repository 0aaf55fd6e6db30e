// Every value that a body, a counter, a sound, a tune, a rule or an effect can state, declared once.
#pragma once

#include "engine/content/Edges.h"
#include "engine/content/Limits.h"
#include "engine/content/Mood.h"

namespace sw {

/// Bodies of two different sides, neither `None`, hit each other.
enum class Side : std::uint8_t { None, Player, Enemy, Hazard };
/// The first two are the choices of the setting `ship.steering`.
enum class Control : std::uint8_t { Thrust, Direct, None, Rules };
enum class Raid : std::uint8_t { None, Random, Aimed };
enum class TrackEnd { Loop, Reverse, Stop, Remove };
/// A key that rules can read, whatever it is on the player's device.
enum class GameKey { Left, Right, Up, Down, Fire, Special };
enum class Per { Player, Game, Body };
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
inline constexpr std::array controlChoices{Choice{"thrust", Label::tr("flown by turning and thrusting")},
                                           Choice{"direct", Label::tr("flown by moving and aiming")},
                                           Choice{"none", Label::tr("flown by nobody")},
                                           Choice{"rules", Label::tr("the player's, and moved by its rules")}};
static_assert(follows<Control, controlChoices>());
inline constexpr std::array raidChoices{Choice{"none", Label::tr("does not raid")},
                                        Choice{"random", Label::tr("raids and fires at random")},
                                        Choice{"aimed", Label::tr("raids and aims")}};
static_assert(follows<Raid, raidChoices>());
inline constexpr std::array trackEndChoices{
    Choice{"loop", Label::tr("starts again")}, Choice{"reverse", Label::tr("turns back")},
    Choice{"stop", Label::tr("stops")}, Choice{"remove", Label::tr("is removed")}};
static_assert(follows<TrackEnd, trackEndChoices>());
inline constexpr std::array keyChoices{
    Choice{"left", Label::tr("left", "a key")}, Choice{"right", Label::tr("right", "a key")},
    Choice{"up", Label::tr("up", "a key")},     Choice{"down", Label::tr("down", "a key")},
    Choice{"fire", Label::tr("fire", "a key")}, Choice{"special", Label::tr("special", "a key")}};
static_assert(follows<GameKey, keyChoices>());
inline constexpr std::array perChoices{Choice{"player", Label::tr("each player")},
                                       Choice{"game", Label::tr("the whole game")},
                                       Choice{"body", Label::tr("each body")}};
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

// clang-format off
enum class Property : std::uint8_t {
    Size, Spin, Drag, Lifetime, Colour, Fill, Side, Points, Health, Fixed, Indestructible,
    Control, Gun, Raid, Splits, Shot, Solid, Ghost, Kinematic, Bounciness, Friction, Mass,
    Target, TurnRate, Thrust, TopSpeed, Range, Along, FollowSpeed, FollowEnd, Turns, State, Edge, Weight, Strength,
    Opacity, Layer, Parallax, BodyText, FrameShapes, FrameSeconds, Blend, Trail,
    Start, Least, Most, Per, Reset, Show,
    Volume, Pitch, Slide, Length, Noise, Wave, Pattern,
    Mood, Tempo, Seed, TuneVolume,
    MelodyTake, MelodyMuted, ChordsTake, ChordsMuted, BassTake, BassMuted, DrumsTake, DrumsMuted,
    With, Seconds, Key, In, Chance, Cooldown, Once, Off,
    Spawn, Destroy, Remove, Add, Set, Bounce, Pick, Sound, Music, Say, End, Wait, Tie, Burst, Shake,
    Count, Speed, Angle, Aim, Spread, At, Offset, Inherit, Attach, By, Times, To, Of, Over, For, TimerLabel,
    EndText, BurstColour, RodLength,
};
// clang-format on

namespace properties {

using enum ValueType;
using Row = ValueInfo;
inline constexpr Range any{-limits::value, limits::value, 0, 100};
inline constexpr Range time{0, limits::seconds, 0, 20};
inline constexpr Range seeds{0, 999'999, 0, 100};

constexpr Row takeOfAVoice(std::string_view key)
{
    return {.key = key,
            .type = Integer,
            .help = Label::tr("Another number gives this voice other notes over the same chords."),
            .range = seeds};
}

constexpr Row mutingOfAVoice(std::string_view key)
{
    return {.key = key, .type = Flag, .help = Label::tr("This voice is left out.")};
}

// clang-format off
inline constexpr std::array propertyTable{
    Row{.key = "size", .phrase = Label::tr("size %1"),
        .help = Label::tr("Multiplies the shape's points."),
        .standard = 16, .range = {limits::smallestSize, limits::size, 1, 200}},
    Row{.key = "spin", .phrase = Label::tr("spins at %1°/s"),
        .help = Label::tr("Degrees a second."), .sample = 90, .range = {-limits::spin, limits::spin, -360, 360}},
    Row{.key = "drag", .phrase = Label::tr("drag %1"),
        .help = Label::tr("Divides the velocity 60 times a second."),
        .standard = 1, .sample = 1.02, .range = {1, limits::drag, 1, 1.1}},
    Row{.key = "lifetime", .phrase = Label::tr("lasts %1 s"),
        .help = Label::tr("Seconds. Without it, the body lasts."), .sample = 10, .range = time, .mayBeNone = true},
    Row{.key = "colour", .type = Colour, .phrase = Label::tr("colour %1"),
        .help = Label::tr("Of its lines. The default is the HUD's."), .sample = 0xffd8e6f5, .mayBeNone = true},
    Row{.key = "fill", .type = Colour, .phrase = Label::tr("fill %1"),
        .help = Label::tr("Inside its closed paths."), .sample = 0x604080c0, .mayBeNone = true},
    Row{.key = "side", .type = Choice, .label = Label::tr("side"), .phrase = Label::tr("it is %1"),
        .help = Label::tr("Bodies of two different sides hit each other. One with no side is harmless."),
        .choices = sideChoices},
    Row{.key = "points", .type = Integer, .phrase = Label::tr("scores %1"),
        .help = Label::tr("For the player who destroys it."),
        .sample = 100, .range = {-limits::score, limits::score, 0, 1'000}},
    Row{.key = "health", .phrase = Label::tr("health %1"),
        .help = Label::tr("A hit takes one. At 0 the body is destroyed."),
        .standard = 1, .sample = 3, .range = {0.001, limits::value, 1, 50}},
    Row{.key = "fixed", .type = Flag, .phrase = Label::tr("fixed"),
        .help = Label::tr("It stays where it is, though it may spin.")},
    Row{.key = "indestructible", .type = Flag, .phrase = Label::tr("indestructible"),
        .help = Label::tr("It survives every hit.")},
    Row{.key = "control", .type = Choice, .label = Label::tr("player's control"), .phrase = Label::tr("it is %1"),
        .help = Label::tr("A level's first such bodies are the players', and losing one costs a life."),
        .standard = static_cast<int>(Control::None), .sample = 0, .choices = controlChoices},
    Row{.key = "gun", .type = Kind, .phrase = Label::tr("fires %1"),
        .help = Label::tr("The kind that it shoots, when a player fires or when it raids."), .mayBeNone = true},
    Row{.key = "raid", .type = Choice, .label = Label::tr("raiding"), .phrase = Label::tr("it %1"),
        .help = Label::tr("A raider crosses the field, swerves and fires its gun, by the settings of the saucers."),
        .sample = 1, .choices = raidChoices},
    Row{.key = "splits", .type = Flag, .phrase = Label::tr("splitting"),
        .help = Label::tr("It breaks into smaller ones of its kind, as a rock does.")},
    Row{.key = "shot", .type = Flag, .phrase = Label::tr("a shot"),
        .help = Label::tr("It looks and sounds like a shot, passes other shots, and need not be cleared.")},
    Row{.key = "solid", .type = Flag, .phrase = Label::tr("solid"),
        .help = Label::tr("Nothing but a ghost moves through it.")},
    Row{.key = "ghost", .type = Flag, .phrase = Label::tr("a ghost"),
        .help = Label::tr("It moves through solid bodies, and still hits and touches them.")},
    Row{.key = "kinematic", .type = Flag, .phrase = Label::tr("never pushed (kinematic)"),
        .help = Label::tr("Nothing pulls or pushes it. It stops at a solid body that cannot be pushed either.")},
    Row{.key = "bounciness", .phrase = Label::tr("bounciness %1"),
        .help = Label::tr("The share of its speed that it keeps on meeting a solid body. The greater counts."),
        .sample = 1, .range = {0, 10, 0, 2}},
    Row{.key = "friction", .phrase = Label::tr("friction %1"),
        .help = Label::tr("How much it is slowed along a solid body. The mean of the two counts."),
        .sample = 0.5, .range = {0, 10, 0, 2}},
    Row{.key = "mass", .phrase = Label::tr("mass %1"),
        .help = Label::tr("A heavier body gives way less. The default is its size squared."),
        .sample = 1'000, .range = {1e-6, limits::value, 1, 5'000}, .mayBeNone = true},
    Row{.key = "seek.target", .type = Kinds, .phrase = Label::tr("turns towards %1"),
        .help = Label::tr("It turns towards the nearest body of this kind or tag."),
        .required = true, .mayBeNone = true},
    Row{.key = "seek.turnRate", .phrase = Label::tr("turn rate %1°/s"),
        .help = Label::tr("Degrees a second."), .standard = 180, .range = {0, limits::spin, 0, 720}},
    Row{.key = "seek.thrust", .phrase = Label::tr("chasing thrust %1"),
        .help = Label::tr("Along its nose, while it has a target. With none it is a turret."),
        .sample = 120, .range = {0, limits::speed, 0, 800}},
    Row{.key = "seek.topSpeed", .phrase = Label::tr("top speed %1"),
        .help = Label::tr("Thrust takes it no faster than this."),
        .standard = 200, .range = {0, limits::speed, 0, 600}},
    Row{.key = "seek.range", .phrase = Label::tr("range %1"),
        .help = Label::tr("It ignores what is farther off."),
        .standard = infinity, .sample = 300, .range = {0, limits::value, 0, 1'000}, .mayBeNone = true},
    Row{.key = "follow.along", .type = Kinds, .phrase = Label::tr("moves along %1"),
        .help = Label::tr("It moves along the first path of the nearest body of this kind or tag."),
        .required = true, .mayBeNone = true},
    Row{.key = "follow.speed", .phrase = Label::tr("speed on the track %1"),
        .help = Label::tr("Along the track. Below 0 it goes backwards."),
        .standard = 100, .range = {-limits::speed, limits::speed, -600, 600}},
    Row{.key = "follow.end", .type = Choice, .label = Label::tr("end of the track"),
        .phrase = Label::tr("at the track's end it %1"),
        .help = Label::tr("What it does at the end of an open path."), .sample = 1, .choices = trackEndChoices},
    Row{.key = "follow.turns", .type = Flag, .phrase = Label::tr("turning with the track"),
        .help = Label::tr("Its nose points the way that it goes along the track.")},
    Row{.key = "state", .type = State, .phrase = Label::tr("begins in %1"),
        .help = Label::tr("The state that it begins in. The default is the first of its kind's."), .mayBeNone = true},
    Row{.key = "edge", .type = Edges, .phrase = Label::tr("at the sides it %1, at the top and bottom it %2"),
        .help = Label::tr("What happens where its centre crosses the field's edge."),
        .sample = sw::Edges::ofAxes(Edge::Bounce, Edge::Bounce).number(), .choices = edgeChoices},
    Row{.key = "weight", .phrase = Label::tr("weight %1"),
        .help = Label::tr("A factor on gravity and on every pull."),
        .standard = 1, .sample = 0, .range = {-1'000, 1'000, 0, 3}},
    Row{.key = "pull.strength", .phrase = Label::tr("pulls with strength %1"),
        .help = Label::tr("The acceleration towards it at a distance of 100. It falls off by the square."),
        .sample = 100, .range = {-limits::value, limits::value, -500, 500}, .required = true},
    Row{.key = "opacity", .phrase = Label::tr("opacity %1"),
        .help = Label::tr("At 1 it shows in full, and at 0 not at all. It collides all the same."),
        .standard = 1, .sample = 0.5, .range = {0, 1}},
    Row{.key = "layer", .phrase = Label::tr("in layer %1"),
        .help = Label::tr("A higher layer covers a lower one. Most bodies are in layer 0."),
        .sample = -1, .range = {-limits::position, limits::position, -10, 10}},
    Row{.key = "parallax", .phrase = Label::tr("parallax %1"),
        .help = Label::tr("How far it seems to move as the view scrolls. At 0 it stays with the view."),
        .standard = 1, .sample = 0.5, .range = {0, 10, 0, 2}},
    Row{.key = "text", .type = Text, .phrase = Label::tr("showing the text %1"),
        .help = Label::tr("It is drawn in place of the shape, as high as the size, and collides with nothing."),
        .mayBeNone = true},
    Row{.key = "frames.shapes", .type = Shapes, .phrase = Label::tr("animated by the frames %1"),
        .help = Label::tr("These shapes are drawn in turn. The body's own shape still collides."),
        .required = true, .mayBeNone = true},
    Row{.key = "frames.seconds", .phrase = Label::tr("a loop of %1 s"),
        .help = Label::tr("The time that all of its frames take together."),
        .standard = 1, .sample = 0.5, .range = {0.01, limits::seconds, 0.1, 4}},
    Row{.key = "frames.blend", .type = Flag, .phrase = Label::tr("blending its frames"),
        .help = Label::tr("The points glide from each frame to the next.")},
    Row{.key = "trail", .phrase = Label::tr("a trail of %1 s"),
        .help = Label::tr("A fading line shows where it was in these last seconds."),
        .sample = 0.5, .range = {0, limits::trailSeconds, 0, 3}},

    Row{.key = "start", .phrase = Label::tr("starts at %1"),
        .help = Label::tr("Its first value."), .range = any},
    Row{.key = "least", .phrase = Label::tr("never under %1"),
        .help = Label::tr("A change is cut to this."),
        .standard = -limits::value, .sample = 0, .range = any, .mayBeNone = true},
    Row{.key = "most", .phrase = Label::tr("never over %1"),
        .help = Label::tr("A change is cut to this."),
        .standard = limits::value, .sample = 100, .range = any, .mayBeNone = true},
    Row{.key = "per", .type = Choice, .phrase = Label::tr("one for %1"),
        .help = Label::tr("Whether each player has one, or each body, or the game."), .choices = perChoices},
    Row{.key = "reset", .type = Choice, .phrase = Label::tr("starts afresh with %1"),
        .help = Label::tr("It goes back to its start with each of these."), .choices = resetChoices},
    Row{.key = "show", .type = Choice, .phrase = Label::tr("on the screen it is %1"),
        .help = Label::tr("How the HUD shows it."), .choices = showChoices},

    Row{.key = "volume", .label = Label::tr("Volume"), .unit = units::percent, .phrase = Label::tr("volume %1 %"),
        .help = Label::tr("How loud the sound is. 0 turns it off."), .standard = 40, .range = {0, 100}},
    Row{.key = "pitch", .label = Label::tr("Pitch"), .unit = units::hertz, .phrase = Label::tr("pitch %1 Hz"),
        .help = Label::tr("The tone that the sound starts on. It also sets how bright its noise is."),
        .standard = 440, .range = {20, 8000, 20, 2500}},
    Row{.key = "slide", .label = Label::tr("Slide"), .unit = units::octaves, .phrase = Label::tr("moves by %1 octaves"),
        .help = Label::tr("How far the pitch moves during the sound. A lasting sound swings this far and back."),
        .range = {-4, 4}},
    Row{.key = "length", .label = Label::tr("Length"), .unit = units::seconds, .phrase = Label::tr("length %1 s"),
        .help = Label::tr("How long the sound takes. For a lasting sound, how long one swing takes."),
        .standard = 0.2, .range = {0.02, 3}},
    Row{.key = "noise", .label = Label::tr("Noise"), .unit = units::percent, .phrase = Label::tr("noise %1 %"),
        .help = Label::tr("How much of the sound is a hiss or a rumble rather than a tone."), .range = {0, 100}},
    Row{.key = "wave", .type = Choice, .label = Label::tr("Waveform"), .phrase = Label::tr("waveform %1"),
        .help = Label::tr("The shape of the tone."), .choices = waveChoices},
    Row{.key = "pattern", .type = Choice, .label = Label::tr("Pattern"), .phrase = Label::tr("as %1"),
        .help = Label::tr("How the pitch moves: smoothly, in the notes of a chord, or up and down three times."),
        .choices = patternChoices},

    Row{.key = "mood", .type = Choice, .phrase = Label::tr("mood %1"),
        .help = Label::tr("It decides the scale, the rhythms and the instruments."), .choices = moodChoices},
    Row{.key = "tempo", .type = Integer, .phrase = Label::tr("%1 beats a minute"),
        .help = Label::tr("How fast the tune is played, in beats a minute."),
        .standard = 120, .range = {40, 240, 60, 180}},
    Row{.key = "seed", .type = Integer, .phrase = Label::tr("seed %1"),
        .help = Label::tr("Another number gives another tune. The same mood and seed always give the same notes."),
        .range = seeds},
    Row{.key = "volume", .phrase = Label::tr("volume %1 %"),
        .help = Label::tr("How loud the tune is beside the sounds."), .standard = 80, .range = {0, 100}},
    takeOfAVoice("melody.take"), mutingOfAVoice("melody.muted"),
    takeOfAVoice("chords.take"), mutingOfAVoice("chords.muted"),
    takeOfAVoice("bass.take"), mutingOfAVoice("bass.muted"),
    takeOfAVoice("drums.take"), mutingOfAVoice("drums.muted"),

    Row{.key = "with", .type = Kinds, .phrase = Label::tr("by %1"),
        .help = Label::tr("The kind or tag of the other body.")},
    Row{.key = "seconds", .type = Amount,
        .help = Label::tr("The time from one run to the next."), .standard = 1, .range = time, .required = true},
    Row{.key = "key", .type = Choice, .help = Label::tr("Which of the player's keys."),
        .standard = static_cast<int>(GameKey::Fire), .choices = keyChoices, .required = true},
    Row{.key = "in", .type = States, .phrase = Label::tr("in the state %1"),
        .help = Label::tr("The rule runs only in this state, and begins afresh when the body enters it.")},
    Row{.key = "chance", .type = Amount, .phrase = Label::tr("with a chance of %1 %"),
        .help = Label::tr("In per cent. It is drawn after the conditions have held."),
        .standard = 100, .sample = 50, .range = {0, 100}},
    Row{.key = "cooldown", .type = Amount, .phrase = Label::tr("at most every %1 s"),
        .help = Label::tr("The seconds for which the rule rests after it has run."), .sample = 1, .range = time},
    Row{.key = "once", .type = Flag, .phrase = Label::tr("only once"),
        .help = Label::tr("After it has run, the rule rests for good, in that body or level.")},
    Row{.key = "off", .type = Flag, .help = Label::tr("The rule is kept, and never runs.")},

    Row{.key = "spawn", .type = Kind, .phrase = Label::tr("spawn %1"), .help = Label::tr("Makes bodies of a kind.")},
    Row{.key = "destroy", .type = Who, .phrase = Label::tr("destroy %1"),
        .help = Label::tr("With a blast, points and destroyed rules. It spares the indestructible.")},
    Row{.key = "remove", .type = Who, .phrase = Label::tr("remove %1"),
        .help = Label::tr("Takes bodies away without a trace.")},
    Row{.key = "add", .type = Variable, .phrase = Label::tr("add %2 to %1"),
        .help = Label::tr("Adds to a body's motion or property, a counter, the score, lives or god mode.")},
    Row{.key = "set", .type = Variable, .phrase = Label::tr("set %1 to %2"),
        .help = Label::tr("Sets a body's motion, property or state, a counter, what a player has, or the view.")},
    Row{.key = "bounce", .type = Amount, .phrase = Label::tr("bounce off with %1 of the speed"),
        .help = Label::tr("Bounces off the other body, and keeps this share of the speed."),
        .standard = 1, .range = {0, 10, 0, 2}},
    Row{.key = "pick", .type = Effects, .phrase = Label::tr("do one of (%1)"),
        .help = Label::tr("One of these effects, at random.")},
    Row{.key = "sound", .type = Sound, .phrase = Label::tr("play %1"),
        .help = Label::tr("Plays a built-in sound, or one that the project adds.")},
    Row{.key = "music", .type = Tune, .phrase = Label::tr("change the music to %1"),
        .help = Label::tr("Another tune, or silence, from the next beat until the level ends."),
        .required = true, .mayBeNone = true},
    Row{.key = "say", .type = Text, .phrase = Label::tr("say %1"), .help = Label::tr("Shows a line for a moment.")},
    Row{.key = "end", .type = Choice, .phrase = Label::tr("finish with %1"),
        .help = Label::tr("Wins the level, or ends the game."), .choices = endChoices},
    Row{.key = "wait", .type = Amount, .phrase = Label::tr("wait %1 s"),
        .help = Label::tr("The rest of the list runs this much later. The rule is not triggered meanwhile."),
        .standard = 1, .range = time},
    Row{.key = "tie", .type = Who, .phrase = Label::tr("tie a rod to %1"),
        .help = Label::tr("A rod, by which the two pull on each other. With no body it cuts this body's rods."),
        .required = true, .mayBeNone = true},
    Row{.key = "burst", .type = Amount, .phrase = Label::tr("throw %1 sparks"),
        .help = Label::tr("Sparks fly from the body, or from the player's in a rule with none. They hit nothing."),
        .standard = 20, .range = {0, limits::sparks, 1, 100}},
    Row{.key = "shake", .type = Amount, .phrase = Label::tr("shake the view by %1"),
        .help = Label::tr("A jolt of this many pixels, which soon dies down. Players can turn it off."),
        .standard = 6, .range = {0, 100, 0, 20}},

    Row{.key = "count", .type = Amount, .phrase = Label::tr("%1 of them"),
        .help = Label::tr("How many."), .standard = 1, .sample = 3, .range = {0, limits::bodies, 1, 20}},
    Row{.key = "speed", .type = Amount, .phrase = Label::tr("at speed %1"),
        .help = Label::tr("Bodies go the way that they face, and sparks go outwards."),
        .sample = 200, .range = {-limits::speed, limits::speed, 0, 600}},
    Row{.key = "angle", .type = Amount, .phrase = Label::tr("turned by %1°"),
        .help = Label::tr("From the spawner's nose, or from the aim."),
        .sample = 90, .range = {-limits::angle, limits::angle, -180, 180}},
    Row{.key = "aim", .type = Kinds, .phrase = Label::tr("aimed at %1"),
        .help = Label::tr("They face the nearest body of this kind or tag.")},
    Row{.key = "spread", .type = Amount, .phrase = Label::tr("fanned over %1°"),
        .help = Label::tr("They are fanned over this many degrees. 360 is a ring."), .sample = 360, .range = {0, 360}},
    Row{.key = "at", .type = Place, .phrase = Label::tr("appearing %1"),
        .help = Label::tr("Where they appear: at the spawner, at the edge, anywhere, or at a point of the field."),
        .sample = 1, .range = {-limits::position, limits::position, -400, 400}, .choices = placeChoices},
    Row{.key = "offset", .type = Point, .phrase = Label::tr("offset by %1 and %2"),
        .help = Label::tr("From there, in each new body's own frame."),
        .range = {-limits::position, limits::position, -100, 100}},
    Row{.key = "inherit", .type = Flag, .phrase = Label::tr("with its spawner's velocity"),
        .help = Label::tr("They take on the spawner's velocity too.")},
    Row{.key = "attach", .type = Flag, .phrase = Label::tr("attached"),
        .help = Label::tr("They move and turn with the spawner, and are removed with it.")},
    Row{.key = "by", .type = Amount,
        .help = Label::tr("What is added."), .standard = 1, .sample = 10, .range = any, .required = true},
    Row{.key = "times", .type = Amount, .phrase = Label::tr("times %1"),
        .help = Label::tr("Multiplies what is added."), .standard = 1, .sample = 2, .range = any},
    Row{.key = "to", .type = Amount,
        .help = Label::tr("The new value. With null, a property, a setting or the view goes back to the project's."),
        .range = any, .required = true, .mayBeNone = true},
    Row{.key = "of", .type = Who, .phrase = Label::tr("of %1"),
        .help = Label::tr("Whose. The default is the body's own, or the player's.")},
    Row{.key = "over", .type = Amount, .phrase = Label::tr("over %1 s"),
        .help = Label::tr("It gets there in even steps. A change of place or angle is then a move."),
        .sample = 1, .range = time},
    Row{.key = "for", .type = Amount, .phrase = Label::tr("for %1 s"),
        .help = Label::tr("After this many seconds it has the value from before."), .sample = 5, .range = time},
    Row{.key = "label", .type = Text, .phrase = Label::tr("labelled %1"),
        .help = Label::tr("Its name on the screen while its time runs. With an empty one it is not shown.")},
    Row{.key = "text", .type = Text, .phrase = Label::tr("saying %1"),
        .help = Label::tr("The words of the end screen.")},
    Row{.key = "colour", .type = Colour, .phrase = Label::tr("colour %1"),
        .help = Label::tr("Of the sparks. The default is the body's."), .sample = 0xffffc040, .mayBeNone = true},
    Row{.key = "length", .type = Amount, .phrase = Label::tr("of length %1"),
        .help = Label::tr("The default is the distance between the two."),
        .sample = 100, .range = {0, limits::position, 0, 400}},
};
// clang-format on

} // namespace properties

using properties::propertyTable;
static_assert(follows<Property, propertyTable>());

constexpr const ValueInfo &infoOf(Property property)
{
    return propertyTable[static_cast<std::size_t>(property)];
}

/// Whether a rule can set a property. Rules cannot set `control`, `solid`, `ghost` or `side`, which decide who plays a
/// body and what it can meet.
constexpr bool canBeSet(Property property)
{
    using enum Property;
    return property != Control && property != Solid && property != Ghost && property != Side;
}

/// A cosmetic property is for drawing, and stays out of the state hash.
constexpr bool isCosmetic(Property property)
{
    return property >= Property::Opacity && property <= Property::Trail;
}

/// For a nested property, the first property of its object, without which the others mean nothing. For any other
/// property, the property itself.
constexpr Property requiredFor(Property property)
{
    const std::string_view section = infoOf(property).section();
    const auto first = std::ranges::find(propertyTable, section, &ValueInfo::section);
    return section.empty() ? property : static_cast<Property>(first - propertyTable.begin());
}

constexpr bool takesWholeNumbers(const ValueInfo &info)
{
    return info.type == ValueType::Integer || info.key == infoOf(Property::Count).key;
}

} // namespace sw
