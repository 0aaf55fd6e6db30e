#include "engine/content/Problem.h"

#include <algorithm>

namespace sw {

// NOLINTNEXTLINE(readability-function-size): a flat table, kept in one switch so that a missing code is a warning.
Label Problem::message() const
{
    switch (code) {
    case ProblemCode::Unreadable:
        return Label::tr("the file cannot be read: %1");
    case ProblemCode::NotUtf8:
        return Label::tr("the file is not UTF-8 text; save it as UTF-8");
    case ProblemCode::Empty:
        return Label::tr("the file is empty");
    case ProblemCode::Syntax:
        return Label::tr("line %1, column %2: %3");
    case ProblemCode::NotAProject:
        return Label::tr("this is not a Starwright project, which has \"format\": \"starwright\"");
    case ProblemCode::NewerVersion:
        return Label::tr("the file has format version %1, but this Starwright reads up to version %2");
    case ProblemCode::WrongType:
        return Label::tr("expected %1, but found %2");
    case ProblemCode::Missing:
        return Label::tr("this value is missing");
    case ProblemCode::UnknownChoice:
        return Label::tr("\"%1\" is not one of: %2");
    case ProblemCode::MisspeltChoice:
        return Label::tr("\"%1\" is not one of: %2. Did you mean \"%3\"?");
    case ProblemCode::UnknownName:
        return Label::tr("\"%1\" is not a known %2; the nearest is \"%3\"");
    case ProblemCode::ReservedName:
        return Label::tr("the name \"%1\" already means something else in a rule");
    case ProblemCode::NoShapeOfKind:
        return Label::tr("no shape is named \"%1\" as this kind is; draw one, or name another under \"shape\"");
    case ProblemCode::NoSpawner:
        return Label::tr("this rule has no body to spawn at; give \"at\" as \"edge\", \"anywhere\" or a point");
    case ProblemCode::SpawnOfATag:
        return Label::tr("\"%1\" is a tag, and only one kind can be spawned; \"pick\" chooses among several");
    case ProblemCode::NotChangeable:
        return Label::tr(
            "a rule cannot change \"%1\"; it can change counters, score, lives, godMode, health, and \"ship.\" and \"bullets.\" settings");
    case ProblemCode::NoBody:
        return Label::tr("\"%1\" needs a body, and only a kind's rules have one");
    case ProblemCode::NoOther:
        return Label::tr("there is no other body here: only \"touch\" and \"destroyed\" rules have one");
    case ProblemCode::OnlyForAShip:
        return Label::tr("\"%1\" happens only to the kind \"ship\"");
    case ProblemCode::OnlyOnTouch:
        return Label::tr("a body can bounce only in a \"touch\" rule");
    case ProblemCode::OnlyForHealth:
        return Label::tr("only \"health\" belongs to a body, and takes \"of\"");
    case ProblemCode::OnlyForASetting:
        return Label::tr("only a setting can be set to null");
    case ProblemCode::OnlyBySet:
        return Label::tr("\"%1\" is a setting, which only \"set\" can change");
    case ProblemCode::TwoEffects:
        return Label::tr("\"%1\" and \"%2\" are two effects; give each an object of its own");
    case ProblemCode::Reversed:
        return Label::tr("the least, %1, is above the most, %2");
    case ProblemCode::UnknownShape:
        return Label::tr("there is no shape named \"%1\"");
    case ProblemCode::OutOfRange:
        return Label::tr("%1 is outside the range from %2 to %3");
    case ProblemCode::NotWhole:
        return Label::tr("%1 is not a whole number");
    case ProblemCode::TooMany:
        return Label::tr("too many %1: %2, where the limit is %3");
    case ProblemCode::TooFew:
        return Label::tr("too few %1: %2, where the least is %3");
    case ProblemCode::DuplicateName:
        return Label::tr("the name \"%1\" is used twice");
    case ProblemCode::EmptyName:
        return Label::tr("the name is empty");
    case ProblemCode::PointOutside:
        return Label::tr("the point (%1, %2) of \"%3\" lies outside [-1..1]");
    case ProblemCode::CurveOrder:
        return Label::tr("a curve's points go from left to right, but %1 comes after %2");
    case ProblemCode::IsAReplay:
        return Label::tr("this is a replay and not a project; open it in the studio, or use \"starwright verify\"");
    case ProblemCode::NotAReplay:
        return Label::tr("this is not a Starwright replay, which has \"format\": \"starwright-replay\"");
    case ProblemCode::UnknownLevel:
        return Label::tr("there is no level named \"%1\"");
    case ProblemCode::WrongCount:
        return Label::tr(
            "the replay has been cut or altered: this list comes to %1 %3, where the replay's length needs %2");
    case ProblemCode::PastLimit:
        return Label::tr("too many %1: the limit is %2");
    case ProblemCode::VertexOutside:
        return Label::tr("a vertex of \"%1\" lies outside [-1..1]");
    case ProblemCode::NoSuchVertex:
        return Label::tr("there is no vertex %1: they count from %2 to %3");
    case ProblemCode::UnknownFormat:
        return Label::tr("the extension names no known format; Starwright reads .json, .svg, .svgz, .obj and .txt");
    case ProblemCode::NotSvg:
        return Label::tr("this is not an SVG drawing that can be read");
    case ProblemCode::UsesItself:
        return Label::tr("the element \"%1\" uses itself");
    case ProblemCode::NothingDrawn:
        return Label::tr("the drawing has no visible lines or shapes");
    case ProblemCode::NoFaces:
        return Label::tr("the model has no faces");
    case ProblemCode::AtLine:
        return Label::tr("line %1: %2");
    case ProblemCode::PicturesLeftOut:
        return Label::tr("embedded and linked pictures are left out; trace them into paths first");
    case ProblemCode::ClipsIgnored:
        return Label::tr("what a clip path or the edge of the page cuts off a path is taken too");
    case ProblemCode::PartlyUnderstood:
        return Label::tr("the result may look different, since this is ignored: %1");
    case ProblemCode::SmallPathsLeftOut:
        return Label::tr("only the %1 largest of its %2 paths are taken");
    case ProblemCode::NoMaterials:
        return Label::tr("\"%1\" is not beside the model, or cannot be read as UTF-8 text, so its colours are missing");
    case ProblemCode::UnknownKey:
        return Label::tr("this key is unknown; it is kept, but has no effect");
    case ProblemCode::MisspeltKey:
        return Label::tr("this key is unknown; it is kept, but has no effect. Did you mean \"%1\"?");
    case ProblemCode::NeedsVersion2:
        return Label::tr(
            "this key is unknown in a file of version 1; it is kept, and takes effect with \"version\": 2");
    case ProblemCode::NotForABuiltInKind:
        return Label::tr("a built-in kind takes this from the settings; it is kept, but has no effect");
    case ProblemCode::Fitted:
        return Label::tr("the points lay outside [-1..1], so the shape was scaled to fit");
    case ProblemCode::NothingSolid:
        return Label::tr("\"%1\" has no solid path, so it never collides");
    case ProblemCode::SecondShip:
        return Label::tr("in a game for %1, no player flies this ship, so it drifts");
    case ProblemCode::DuplicateKey:
        return Label::tr("line %1: the key %2 is used twice in one object, and only the last counts");
    case ProblemCode::EscapeKept:
        return Label::tr("line %1: JSON has no escape %2, so this text is taken as typed; write a backslash as \\\\");
    case ProblemCode::EscapeDropped:
        return Label::tr("line %1: JSON has no escape %2, so its backslash is left out");
    case ProblemCode::NothingToScore:
        return Label::tr("the level has nothing to shoot and spawns nothing, so it cannot be won");
    case ProblemCode::NotForALevel:
        return Label::tr("Dangerous has no levels, so this has no effect here; set it for the whole game");
    case ProblemCode::RangeReversed:
        return Label::tr("this is less than %1, which is used instead");
    }
    return {};
}

void addProblem(Problems &problems, Problem problem)
{
    const auto gravity = [](const Problem &each) { return each.isError() ? (each.isMendedByFitting() ? 1 : 2) : 0; };
    if (problems.size() < mostProblems)
        problems.push_back(std::move(problem));
    else if (gravity(problem) > gravity(problems.back()))
        problems.back() = std::move(problem);
}

bool hasErrors(const Problems &problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

std::string pathTo(const std::string &parent, std::string_view key)
{
    return parent.empty() ? std::string(key) : parent + '.' + std::string(key);
}

std::string pathTo(const std::string &parent, std::size_t index)
{
    return parent + '[' + std::to_string(index) + ']';
}

} // namespace sw
