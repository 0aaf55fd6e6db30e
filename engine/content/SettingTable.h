// Every tunable setting, declared once. The reader, the writer, the validator and the Tuning panel follow from this
// table, and the file holds the settings in its order.
// When a default changes, the upgrade must spell the old one out in older files.
#pragma once

#include "engine/content/Field.h"
#include "engine/content/Limits.h"
#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

enum class Method { Pixel, Exact, Circle };
enum class Arrival { TopUp, Waves };
enum class RespawnPlace { Start, WhereHit };
enum class Scoring { Size, Crowd };
enum class Steering { Thrust, Direct };
enum class SaferAmong { FewRocks, ManyRocks };

inline constexpr std::array wrapChoices{Choice{"classic", Label::tr("Classic")}, Choice{"portal", Label::tr("Portal")}};
static_assert(follows<Wrap, wrapChoices>());
inline constexpr std::array methodChoices{Choice{"pixel", Label::tr("Pixel")}, Choice{"exact", Label::tr("Exact")},
                                          Choice{"circle", Label::tr("Circle")}};
static_assert(follows<Method, methodChoices>());
inline constexpr std::array arrivalChoices{Choice{"topUp", Label::tr("Endless top-up")},
                                           Choice{"waves", Label::tr("Waves")}};
static_assert(follows<Arrival, arrivalChoices>());
inline constexpr std::array respawnChoices{Choice{"start", Label::tr("Where it started")},
                                           Choice{"whereHit", Label::tr("Where it was hit")}};
static_assert(follows<RespawnPlace, respawnChoices>());
inline constexpr std::array scoringChoices{Choice{"size", Label::tr("By the rock's size")},
                                           Choice{"crowd", Label::tr("By the number of rocks")}};
static_assert(follows<Scoring, scoringChoices>());
inline constexpr std::array steeringChoices{Choice{"thrust", Label::tr("Turn and thrust")},
                                            Choice{"direct", Label::tr("Move and aim")}};
static_assert(follows<Steering, steeringChoices>());
inline constexpr std::array saferAmongChoices{Choice{"fewRocks", Label::tr("Few rocks")},
                                              Choice{"manyRocks", Label::tr("Many rocks")}};
static_assert(follows<SaferAmong, saferAmongChoices>());

inline constexpr std::array sectionTable{
    Choice{"field", Label::tr("Field")},
    Choice{"view", Label::tr("Scrolling view")},
    Choice{"collision", Label::tr("Collisions")},
    Choice{"game", Label::tr("Game")},
    Choice{"ship", Label::tr("Ship")},
    Choice{"respawn", Label::tr("Coming back")},
    Choice{"hyperspace", Label::tr("Hyperspace")},
    Choice{"bullets", Label::tr("Bullets")},
    Choice{"rocks", Label::tr("Rocks")},
    Choice{"splitting", Label::tr("Splitting")},
    Choice{"arrival", Label::tr("New rocks")},
    Choice{"saucers", Label::tr("Saucers")},
    Choice{"score", Label::tr("Score")},
    Choice{"hud", Label::tr("On the screen")},
    Choice{"look", Label::tr("Lines")},
    Choice{"colours", Label::tr("Colours")},
    Choice{"fills", Label::tr("Fills")},
    Choice{"dangerous", Label::tr("Dangerous")},
};

namespace declare {

constexpr ValueInfo number(std::string_view key, double standard, Range range, Label unit, Label label, Label help)
{
    return {.key = key, .label = label, .unit = unit, .help = help, .standard = standard, .range = range};
}

constexpr ValueInfo integer(std::string_view key, int standard, Range range, Label unit, Label label, Label help)
{
    ValueInfo info = number(key, standard, range, unit, label, help);
    info.type = ValueType::Integer;
    return info;
}

constexpr ValueInfo flag(std::string_view key, bool standard, Label label, Label help)
{
    return {.key = key,
            .type = ValueType::Flag,
            .label = label,
            .help = help,
            .standard = standard ? 1.0 : 0.0,
            .range = {0, 1}};
}

/// The first choice is the default.
constexpr ValueInfo choice(std::string_view key, std::span<const Choice> choices, Label label, Label help)
{
    const Range indices{0, static_cast<double>(choices.size() - 1)};
    return {.key = key, .type = ValueType::Choice, .label = label, .help = help, .range = indices, .choices = choices};
}

constexpr ValueInfo colour(std::string_view key, std::uint32_t rgb, Label label, Label help)
{
    const double opaque = 0xff000000 | rgb;
    return {.key = key, .type = ValueType::Colour, .label = label, .help = help, .standard = opaque};
}

constexpr ValueInfo fill(std::string_view key, Label label, Label help)
{
    return {.key = key, .type = ValueType::Colour, .label = label, .help = help, .mayBeNone = true};
}

/// The setting's default is declared in BuiltInKinds.h.
constexpr ValueInfo kind(std::string_view key, Label label, Label help)
{
    return {.key = key, .type = ValueType::Kind, .label = label, .help = help};
}

inline constexpr Label goodHelp = Label::tr("The usual price of a tonne.");
inline constexpr Label upgradeHelp = Label::tr("The price of this upgrade. A second level costs twice as much.");
inline constexpr Label techHelp = Label::tr("The tech level that sells this upgrade. A second level needs four more.");

inline constexpr Range dragRange{1, limits::drag, 1, 1.05};
inline constexpr Range speedRange{0, 10'000, 0, 500};
inline constexpr Range scoreRange{0, 1'000'000, 0, 2'000};
inline constexpr Range scoreMarkRange{0, limits::score, 0, 50'000};

constexpr Range sizeRange(double usualMax)
{
    return {0.1, limits::size, 1, usualMax};
}

// clang-format off
inline constexpr ValueInfo settings[] = {
    number("field.width", 1024, {16, 1'000'000, 320, 2560}, units::length, Label::tr("Width"),
           Label::tr("The field's width. One unit is one pixel of the collision buffer.")),
    number("field.height", 768, {16, 1'000'000, 240, 1440}, units::length, Label::tr("Height"),
           Label::tr("The field's height. One unit is one pixel of the collision buffer.")),
    choice("field.wrap", wrapChoices, Label::tr("Wrap"),
           Label::tr("Classic: a body leaves entirely before it comes back. Portal: it is on both sides at once.")),
    number("field.gravityX", 0, {-20'000, 20'000, -300, 300}, units::acceleration,
           Label::tr("Gravity to the right"), Label::tr("Accelerates every body that is not fixed.")),
    number("field.gravityY", 0, {-20'000, 20'000, -300, 300}, units::acceleration,
           Label::tr("Gravity downwards"), Label::tr("Accelerates every body that is not fixed.")),

    number("view.width", 0, {0, 1'000'000, 0, 2560}, units::length, Label::tr("View's width"),
           Label::tr("A view that is smaller than the field follows the ship. 0 shows the whole width.")),
    number("view.height", 0, {0, 1'000'000, 0, 1440}, units::length, Label::tr("View's height"),
           Label::tr("A view that is smaller than the field follows the ship. 0 shows the whole height.")),

    choice("collision.method", methodChoices, Label::tr("Method"),
           Label::tr("What decides a hit once two bounding circles touch.")),
    flag("collision.rockBounce", false, Label::tr("Rocks bounce"),
           Label::tr("Rocks bounce off each other's outlines instead of passing through. Walls stop them either way.")),

    number("game.difficulty", 1, {0.1, 10, 0.25, 3}, units::factor, Label::tr("Difficulty"),
           Label::tr("Scales the difficulty curves: more and faster rocks, more saucers with a better aim.")),
    integer("game.lives", 3, {1, 1'000, 1, 10}, units::none, Label::tr("Lives"),
           Label::tr("The ships that a game starts with.")),
    integer("game.extraLifeEvery", 10'000, scoreMarkRange, units::points, Label::tr("Extra life every"),
           Label::tr("The score between extra lives. 0 gives none.")),
    integer("game.players", 1, {1, 2}, units::none, Label::tr("Players"),
           Label::tr("How many the title screen offers first. A game that is under way keeps its players.")),
    flag("game.versus", false, Label::tr("Versus"),
           Label::tr("Two players' ships and shots hit each other's. When one is out, the other has won.")),

    number("ship.size", 16, sizeRange(64), units::length, Label::tr("Ship size"),
           Label::tr("What the points of the ship's shape are multiplied by.")),
    number("ship.turnRate", 260, {0, 3'600, 60, 600}, units::spin, Label::tr("Turn rate"),
           Label::tr("How fast the ship turns.")),
    number("ship.thrust", 360, {0, 20'000, 0, 1'200}, units::acceleration, Label::tr("Thrust"),
           Label::tr("How fast the engine gains speed.")),
    number("ship.topSpeed", 480, {0, 10'000, 50, 1'200}, units::speed, Label::tr("Top speed"),
           Label::tr("Thrust takes the ship no faster than this.")),
    number("ship.drag", 1.01, dragRange, units::perTick, Label::tr("Drag"),
           Label::tr("Divides the ship's velocity 60 times a second; 1 is none. It scales the drag curve.")),
    flag("ship.dragWhileThrusting", true, Label::tr("Drag while thrusting"),
           Label::tr("Without it, drag slows the ship only while its engine is off.")),
    flag("ship.mouseAim", false, Label::tr("Points at the mouse"),
           Label::tr("The ship faces the mouse at once, and a click fires.")),
    choice("ship.steering", steeringChoices, Label::tr("Steering"),
           Label::tr("Move and aim: one stick, or WASD, moves the ship. The other, the arrows or the mouse aims.")),

    choice("respawn.place", respawnChoices, Label::tr("Place"),
           Label::tr("Where the next ship appears.")),
    number("respawn.delay", 1.5, {0, 60, 0, 5}, units::seconds, Label::tr("Delay"),
           Label::tr("The pause between losing a ship and getting the next.")),
    number("respawn.godMode", 2.5, {0, 600, 0, 10}, units::seconds, Label::tr("God mode"),
           Label::tr("How long a new ship blinks and cannot be hit.")),
    number("respawn.clearRadius", 0, {0, limits::size, 0, 300}, units::length, Label::tr("Wait for clear space"),
           Label::tr("The next ship waits until nothing is this near. 0 does not wait.")),
    number("respawn.patience", 3, {0, 60, 0, 10}, units::seconds, Label::tr("Longest wait"),
           Label::tr("After waiting this long, the ship takes the nearest clear place instead.")),

    flag("hyperspace.enabled", true, Label::tr("Hyperspace"),
           Label::tr("The player may jump to a random place.")),
    number("hyperspace.duration", 0.8, {0, 60, 0, 3}, units::seconds, Label::tr("Time away"),
           Label::tr("How long a jump takes.")),
    number("hyperspace.risk", 15, {0, 100}, units::percent, Label::tr("Risk"),
           Label::tr("The chance of exploding on arrival, where it is greatest.")),
    choice("hyperspace.saferAmong", saferAmongChoices, Label::tr("Safer among"),
           Label::tr("Few: the risk grows with the rocks, up to 20. Many: it falls from 4 rocks to none at 19.")),

    number("bullets.size", 2, sizeRange(16), units::length, Label::tr("Bullet size"),
           Label::tr("What the points of the bullet's shape are multiplied by.")),
    number("bullets.speed", 600, {0, limits::speed, 100, 1'500}, units::speed, Label::tr("Bullet speed"),
           Label::tr("How fast a bullet leaves the ship.")),
    flag("bullets.inherit", true, Label::tr("Add the ship's velocity"),
           Label::tr("A bullet also takes on the velocity of the ship.")),
    number("bullets.lifetime", 1.1, {0.02, 600, 0.1, 3}, units::seconds, Label::tr("Bullet lifetime"),
           Label::tr("How long a bullet flies.")),
    number("bullets.drag", 1, dragRange, units::perTick, Label::tr("Bullet drag"),
           Label::tr("Divides a bullet's velocity 60 times a second; 1 is none.")),
    number("bullets.spin", 0, {-limits::spin, limits::spin, 0, 1'440}, units::spin, Label::tr("Bullet spin"),
           Label::tr("How fast a bullet turns as it flies.")),
    integer("bullets.most", 6, {0, 1'000, 1, 20}, units::none, Label::tr("Bullets at once"),
           Label::tr("The gun is silent while this many of its bullets are in flight.")),
    flag("bullets.autoFire", false, Label::tr("Auto-fire"),
           Label::tr("Holding the fire key keeps firing. Otherwise each press is one shot.")),
    number("bullets.fireRate", 6, {0.1, 60, 1, 20}, units::perSecond, Label::tr("Auto-fire rate"),
           Label::tr("How often the gun fires while the key is held.")),

    number("rocks.minSize", 32, sizeRange(120), units::length, Label::tr("Smallest new rock"),
           Label::tr("The least size of a rock that enters the field.")),
    number("rocks.maxSize", 48, sizeRange(120), units::length, Label::tr("Largest new rock"),
           Label::tr("The greatest size of a rock that enters the field, and the size of a placed rock.")),
    number("rocks.sizeStep", 0, {0, limits::size, 0, 20}, units::length, Label::tr("Size step"),
           Label::tr("New sizes, and what a piece loses, come in steps of this. 0 allows any.")),
    number("rocks.leastSpeed", 15, {1, 10'000, 1, 150}, units::speed, Label::tr("Least speed"),
           Label::tr("On each axis, so that no rock hides along an edge.")),
    number("rocks.entrySpeed", 60, speedRange, units::speed, Label::tr("Entry speed"),
           Label::tr("The most that a new rock has on each axis.")),
    number("rocks.topSpeed", 180, speedRange, units::speed, Label::tr("Top speed of pieces"),
           Label::tr("The most that a piece has on each axis.")),
    number("rocks.spin", 60, {0, limits::spin, 0, 360}, units::spin, Label::tr("Rock spin"),
           Label::tr("New rocks and pieces turn at up to this rate, either way.")),
    number("rocks.drag", 1, dragRange, units::perTick, Label::tr("Rock drag"),
           Label::tr("Divides a rock's velocity 60 times a second; 1 is none.")),
    number("rocks.lifetime", 0, {0, limits::seconds, 0, 60}, units::seconds, Label::tr("Rock lifetime"),
           Label::tr("A rock vanishes after this long. 0 keeps it for ever.")),

    integer("splitting.fewest", 2, {0, 16, 0, 6}, units::none, Label::tr("Fewest pieces"),
           Label::tr("The least number of pieces that a rock breaks into.")),
    integer("splitting.most", 2, {0, 16, 0, 6}, units::none, Label::tr("Most pieces"),
           Label::tr("The greatest number of pieces that a rock breaks into.")),
    number("splitting.scale", 0.5, {0.05, 1}, units::factor, Label::tr("Size of a piece"),
           Label::tr("A piece's size as a share of its rock's, before it loses anything more.")),
    number("splitting.leastLoss", 0, {0, limits::size, 0, 40}, units::length, Label::tr("Least loss"),
           Label::tr("The least that is then taken off a piece's size.")),
    number("splitting.mostLoss", 0, {0, limits::size, 0, 40}, units::length, Label::tr("Most loss"),
           Label::tr("The most that is then taken off a piece's size.")),
    number("splitting.smallest", 8, {1, limits::size, 1, 40}, units::length, Label::tr("Smallest piece"),
           Label::tr("A piece under this size is not made.")),
    number("splitting.kick", 70, speedRange, units::speed, Label::tr("Kick"),
           Label::tr("Pieces fly apart at up to this speed.")),

    choice("arrival.mode", arrivalChoices, Label::tr("Rocks come as"),
           Label::tr("Top-up keeps the field at the rock count. A wave brings that many once the field is clear.")),
    kind("arrival.kind", Label::tr("What arrives"),
           Label::tr("The kind that comes in waves, or that a top-up keeps on the field.")),
    number("arrival.pause", 1, {0, 600, 0, 6}, units::seconds, Label::tr("Pause"),
           Label::tr("The wait before each later wave, or before each rock of a top-up.")),
    integer("arrival.growth", 0, {0, 1'000, 0, 6}, units::none, Label::tr("Growth of waves"),
           Label::tr("Each wave has this many more rocks than the one before.")),
    integer("arrival.most", 0, {0, 100'000, 0, 50}, units::none, Label::tr("Most rocks"),
           Label::tr("A ceiling on the rock count, before difficulty scales it. 0 sets none.")),

    number("saucers.largeSize", 20, sizeRange(64), units::length, Label::tr("Large saucer's size"),
           Label::tr("A large saucer fires at random.")),
    number("saucers.smallSize", 11, sizeRange(64), units::length, Label::tr("Small saucer's size"),
           Label::tr("A small saucer aims at the ship.")),
    number("saucers.speed", 110, {1, 10'000, 20, 400}, units::speed, Label::tr("Saucer speed"),
           Label::tr("How fast a saucer crosses the field.")),
    number("saucers.swerveEvery", 2, {0.1, 600, 0.2, 6}, units::seconds, Label::tr("Swerves every"),
           Label::tr("How often a saucer chooses to climb, dive or fly level.")),
    number("saucers.fireEvery", 1, {0.05, 600, 0.2, 4}, units::seconds, Label::tr("Fires every"),
           Label::tr("The time between a saucer's shots.")),
    number("saucers.bulletSpeed", 320, {1, 10'000, 50, 900}, units::speed, Label::tr("Speed of its bullets"),
           Label::tr("How fast a saucer's bullet flies.")),
    number("saucers.bulletLifetime", 1.5, {0.02, 60, 0.1, 4}, units::seconds, Label::tr("Lifetime of its bullets"),
           Label::tr("How long a saucer's bullet flies.")),
    integer("saucers.smallFrom", 3'000, scoreMarkRange, units::points, Label::tr("Small ones from"),
           Label::tr("Below this score every saucer is large.")),
    integer("saucers.allSmallFrom", 30'000, scoreMarkRange, units::points, Label::tr("All small from"),
           Label::tr("From this score every saucer is small.")),

    choice("score.rocks", scoringChoices, Label::tr("Rocks score"),
           Label::tr("What a broken rock is worth.")),
    integer("score.largeRock", 20, scoreRange, units::points, Label::tr("Large rock"),
           Label::tr("By size: for a rock over 60 % of the largest new rock.")),
    integer("score.mediumRock", 50, scoreRange, units::points, Label::tr("Medium rock"),
           Label::tr("By size: for a rock between 30 and 60 % of the largest new rock.")),
    integer("score.smallRock", 100, scoreRange, units::points, Label::tr("Small rock"),
           Label::tr("By size: for a rock up to 30 % of the largest new rock.")),
    integer("score.rocksPerPoint", 5, {1, 1'000, 1, 20}, units::none, Label::tr("Rocks for a point"),
           Label::tr("By number: a hit gives a point for every so many live rocks, and at least one.")),
    integer("score.largeSaucer", 200, scoreRange, units::points, Label::tr("Large saucer"),
           Label::tr("For shooting a large saucer.")),
    integer("score.smallSaucer", 1'000, scoreRange, units::points, Label::tr("Small saucer"),
           Label::tr("For shooting a small saucer.")),

    flag("hud.score", true, Label::tr("Show the score"),
           Label::tr("Turn it off for a game that keeps no score.")),
    flag("hud.lives", true, Label::tr("Show the lives"),
           Label::tr("Turn it off for a game in which lives do not matter.")),

    number("look.lineWidth", 1.6, {0.5, 8, 0.5, 4}, units::pixels, Label::tr("Line width"),
           Label::tr("The weight of every line in a view 768 pixels high. Other sizes scale it.")),
    number("look.glow", 50, {0, 100}, units::percent, Label::tr("Glow"),
           Label::tr("The strength of the halo around lines.")),

    colour("colours.background", 0x05070d, Label::tr("Background"), Label::tr("The colour of empty space.")),
    colour("colours.hud", 0xd8e6f5, Label::tr("Text"), Label::tr("The colour of the score, the lives and messages.")),
    colour("colours.ship", 0xffffff, Label::tr("Ship"), Label::tr("The colour of the ship's lines.")),
    colour("colours.secondShip", 0xffe23d, Label::tr("Second player"),
           Label::tr("The colour of the second player's ship, bullets and score.")),
    colour("colours.flame", 0xffa640, Label::tr("Flame"), Label::tr("The colour of the flame's lines.")),
    colour("colours.bullet", 0xffffff, Label::tr("Bullets"), Label::tr("The colour of the player's bullets.")),
    colour("colours.asteroid", 0xb8c4d6, Label::tr("Rocks"), Label::tr("The colour of the rocks' lines.")),
    colour("colours.wall", 0x5f7cae, Label::tr("Walls"), Label::tr("The colour of the walls' lines.")),
    colour("colours.saucer", 0xff6b8b, Label::tr("Saucers"), Label::tr("The colour of saucers and their bullets.")),

    fill("fills.ship", Label::tr("Ship"), Label::tr("The colour inside the ship's closed paths.")),
    fill("fills.flame", Label::tr("Flame"), Label::tr("The colour inside the flame's closed paths.")),
    fill("fills.bullet", Label::tr("Bullets"), Label::tr("The colour inside the player's bullets.")),
    fill("fills.asteroid", Label::tr("Rocks"), Label::tr("The colour inside the rocks' closed paths.")),
    fill("fills.wall", Label::tr("Walls"), Label::tr("The colour inside the walls' closed paths.")),
    fill("fills.saucer", Label::tr("Saucers"), Label::tr("The colour inside saucers and their bullets.")),

    number("dangerous.rollRate", 115, {0, 720, 20, 300}, units::spin, Label::tr("Roll rate"),
        Label::tr("How fast the ship rolls in Dangerous.")),
    number("dangerous.pitchRate", 57, {0, 720, 20, 200}, units::spin, Label::tr("Pitch rate"),
        Label::tr("How fast the ship climbs and dives in Dangerous.")),
    number("dangerous.response", 0.5, {0.01, 10, 0.05, 2}, units::seconds, Label::tr("Response"),
        Label::tr("How long a turn takes to reach its full rate.")),
    number("dangerous.damping", 1.25, {1, limits::drag, 1, 1.5}, units::perTick, Label::tr("Damping"),
        Label::tr("Divides a turn's rate 60 times a second once you let go. At 1 the ship turns on.")),
    number("dangerous.topSpeed", 350, {1, 5'000, 50, 1'500}, units::metresASecond, Label::tr("Flight speed"),
        Label::tr("The ship's top speed. Backwards it reaches half of this.")),
    number("dangerous.acceleration", 160, {1, 10'000, 20, 800}, units::metresASecondSquared, Label::tr("Acceleration"),
        Label::tr("How fast the throttle changes the speed.")),
    number("dangerous.cruise", 100, {1, 1'000, 1, 250}, units::factor, Label::tr("Cruise drive"),
        Label::tr("Multiplies the speed far from planets and the station.")),
    number("dangerous.fieldOfView", 60, {10, 140, 30, 110}, units::degrees, Label::tr("Field of view"),
        Label::tr("The angle from the top of the view to its bottom.")),
    integer("dangerous.stars", 2'000, {0, 100'000, 0, 10'000}, units::none, Label::tr("Stars"),
        Label::tr("The near stars that drift past. They fill a box 2 km wide around the camera.")),
    integer("dangerous.junk", 20, {0, 5'000, 0, 250}, units::none, Label::tr("Space junk"),
        Label::tr("The pieces of junk where you arrive in a system.")),
    integer("dangerous.seed", 1, {0, 1'000'000'000, 0, 100}, units::none, Label::tr("Universe's seed"),
        Label::tr("Decides every system's planets, sky and junk. The chart stays as it is.")),
    number("dangerous.dockingSpeed", 150, {10, 5'000, 50, 400}, units::metresASecond, Label::tr("Docking speed"),
        Label::tr("A ship that enters the station's slot faster than this crashes.")),
    integer("dangerous.credits", 200, {0, 1'000'000, 0, 2'000}, units::credits, Label::tr("Starting credits"),
        Label::tr("What a new voyage starts with.")),
    integer("dangerous.hold", 8, {1, 1'000, 1, 40}, units::tonnes, Label::tr("Cargo hold"),
        Label::tr("How much a new ship carries. Each larger hold adds as much again.")),
    integer("dangerous.kelpPrice", 20, {1, 100'000, 1, 500}, units::credits, Label::tr("Kelp meal"),
        goodHelp),
    integer("dangerous.teaPrice", 70, {1, 100'000, 1, 500}, units::credits, Label::tr("Amber tea"),
        goodHelp),
    integer("dangerous.silkPrice", 160, {1, 100'000, 1, 500}, units::credits, Label::tr("Moth silk"),
        goodHelp),
    integer("dangerous.platePrice", 35, {1, 100'000, 1, 500}, units::credits, Label::tr("Hull plate"),
        goodHelp),
    integer("dangerous.glassPrice", 130, {1, 100'000, 1, 500}, units::credits, Label::tr("Logic glass"),
        goodHelp),
    number("dangerous.priceSpread", 35, {0, 80}, units::percent, Label::tr("Price spread"),
        Label::tr("How far a system's economy moves the prices of goods.")),
    number("dangerous.fuelPrice", 3, {0, 1'000, 0, 20}, units::credits, Label::tr("Price of fuel"),
        Label::tr("For one light year, at a middling tech level.")),
    number("dangerous.repairPrice", 80, {0, 100'000, 0, 500}, units::credits, Label::tr("Price of repairs"),
        Label::tr("For a whole shield, at a middling tech level.")),
    integer("dangerous.holdPrice", 300, {0, 1'000'000, 0, 2'000}, units::credits, Label::tr("Larger hold"),
        upgradeHelp),
    integer("dangerous.holdTech", 2, {1, 15}, units::none, Label::tr("Tech for holds"),
        techHelp),
    integer("dangerous.laserPrice", 400, {0, 1'000'000, 0, 2'000}, units::credits, Label::tr("Hotter laser"),
        upgradeHelp),
    integer("dangerous.laserTech", 4, {1, 15}, units::none, Label::tr("Tech for lasers"),
        techHelp),
    integer("dangerous.shieldPrice", 450, {0, 1'000'000, 0, 2'000}, units::credits, Label::tr("Thicker shield"),
        upgradeHelp),
    integer("dangerous.shieldTech", 5, {1, 15}, units::none, Label::tr("Tech for shields"),
        techHelp),
    integer("dangerous.computerPrice", 500, {0, 1'000'000, 0, 2'000}, units::credits, Label::tr("Docking computer"),
        upgradeHelp),
    integer("dangerous.computerTech", 7, {1, 15}, units::none, Label::tr("Tech for computers"),
        techHelp),
    number("dangerous.reward", 100, {0, 100'000, 0, 500}, units::credits, Label::tr("Contract's reward"),
        Label::tr("For the easiest contract. Distance and pirates add to it.")),
    integer("dangerous.bounty", 40, {0, 100'000, 0, 250}, units::credits, Label::tr("Bounty"),
        Label::tr("What each pirate is worth.")),
    integer("dangerous.pirates", 4, {0, 50, 0, 12}, units::none, Label::tr("Pirates"),
        Label::tr("How many an anarchy has. Firmer governments have fewer, and a corporate state has none.")),
    number("dangerous.pirateAgility", 70, {5, 300, 20, 150}, units::percent, Label::tr("Pirates' agility"),
        Label::tr("Their speed and their rates of turn, as a share of yours.")),
    integer("dangerous.pirateStrength", 6, {1, 1'000, 1, 30}, units::none, Label::tr("Pirates' strength"),
        Label::tr("How many hits of the first laser destroy a pirate.")),
    number("dangerous.pirateDamage", 5, {0, 100, 0, 25}, units::percent, Label::tr("Pirates' damage"),
        Label::tr("How much of the first shield one hit takes.")),
    number("dangerous.pirateAccuracy", 60, {0, 100}, units::percent, Label::tr("Pirates' accuracy"),
        Label::tr("How many of their shots hit a ship that does not cross their line of fire.")),
    number("dangerous.pirateRange", 1'500, {100, 5'000}, units::metres, Label::tr("Pirates' range"),
        Label::tr("How near a pirate comes before it fires.")),
    integer("dangerous.attackers", 2, {0, 50, 0, 6}, units::none, Label::tr("Attackers"),
        Label::tr("How many pirates attack at a time. The others wait for their turn.")),
    number("dangerous.laserRate", 5, {0.5, 30, 1, 15}, units::perSecond, Label::tr("Laser's rate"),
        Label::tr("How often the laser fires while you hold its key.")),
    number("dangerous.laserHeat", 8.5, {0, 100, 0, 30}, units::percent, Label::tr("Laser's heat"),
        Label::tr("What each shot adds. At 100% the laser stops until it has cooled to half.")),
    integer("dangerous.topRank", 160, {1, 100'000, 8, 500}, units::none, Label::tr("Kills for the top rank"),
        Label::tr("Each lower rank needs about half as many as the one above it.")),
};
// clang-format on

} // namespace declare

inline constexpr auto settingTable = std::to_array(declare::settings);

/// A setting's place in the table. It is made from the setting's key while compiling, so a misspelt key does not build.
struct SettingKey {
    std::size_t index = 0;

    consteval SettingKey(const char *text)
    {
        while (settingTable.at(index).key != text)
            ++index;
    }

    constexpr explicit SettingKey(std::size_t place) : index(place) {}

    constexpr const ValueInfo &info() const { return settingTable[index]; }
    bool operator==(const SettingKey &) const = default;
};

constexpr bool isForDangerous(SettingKey key)
{
    return key.info().section() == "dangerous";
}

} // namespace sw
