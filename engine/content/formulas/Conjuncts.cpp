#include "engine/content/formulas/Conjuncts.h"

#include "engine/content/formulas/Parser.h"

namespace sw {
namespace {

bool canBeSplit(const Condition &condition, const Names &names)
{
    const auto *text = std::get_if<std::string>(&condition.value);
    if (!text || condition.comparison)
        return false;
    const Formula formula = parseFormula(*text, names).formula;
    return formula.program.back().operation == Operation::And && !formula.reads(Quantity::Random);
}

void appendConjuncts(std::vector<Condition> &all, const std::string &text)
{
    const std::vector<Token> tokens = tokensOf(text);
    int depth = 0;
    for (std::size_t first = 0, i = 0; i < tokens.size(); ++i) {
        depth += static_cast<int>(tokens[i].is("(")) - static_cast<int>(tokens[i].is(")"));
        if (tokens[i].type == Token::Type::End || (depth == 0 && tokens[i].is("and"))) {
            all.push_back({std::string(TextSpan{tokens[first].span.begin, tokens[i - 1].span.end}.in(text))});
            first = i + 1;
        }
    }
}

} // namespace

std::vector<Condition> conjunctsOf(const std::vector<Condition> &conditions, const Names &names)
{
    std::vector<Condition> all;
    for (const Condition &condition : conditions) {
        if (canBeSplit(condition, names))
            appendConjuncts(all, std::get<std::string>(condition.value));
        else
            all.push_back(condition);
    }
    return all;
}

} // namespace sw
