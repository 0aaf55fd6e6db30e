#include "engine/content/ProblemText.h"

#include "engine/content/ValueText.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

constexpr std::size_t mostLines = 20;
constexpr std::size_t longestQuote = 80; ///< Characters at each end.

std::string textOf(const Problem::Argument &argument)
{
    if (const auto *label = std::get_if<Label>(&argument))
        return localised(*label);
    if (const auto *text = std::get_if<std::string>(&argument))
        return elided(*text, longestQuote, longestQuote);
    return numberText(std::get<double>(argument)); // As the file has it, in every locale.
}

} // namespace

std::string describe(const Problem &problem)
{
    std::vector<std::string> texts;
    texts.reserve(problem.arguments.size());
    for (const Problem::Argument &argument : problem.arguments)
        texts.push_back(textOf(argument));
    const std::string message = localisedWith(problem.code.message, texts);
    return problem.path.empty() ? message : textOf(problem.path) + ": " + message;
}

std::vector<std::string> problemLines(const Problems &problems, const std::string &fileName)
{
    std::vector<std::string> lines;
    for (const bool errors : {true, false}) {
        for (const Problem &problem : problems) {
            if (problem.isError() == errors && lines.size() < mostLines)
                lines.push_back(localised(errors ? Label::tr("%1: error: %2") : Label::tr("%1: warning: %2"), fileName,
                                          describe(problem)));
        }
    }
    if (problems.size() >= mostProblems)
        lines.push_back(localised(Label::tr("%1: and many more"), fileName));
    else if (const auto more = static_cast<int>(problems.size() - lines.size()); more > 0)
        lines.push_back(localised(Label::tr("%1: and %n more", nullptr, more), fileName));
    return lines;
}

} // namespace sw
