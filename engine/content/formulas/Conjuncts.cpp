#include "engine/content/formulas/Conjuncts.h"

#include "engine/content/formulas/Parser.h"

#include <span>

namespace sw {
namespace {

using Tokens = std::span<const Token>;

int depthChangeOf(const Token &token)
{
    return static_cast<int>(token.is("(")) - static_cast<int>(token.is(")"));
}

/// Splits the tokens at each use of a word outside brackets.
std::vector<Tokens> splitAt(std::string_view word, Tokens tokens)
{
    std::vector<Tokens> parts;
    int depth = 0;
    std::size_t first = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth += depthChangeOf(tokens[i]);
        if (depth == 0 && tokens[i].is(word)) {
            parts.push_back(tokens.subspan(first, i - first));
            first = i + 1;
        }
    }
    parts.push_back(tokens.subspan(first));
    return parts;
}

bool isInBrackets(Tokens tokens)
{
    int depth = 0;
    for (const Token &token : tokens.first(tokens.size() - 1)) {
        depth += depthChangeOf(token);
        if (depth == 0)
            return false;
    }
    return depth > 0;
}

Condition conditionOf(Tokens tokens, const std::string &text)
{
    return {std::string(TextSpan{tokens.front().span.begin, tokens.back().span.end}.in(text))};
}

void appendTerms(std::vector<Term> &terms, Tokens tokens, bool isNegated, const std::string &text)
{
    for (const Tokens alternative : splitAt("or", tokens)) {
        for (const Tokens part : splitAt("and", alternative)) {
            if (part.front().is("not"))
                appendTerms(terms, part.subspan(1), !isNegated, text);
            else if (isInBrackets(part))
                appendTerms(terms, part.subspan(1, part.size() - 2), isNegated, text);
            else
                terms.push_back({conditionOf(part, text), isNegated});
        }
    }
}

/// A condition that is written as one text. There are no tokens if the text has a mistake or is just a name, or if the
/// condition is a triple of value, comparison and bound.
struct Written {
    std::string text;
    Formula formula;
    std::vector<Token> tokens;
};

Written writtenFormOf(const Condition &condition, const Names &names)
{
    const auto *text = std::get_if<std::string>(&condition.value);
    if (!text || condition.comparison)
        return {};
    Written written{*text, parseFormula(*text, names).formula};
    if (written.formula.program.size() > 1) {
        written.tokens = tokensOf(*text);
        written.tokens.pop_back();
    }
    return written;
}

} // namespace

std::vector<Condition> conjunctsOf(const std::vector<Condition> &conditions, const Names &names)
{
    std::vector<Condition> all;
    for (const Condition &condition : conditions) {
        const auto [text, formula, tokens] = writtenFormOf(condition, names);
        if (tokens.empty() || formula.program.back().operation != Operation::And || formula.reads(Quantity::Random)) {
            all.push_back(condition);
            continue;
        }
        for (const Tokens part : splitAt("and", tokens))
            all.push_back(conditionOf(part, text));
    }
    return all;
}

std::vector<Term> termsOf(const Condition &condition, const Names &names)
{
    const Written written = writtenFormOf(condition, names);
    if (written.tokens.empty())
        return {{condition}};
    std::vector<Term> terms;
    appendTerms(terms, written.tokens, false, written.text);
    return terms;
}

} // namespace sw
