#include "editor/sentences/WordHelp.h"

#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr std::array wordHelp{
    Choice{"score", Label::tr("The player's score.")},
    Choice{"lives", Label::tr("How many lives the player has.")},
    Choice{"godMode", Label::tr("The seconds for which the player cannot be hurt.")},
    Choice{"health", Label::tr("How many more hits the body can take.")},
    Choice{"x", Label::tr("The body's place, to the right of the field's centre.")},
    Choice{"y", Label::tr("The body's place, down from the field's centre.")},
    Choice{"vx", Label::tr("The body's speed to the right. Below 0 it goes left.")},
    Choice{"vy", Label::tr("The body's speed downwards. Below 0 it goes up.")},
    Choice{"speed", Label::tr("How fast the body moves, in any direction.")},
    Choice{"heading", Label::tr("The direction in which the body moves, in degrees. 0 is up, and 90 is right.")},
    Choice{"angle", Label::tr("The direction of the body's nose, in degrees. 0 is up, and 90 is right.")},
    Choice{"age", Label::tr("The seconds since the body appeared.")},
    Choice{"tilt", Label::tr("How many degrees the body's nose is from straight up.")},
    Choice{"state", Label::tr("The body's state. Compare it with a name, as in state == angry.")},
    Choice{"shape", Label::tr("The body's shape. A rule can set it, but not read it.")},
    Choice{"impact", Label::tr("In a touch, the speed at which the two bodies closed.")},
    Choice{"index", Label::tr("In a spawn, the number of the new body, counted from 0.")},
    Choice{"time", Label::tr("The seconds since the level began.")},
    Choice{"players", Label::tr("How many people play: 1 or 2.")},
    Choice{"view.x", Label::tr("The centre of the view, to the right of the field's.")},
    Choice{"view.y", Label::tr("The centre of the view, down from the field's.")},
    Choice{"view.zoom", Label::tr("The scale of the view. At 2, things are twice as large.")},
    Choice{"stick.x", Label::tr("The stick or the arrow keys: -1 is left, and 1 is right.")},
    Choice{"stick.y", Label::tr("The stick or the arrow keys: -1 is up, and 1 is down.")},
    Choice{"aim.x", Label::tr("The second stick: -1 is left, and 1 is right.")},
    Choice{"aim.y", Label::tr("The second stick: -1 is up, and 1 is down.")},
    Choice{"pointer.x", Label::tr("The mouse or the finger, to the right of the field's centre.")},
    Choice{"pointer.y", Label::tr("The mouse or the finger, down from the field's centre.")},
    Choice{"fire", Label::tr("1 while the fire key is down, and otherwise 0. A click or a tap counts too.")},
    Choice{"special", Label::tr("1 while the special key is down, and otherwise 0.")},
    Choice{"count", Label::tr("count(KIND): how many bodies of the kind there are.")},
    Choice{"distance", Label::tr("distance(KIND): how far away the nearest other body of the kind is.")},
    Choice{"direction", Label::tr("direction(KIND): the angle towards the nearest other body of the kind.")},
    Choice{"at", Label::tr("at(KIND, X, Y): how many other bodies of the kind cover that point.")},
    Choice{"angleTo", Label::tr("angleTo(X, Y): the angle from the body to that point.")},
    Choice{"random", Label::tr("random(A, B): a random number between the two.")},
    Choice{"abs", Label::tr("abs(A): the number without its sign.")},
    Choice{"sign", Label::tr("sign(A): -1, 0 or 1, by the number's sign.")},
    Choice{"floor", Label::tr("floor(A): rounded down to a whole number.")},
    Choice{"round", Label::tr("round(A): rounded to the nearest whole number.")},
    Choice{"sqrt", Label::tr("sqrt(A): the square root.")},
    Choice{"min", Label::tr("min(A, B): the smaller of the two.")},
    Choice{"max", Label::tr("max(A, B): the greater of the two.")},
    Choice{"clamp", Label::tr("clamp(A, LEAST, MOST): A, kept between the other two.")},
    Choice{"sin", Label::tr("sin(DEGREES): a wave from -1 to 1, which starts at 0.")},
    Choice{"cos", Label::tr("cos(DEGREES): a wave from -1 to 1, which starts at 1.")},
    Choice{"if", Label::tr("if(TEST, A, B): A if the test holds, and otherwise B.")},
    Choice{"turn", Label::tr("turn(A, B): the short way from one angle to another, from -180 to 180.")},
    Choice{"and", Label::tr("A and B: 1 if both hold, and otherwise 0.")},
    Choice{"or", Label::tr("A or B: 1 if either holds, and otherwise 0.")},
    Choice{"not", Label::tr("not A: 1 if it does not hold, and otherwise 0.")},
};

constexpr std::array whoHelp{
    Choice{"self", Label::tr("The body whose rule this is.")},
    Choice{"other", Label::tr("The body that it touches, or that destroyed it.")},
    Choice{"spawner", Label::tr("The body that spawned it.")},
    Choice{"player", Label::tr("The player for whom the rule runs, and that player's body.")},
    Choice{"player1", Label::tr("The first player, and that player's body.")},
    Choice{"player2", Label::tr("The second player, and that player's body.")},
    Choice{"it", Label::tr("The body that this effect changes.")},
    Choice{"nearest", Label::tr("The nearest other body of this kind or tag.")},
    Choice{"random", Label::tr("One body of this kind or tag, drawn at random.")},
    Choice{"all", Label::tr("All bodies of this kind or tag.")},
};
static_assert(follows<Who::Which, whoHelp>());

constexpr std::array propertyNouns{
    Choice{"size", Label::tr("size")},
    Choice{"spin", Label::tr("spin")},
    Choice{"drag", Label::tr("drag")},
    Choice{"lifetime", Label::tr("lifetime")},
    Choice{"colour", Label::tr("colour")},
    Choice{"fill", Label::tr("fill")},
    Choice{"side", Label::tr("side")},
    Choice{"points", Label::tr("worth in points")},
    Choice{"health", Label::tr("health")},
    Choice{"fixed", Label::tr("being fixed")},
    Choice{"indestructible", Label::tr("being indestructible")},
    Choice{"control", Label::tr("player's control")},
    Choice{"gun", Label::tr("gun")},
    Choice{"raid", Label::tr("raiding")},
    Choice{"splits", Label::tr("splitting")},
    Choice{"shot", Label::tr("being a shot")},
    Choice{"solid", Label::tr("being solid")},
    Choice{"ghost", Label::tr("being a ghost")},
    Choice{"kinematic", Label::tr("being kinematic")},
    Choice{"bounciness", Label::tr("bounciness")},
    Choice{"friction", Label::tr("friction")},
    Choice{"mass", Label::tr("mass")},
    Choice{"seek.target", Label::tr("target")},
    Choice{"seek.turnRate", Label::tr("turn rate")},
    Choice{"seek.thrust", Label::tr("chasing thrust")},
    Choice{"seek.topSpeed", Label::tr("top speed")},
    Choice{"seek.range", Label::tr("range")},
    Choice{"follow.along", Label::tr("track")},
    Choice{"follow.speed", Label::tr("speed on the track")},
    Choice{"follow.end", Label::tr("end of the track")},
    Choice{"follow.turns", Label::tr("turning with the track")},
    Choice{"state", Label::tr("state")},
    Choice{"edge", Label::tr("way at the edges")},
    Choice{"weight", Label::tr("weight")},
    Choice{"pull.strength", Label::tr("pull")},
    Choice{"opacity", Label::tr("opacity")},
    Choice{"layer", Label::tr("layer")},
    Choice{"parallax", Label::tr("parallax")},
    Choice{"text", Label::tr("text")},
    Choice{"frames.shapes", Label::tr("animation's frames")},
    Choice{"frames.seconds", Label::tr("time of the loop")},
    Choice{"frames.blend", Label::tr("blending of frames")},
    Choice{"trail", Label::tr("trail")},
};
static_assert(std::ranges::equal(propertyNouns, std::span(propertyTable).first(bodyProperties.size()), {}, &Choice::key,
                                 &ValueInfo::key));

} // namespace

QString helpOnWord(std::string_view word)
{
    const auto found = std::ranges::find(wordHelp, word, &Choice::key);
    return found == wordHelp.end() ? QString() : translated(found->label);
}

QString helpOn(Who::Which who)
{
    return labelOf(whoHelp, who);
}

QString helpOn(QuantityRef quantity)
{
    switch (quantity.quantity) {
    case Quantity::Property:
        return Text::tr("%1: %2").arg(nounFor(quantity.property()), translated(quantity.declaration().help));
    case Quantity::Setting:
        return Text::tr("%1: %2").arg(translated(quantity.declaration().label),
                                      translated(quantity.declaration().help));
    case Quantity::BuiltInCurve:
        return translated(curveTable[quantity.index].help);
    case Quantity::OwnCurve:
        return Text::tr("The value of this curve now. The Curves tab shapes it.");
    case Quantity::BodyCounter:
        return Text::tr("A counter of which each body has its own.");
    case Quantity::Counter:
        return Text::tr("One of the project's counters.");
    default:
        return helpOnWord(infoOf(quantity.quantity).key);
    }
}

QString nounFor(Property property)
{
    return labelOf(propertyNouns, property);
}

} // namespace sw
