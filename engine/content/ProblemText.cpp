#include "engine/content/ProblemText.h"

#include "engine/content/Spelling.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

constexpr std::size_t mostLines = 20;
constexpr std::size_t longestQuote = 80; ///< Characters kept at each end of a long quotation.

/// A name that was copied from a web page may hold a space that looks like a plain one, or like nothing.
std::string withOddSpacesShown(std::string text)
{
    using Escape = std::pair<std::string_view, std::string_view>;
    for (const auto &[space, escape] :
         {Escape("\u00a0", "\\u00a0"), Escape("\u200b", "\\u200b"), Escape("\u202f", "\\u202f")}) {
        for (std::size_t at = text.find(space); at != std::string::npos; at = text.find(space, at))
            text.replace(at, space.size(), escape);
    }
    return text;
}

std::string quote(const std::string &text)
{
    return withOddSpacesShown(elided(text, longestQuote, longestQuote));
}

std::string listOf(const std::vector<std::string> &names)
{
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), mostListedNames); ++i)
        list += (i == 0 ? "" : ", ") + quote(names[i]);
    return names.size() > mostListedNames ? list + ", …" : list;
}

std::string textOf(const Problem::Argument &argument)
{
    if (const auto *label = std::get_if<Label>(&argument))
        return localised(*label);
    if (const auto *text = std::get_if<std::string>(&argument))
        return quote(*text);
    if (const auto *names = std::get_if<std::vector<std::string>>(&argument))
        return listOf(*names);
    return numberText(std::get<double>(argument)); // Written as in the file, whatever the locale.
}

} // namespace

std::string describe(const Problem &problem)
{
    std::vector<std::string> texts;
    texts.reserve(problem.arguments.size());
    for (const Problem::Argument &argument : problem.arguments)
        texts.push_back(textOf(argument));
    // The cause of a formula's mistake is a whole message, so it must not be shortened like a quotation.
    if (problem.code == problem::atColumn)
        texts.back() = std::get<std::string>(problem.arguments.back());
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
