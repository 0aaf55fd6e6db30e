#include "engine/content/Problem.h"

#include <algorithm>

namespace sw {

void addProblem(Problems &problems, Problem problem)
{
    if (problems.size() < mostProblems)
        problems.push_back(std::move(problem));
    else if (problem.code.severity > problems.back().code.severity)
        problems.back() = std::move(problem);
}

bool hasErrors(const Problems &problems, Severity least)
{
    return std::ranges::any_of(problems, [least](const Problem &problem) { return problem.code.severity >= least; });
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
