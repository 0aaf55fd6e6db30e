#pragma once

#include "engine/content/ProblemCode.h"

#include <string>
#include <variant>
#include <vector>

namespace sw {

/// Something wrong with a project or its file. The UI puts it into words.
struct Problem {
    /// A string is the user's text, and a label is ours. A list holds the names that are allowed in some place.
    using Argument = std::variant<double, std::string, Label, std::vector<std::string>>;

    ProblemCode code;
    std::string path; ///< Of the value in the file, such as `shapes[0].paths[1].points[2]`.
    std::vector<Argument> arguments;

    bool isError() const { return code.severity != Severity::Warning; }
};

using Problems = std::vector<Problem>;

/// A file of a million faults would take gigabytes to describe. Once the list is long, an error takes the place of a
/// milder problem, and the rest are dropped.
void addProblem(Problems &problems, Problem problem);
inline constexpr std::size_t mostProblems = 1'000;

/// With `Severity::Error`, those that fitting would mend do not count.
bool hasErrors(const Problems &problems, Severity least = Severity::MendedByFitting);

/// `parent.key` and `parent[index]`.
std::string pathTo(const std::string &parent, std::string_view key);
std::string pathTo(const std::string &parent, std::size_t index);

} // namespace sw
