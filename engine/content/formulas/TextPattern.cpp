#include "engine/content/formulas/TextPattern.h"

#include "engine/content/formulas/FormulaProblems.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr char mostDecimals = '6';

TextPattern::Gap gapIn(std::string_view text, TextSpan inside)
{
    const std::string_view formula = inside.in(text);
    const bool hasDecimals =
        formula.size() > 2 && formula[formula.size() - 2] == ':' && formula.back() >= '0' && formula.back() <= '9';
    if (!hasDecimals)
        return {.formula = inside};
    return {.formula = {inside.begin, inside.end - 2}, .decimals = std::min(formula.back(), mostDecimals) - '0'};
}

} // namespace

TextPattern::TextPattern(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isABrace = text[at] == '{' || text[at] == '}';
        const bool isDoubled = isABrace && at + 1 < text.size() && text[at + 1] == text[at];
        const std::size_t close = text[at] == '{' && !isDoubled ? text.find('}', at) : std::string_view::npos;
        if (close != std::string_view::npos) {
            gaps.push_back(gapIn(text, {at + 1, close}));
            gaps.back().before = std::exchange(rest, {});
            at = close;
            continue;
        }
        if (isABrace && !isDoubled && !mistake)
            mistake = {at, {text[at] == '{' ? problem::openBrace : problem::strayBrace}};
        rest += text[at];
        at += isDoubled ? 1 : 0;
    }
}

std::string TextPattern::filledWith(std::span<const double> values) const
{
    std::string text;
    for (std::size_t i = 0; i < gaps.size(); ++i)
        text += gaps[i].before + decimalText(i < values.size() ? values[i] : 0, gaps[i].decimals);
    return text + rest;
}

std::string withDoubledBraces(std::string_view text)
{
    std::string pattern;
    for (const char byte : text)
        pattern.append(byte == '{' || byte == '}' ? 2 : 1, byte);
    return pattern;
}

} // namespace sw
