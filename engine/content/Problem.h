#pragma once

#include "engine/text/Label.h"

#include <string>
#include <variant>
#include <vector>

namespace sw {

enum class ProblemCode {
    Unreadable,
    NotUtf8,
    Empty,
    Syntax,
    NotAProject,
    NewerVersion,
    WrongType,
    Missing,
    UnknownChoice,
    MisspeltChoice,
    UnknownShape,
    UnknownName,
    ReservedName,
    NoShapeOfKind,
    NoBody,
    NoSpawner,
    SpawnOfATag,
    NotChangeable,
    NoOther,
    OnlyForAShip,
    OnlyOnTouch,
    OnlyForHealth,
    OnlyForASetting,
    OnlyBySet,
    TwoEffects,
    Reversed,
    OutOfRange,
    NotWhole,
    TooMany,
    TooFew,
    DuplicateName,
    EmptyName,
    PointOutside,
    CurveOrder,
    IsAReplay,
    NotAReplay,
    UnknownLevel,
    WrongCount,
    PastLimit,
    VertexOutside,
    NoSuchVertex,
    UnknownFormat,
    NotSvg,
    UsesItself,
    NothingDrawn,
    NoFaces,
    AtLine,
    // The rest are warnings.
    UnknownKey,
    MisspeltKey,
    NeedsVersion2,
    NotForABuiltInKind,
    Fitted,
    NothingSolid,
    SecondShip,
    RangeReversed,
    DuplicateKey,
    EscapeKept,
    EscapeDropped,
    NothingToScore,
    NotForALevel,
    PicturesLeftOut,
    ClipsIgnored,
    PartlyUnderstood,
    SmallPathsLeftOut,
    NoMaterials,
};

/// Something wrong with a project or its file. The UI puts it into words.
struct Problem {
    /// A string is the user's text, and a label is ours.
    using Argument = std::variant<double, std::string, Label>;

    ProblemCode code;
    std::string path; ///< Of the value in the file, such as `shapes[0].paths[1].points[2]`.
    std::vector<Argument> arguments;

    bool isError() const { return code < ProblemCode::UnknownKey; }

    bool isMendedByFitting() const { return code == ProblemCode::PointOutside || code == ProblemCode::VertexOutside; }

    /// The message, in which %1, %2... stand for the arguments.
    Label message() const;
};

using Problems = std::vector<Problem>;

/// A file of a million faults would take gigabytes to describe. Once the list is long, an error takes the place of a
/// milder problem, and the rest are dropped.
void addProblem(Problems &problems, Problem problem);
inline constexpr std::size_t mostProblems = 1'000;

bool hasErrors(const Problems &problems);

/// `parent.key` and `parent[index]`.
std::string pathTo(const std::string &parent, std::string_view key);
std::string pathTo(const std::string &parent, std::size_t index);

} // namespace sw
