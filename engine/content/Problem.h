#pragma once

#include "engine/content/ProblemCode.h"

#include <string>
#include <variant>
#include <vector>

namespace sw {

/// Something wrong with a project or its file. The UI puts it into words.
struct Problem {
    /// A string is the user's text, and a label is Starwright's own. A list holds the names that are allowed somewhere.
    using Argument = std::variant<double, std::string, Label, std::vector<std::string>>;

    ProblemCode code;
    std::string path; ///< The value's path in the file, such as `shapes[0].paths[1].points[2]`.
    std::vector<Argument> arguments;

    bool isError() const { return code.severity != Severity::Warning; }
};

using Problems = std::vector<Problem>;

/// Adds a problem, up to `mostProblems`, since a file with a million faults would take gigabytes to describe. Once the
/// list is full, a new problem replaces the last one if it is more severe, and is dropped otherwise.
void addProblem(Problems &problems, Problem problem);
inline constexpr std::size_t mostProblems = 1'000;

/// Whether any problem is at least as severe as `least`. With `Severity::Error`, problems that fitting would mend do
/// not count.
bool hasErrors(const Problems &problems, Severity least = Severity::MendedByFitting);

/// `parent.key` and `parent[index]`.
std::string pathTo(const std::string &parent, std::string_view key);
std::string pathTo(const std::string &parent, std::size_t index);

} // namespace sw
