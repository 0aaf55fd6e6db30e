#include "engine/content/formulas/UnknownNames.h"

#include "engine/content/Spelling.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/content/formulas/Tokens.h"

namespace sw {
namespace {

std::vector<std::string> functionNames()
{
    std::vector<std::string> all;
    for (const FunctionInfo &function : functionTable)
        all.emplace_back(function.key);
    for (const QuantityInfo &quantity : namedQuantities) {
        if (quantity.hasBrackets())
            all.emplace_back(quantity.key);
    }
    return all;
}

/// What is sought, in words, and the names that would do.
std::pair<Label, std::vector<std::string>> choicesFor(Sought sought, const Names &names)
{
    switch (sought) {
    case Sought::Variable:
        return {Label::tr("thing that a rule can change"), names.all(ValueType::Variable)};
    case Sought::Function:
        return {Label::tr("function"), functionNames()};
    case Sought::Kind:
    case Sought::Body:
        return {Label::tr("kind or tag"), names.all(sought == Sought::Kind ? ValueType::Kinds : ValueType::Who)};
    case Sought::OfABody:
        return {Label::tr("quantity of a body"), names.allOfABody()};
    case Sought::State:
        return {Label::tr("state"), names.all(ValueType::State)};
    case Sought::Value:
        break;
    }
    return {Label::tr("counter or quantity"), names.all(ValueType::Amount)};
}

} // namespace

Problem whyUnknown(const std::string &name, Sought sought, std::string_view onwards, const Names &names)
{
    for (const ValueType type : {ValueType::Amount, ValueType::Kinds, ValueType::State}) {
        for (const std::string &longer : names.all(type)) {
            if (longer.size() > name.size() && onwards.starts_with(longer))
                return {problem::needsQuotes, {}, {longer, spelledInAFormula(longer)}};
        }
    }
    if (sought == Sought::Value && names.whoBeforeADot(name))
        return {problem::bodyForANumber, {}, {name, spelledInAFormula(name)}};
    if (sought == Sought::Value && std::ranges::count(functionNames(), name) > 0)
        return {problem::functionAlone, {}, {name}};
    const auto [noun, known] = choicesFor(sought, names);
    if (known.empty())
        return {problem::noStates, {}, {name}};
    return unknownNameProblem(name, noun, {known.begin(), known.end()});
}

bool isNearAValue(const std::string &name, const Names &names)
{
    const std::string section = name.substr(0, name.find('.') + 1);
    const bool couldBeABodys = names.whoBeforeADot(std::string_view(section).substr(0, section.size() - 1)).has_value();
    const std::vector<std::string> all = names.all(ValueType::Amount);
    std::vector<std::string_view> values(all.begin(), all.end());
    // In "stik.x" the slip is before the dot.
    if (!couldBeABodys && !likelyWord(name, values).empty())
        return true;
    std::erase_if(values, [&section](std::string_view value) { return !value.starts_with(section); });
    return !values.empty() && (!couldBeABodys || !likelyWord(name, values).empty());
}

} // namespace sw
