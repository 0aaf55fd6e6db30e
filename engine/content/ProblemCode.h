// Every kind of problem that a project or a file can have. In a message, %1, %2... stand for the problem's arguments.
#pragma once

#include "engine/text/Label.h"

#include <string_view>

namespace sw {

/// Ordered from the mildest. A file with only warnings opens as it is.
enum class Severity { Warning, MendedByFitting, Error };

struct ProblemCode {
    Label message;
    Severity severity = Severity::Error;

    bool operator==(const ProblemCode &other) const { return std::string_view(message.source) == other.message.source; }
};

namespace problem {

inline constexpr ProblemCode unreadable{Label::tr("the file cannot be read: %1")};
inline constexpr ProblemCode notUtf8{Label::tr("the file is not UTF-8 text; save it as UTF-8")};
inline constexpr ProblemCode empty{Label::tr("the file is empty")};
inline constexpr ProblemCode syntax{Label::tr("line %1, column %2: %3")};
inline constexpr ProblemCode notAProject{
    Label::tr("this is not a Starwright project, which has \"format\": \"starwright\"")};
inline constexpr ProblemCode newerVersion{
    Label::tr("the file has format version %1, but this Starwright reads up to version %2")};
inline constexpr ProblemCode wrongType{Label::tr("expected %1, but found %2")};
inline constexpr ProblemCode notAListOfObjects{Label::tr("this is not a list of objects")};
inline constexpr ProblemCode missing{Label::tr("this value is missing")};
inline constexpr ProblemCode unknownChoice{Label::tr("\"%1\" is not one of: %2")};
inline constexpr ProblemCode misspeltChoice{Label::tr("\"%1\" is not one of: %2. Did you mean \"%3\"?")};
inline constexpr ProblemCode unknownShape{Label::tr("there is no shape named \"%1\"; choose from: %2")};
inline constexpr ProblemCode unknownName{Label::tr("\"%1\" is not a known %2; choose from: %3")};
inline constexpr ProblemCode misspeltName{Label::tr("\"%1\" is not a known %2; the nearest is \"%3\"")};
inline constexpr ProblemCode reservedName{Label::tr("the name \"%1\" already means something else in a rule")};
inline constexpr ProblemCode noShapeOfKind{
    Label::tr("no shape is named \"%1\" as this kind is; draw one, or name another under \"shape\"")};
inline constexpr ProblemCode noBody{Label::tr("\"%1\" needs a body, and only a kind's rules have one")};
inline constexpr ProblemCode tagForAKind{
    Label::tr("\"%1\" is a tag, and only one kind can stand here; \"pick\" chooses among several spawns")};
inline constexpr ProblemCode notChangeable{Label::tr(
    "a rule cannot change \"%1\"; it can change a body's motion, state and most properties, counters, score, lives, godMode, the view, and \"ship.\" and \"bullets.\" settings")};
inline constexpr ProblemCode noOther{
    Label::tr("there is no other body here: only \"touch\" and \"destroyed\" rules have one")};
inline constexpr ProblemCode onlyForAPlayer{
    Label::tr("\"%1\" happens only to a kind that a player flies: the ship, or one with a \"control\"")};
inline constexpr ProblemCode noImpact{Label::tr("only a \"touch\" rule has an impact")};
inline constexpr ProblemCode edgeCount{
    Label::tr("give one word for all edges, two for x and y, or four for left, right, top and bottom")};
inline constexpr ProblemCode onlyOnTouch{Label::tr("a body can bounce only in a \"touch\" rule")};
inline constexpr ProblemCode nobodyHas{Label::tr("there is only one \"%1\" in the game, so it takes no \"of\"")};
inline constexpr ProblemCode onePlayerOnly{
    Label::tr("\"%1\" is a player's, so \"of\" must name a player, \"self\", \"other\" or \"spawner\"")};
inline constexpr ProblemCode holderNamedTwice{Label::tr("\"%1\" already says whose it is, so it takes no \"of\"")};
inline constexpr ProblemCode notOfTheNewBody{
    Label::tr("a spawn sets only what its new bodies have, and \"%1\" is not such a thing")};
inline constexpr ProblemCode cannotBeNull{
    Label::tr("only a property, a shape, a setting or the view can be set to null")};
inline constexpr ProblemCode onlyBySet{Label::tr("\"%1\" is not a number, so only \"set\" can change it")};
inline constexpr ProblemCode notGradual{
    Label::tr("only a number or a colour can change over time, and \"%1\" is neither")};
inline constexpr ProblemCode notAColour{Label::tr("\"%1\" is not a colour such as \"#ff8800\"")};
inline constexpr ProblemCode needsText{Label::tr("\"%1\" is not a number, so give its value as text")};
inline constexpr ProblemCode noStates{Label::tr("there is no state \"%1\": list the kind's states under \"states\"")};
inline constexpr ProblemCode noSuchCurve{
    Label::tr("a level can only change a curve that the whole game has, and there is no \"%1\"")};
inline constexpr ProblemCode notABodyCounter{Label::tr("\"%1\" is not a counter with \"per\": \"body\"")};
inline constexpr ProblemCode labelWithoutTime{Label::tr("a label shows only while the time of a \"for\" runs"),
                                              Severity::Warning};
inline constexpr ProblemCode twoEffects{Label::tr("\"%1\" and \"%2\" are two effects; give each an object of its own")};
inline constexpr ProblemCode reversed{Label::tr("the least, %1, is above the most, %2")};
inline constexpr ProblemCode outOfRange{Label::tr("%1 is outside the range from %2 to %3")};
inline constexpr ProblemCode notWhole{Label::tr("%1 is not a whole number")};
inline constexpr ProblemCode tooMany{Label::tr("too many %1: %2, where the limit is %3")};
inline constexpr ProblemCode tooFew{Label::tr("too few %1: %2, where the least is %3")};
inline constexpr ProblemCode duplicateName{Label::tr("the name \"%1\" is used twice")};
inline constexpr ProblemCode emptyName{Label::tr("the name is empty")};
inline constexpr ProblemCode pointOutside{Label::tr("the point (%1, %2) of \"%3\" lies outside [-1..1]"),
                                          Severity::MendedByFitting};
inline constexpr ProblemCode curveOrder{Label::tr("a curve's points go from left to right, but %1 comes after %2")};
inline constexpr ProblemCode isAReplay{
    Label::tr("this is a replay and not a project; open it in the studio, or use \"starwright verify\"")};
inline constexpr ProblemCode notAReplay{
    Label::tr("this is not a Starwright replay, which has \"format\": \"starwright-replay\"")};
inline constexpr ProblemCode unknownLevel{Label::tr("there is no level named \"%1\"")};
inline constexpr ProblemCode wrongCount{
    Label::tr("the replay has been cut or altered: this list comes to %1 %3, where the replay's length needs %2")};
inline constexpr ProblemCode damagedTrack{
    Label::tr("the replay has been cut or altered: this text cannot be read near letter %1")};
inline constexpr ProblemCode pastLimit{Label::tr("too many %1: the limit is %2")};
inline constexpr ProblemCode vertexOutside{Label::tr("a vertex of \"%1\" lies outside [-1..1]"),
                                           Severity::MendedByFitting};
inline constexpr ProblemCode noSuchVertex{Label::tr("there is no vertex %1: they count from %2 to %3")};
inline constexpr ProblemCode unknownFormat{
    Label::tr("the extension names no known format; Starwright reads .json, .svg, .svgz, .obj and .txt")};
inline constexpr ProblemCode notSvg{Label::tr("this is not an SVG drawing that can be read")};
inline constexpr ProblemCode usesItself{Label::tr("the element \"%1\" uses itself")};
inline constexpr ProblemCode nothingDrawn{Label::tr("the drawing has no visible lines or shapes")};
inline constexpr ProblemCode tooIntricate{
    Label::tr("too many of the drawing's paths overlap; unite or simplify them in a drawing program")};
inline constexpr ProblemCode noFaces{Label::tr("the model has no faces")};
inline constexpr ProblemCode atLine{Label::tr("line %1: %2")};

constexpr ProblemCode warning(Label message)
{
    return {message, Severity::Warning};
}

inline constexpr ProblemCode unknownKey =
    warning(Label::tr("this key is unknown; it is kept, but has no effect. The keys here are: %1"));
inline constexpr ProblemCode misspeltKey =
    warning(Label::tr("this key is unknown; it is kept, but has no effect. Did you mean \"%1\"?"));
inline constexpr ProblemCode setAside =
    warning(Label::tr("%1. The file's own version ignored this key, so it is kept as \"%2\" and has no effect"));
inline constexpr ProblemCode renamed =
    warning(Label::tr("the name \"%1\" is now built in, so the project's own has become \"%2\""));
inline constexpr ProblemCode fitted =
    warning(Label::tr("the points lay outside [-1..1], so the shape was scaled to fit"));
inline constexpr ProblemCode nothingSolid = warning(Label::tr("\"%1\" has no solid path, so it never collides"));
inline constexpr ProblemCode idleHole =
    warning(Label::tr("this hole cuts nothing: it must be closed, and come after a closed path"));
inline constexpr ProblemCode intricateHoles =
    warning(Label::tr("the holes of \"%1\" cross too many edges, so not all are cut; simplify its paths"));
inline constexpr ProblemCode spareShip =
    warning(Label::tr("in a game for %1, no player flies this ship, so it drifts"));
inline constexpr ProblemCode stateNeverEntered =
    warning(Label::tr("no body begins in the state \"%1\", and no rule sets it, so its rules never run"));
inline constexpr ProblemCode firesNothing = warning(Label::tr(
    "this kind has no gun, so it never fires; for the key itself, write \"on\": \"press\" and \"key\": \"fire\""));
inline constexpr ProblemCode curveNeverRead = warning(Label::tr("no formula reads this curve. Did you mean \"%1\"?"));
inline constexpr ProblemCode rangeReversed = warning(Label::tr("this is less than %1, which is used instead"));
inline constexpr ProblemCode duplicateKey =
    warning(Label::tr("line %1: the key %2 is used twice in one object, and only the last counts"));
inline constexpr ProblemCode escapeKept =
    warning(Label::tr("line %1: JSON has no escape %2, so this text is taken as typed; write a backslash as \\\\"));
inline constexpr ProblemCode nothingToScore =
    warning(Label::tr("the level has nothing to shoot and spawns nothing, so it cannot be won"));
inline constexpr ProblemCode nothingToClear = warning(Label::tr(
    "the goal of \"%1\" is to clear the field, but nothing there counts: place or spawn an enemy or a hazard that can be destroyed"));
inline constexpr ProblemCode startsInASolid =
    warning(Label::tr("in \"%1\", \"%2\" starts inside \"%3\", which is solid"));
inline constexpr ProblemCode startsOutside = warning(Label::tr("in \"%1\", \"%2\" starts outside the field"));
inline constexpr ProblemCode notForALevel =
    warning(Label::tr("Dangerous has no levels, so this has no effect here; set it for the whole game"));
inline constexpr ProblemCode picturesLeftOut =
    warning(Label::tr("embedded and linked pictures are left out; trace them into paths first"));
inline constexpr ProblemCode backgroundLeftOut =
    warning(Label::tr("the black or white rectangle that fills the page is taken for a background, and left out"));
inline constexpr ProblemCode unlikeItsPicture =
    warning(Label::tr("the shape differs from the drawing's picture in %1 % of its area"));
inline constexpr ProblemCode partlyUnderstood =
    warning(Label::tr("the result may look different, since this is ignored: %1"));
inline constexpr ProblemCode noMaterials =
    warning(Label::tr("\"%1\" is not beside the model, or cannot be read as UTF-8 text, so its colours are missing"));

} // namespace problem
} // namespace sw
