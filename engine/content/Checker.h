#pragma once

#include "engine/content/Problem.h"
#include "engine/content/ValueInfo.h"

namespace sw {

/// Basic checks that all parts of validation share.
class Checker
{
public:
    explicit Checker(Problems &problems) : m_problems(problems) {}

    void report(ProblemCode code, std::string path, std::vector<Problem::Argument> arguments = {}) const
    {
        addProblem(m_problems, {code, std::move(path), std::move(arguments)});
    }

    void report(const Problem &cause, std::string path) const { report(cause.code, std::move(path), cause.arguments); }

    void checkRange(double value, const Range &range, const std::string &parent, std::string_view key) const
    {
        if (!range.contains(value))
            report(problem::outOfRange, pathTo(parent, key), {value, range.min, range.max});
    }

    void checkCount(std::size_t count, std::size_t least, std::size_t most, Label what, const std::string &path) const
    {
        if (count < least)
            report(problem::tooFew, path, {what, static_cast<double>(count), static_cast<double>(least)});
        if (count > most)
            report(problem::tooMany, path, {what, static_cast<double>(count), static_cast<double>(most)});
    }

    void checkNewName(const std::string &name, bool isReserved, bool isTaken, const std::string &path) const
    {
        if (name.empty())
            report(problem::emptyName, path);
        else if (isReserved || isTaken)
            report(isReserved ? problem::reservedName : problem::duplicateName, path, {name});
    }

private:
    Problems &m_problems;
};

} // namespace sw
