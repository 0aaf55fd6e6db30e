#include "editor/sentences/PlainEffects.h"

#include "editor/sentences/FormulaParts.h"

namespace sw {
namespace {

PlainEffect secondHalfOf(const PlainEffect &row)
{
    return {.verb = row.verb, .variable = row.secondVariable, .formula = row.secondFormula};
}

/// `second` with the details of `first`, such as the time over which they happen.
Effect withDetailsOf(const Effect &first, Effect second)
{
    Properties values = first.values;
    for (const Property own : {infoOf(second.verb).subject, amountPropertyOf(second.verb)})
        values.set(own, second.values.value(own));
    second.values = std::move(values);
    return second;
}

/// Whether a formula needs no brackets as a side of any operator: it is a name, a number, a call or in brackets.
bool isAnOperand(std::string_view formula)
{
    int depth = 0;
    for (const Token &token : tokensOf(formula)) {
        depth += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
        const bool isAnOperator = token.is("and") || token.is("or") || token.is("not") ||
                                  (token.type == Token::Type::Sign && !token.is(".") && !token.is(")"));
        if (depth < 0 || (depth == 0 && isAnOperator))
            return false;
    }
    return true;
}

std::string operandFrom(const Value &amount, const Names &names)
{
    if (const Vec *pair = std::get_if<Vec>(&amount))
        return "random(" + formulaFrom(pair->x) + ", " + formulaFrom(pair->y) + ')';
    if (const auto *pair = std::get_if<NameList>(&amount))
        return "random(" + operandFrom(pair->front(), names) + ", " + operandFrom(pair->back(), names) + ')';
    const std::string text = formulaFrom(amount);
    if (std::holds_alternative<double>(amount) || (isAnOperand(text) && !parseFormula(text + ' ', names).mistake))
        return text;
    return names.quantity(text) ? spelledInAFormula(text) : '(' + text + ')';
}

/// The row's formula with `filling` for its # or its @.
Value formulaWith(const PlainEffect &row, const Value &filling, const Names &names)
{
    const std::size_t gap = row.formula.find_first_of("#@");
    if (row.formula == "#" || row.formula == "?")
        return filling;
    if (gap == std::string_view::npos)
        return row.formula == "null" ? Value() : amountFrom(row.formula);
    if (const double *number = std::get_if<double>(&filling); number && row.formula == "-#")
        return 0 - *number;
    if (const Vec *pair = std::get_if<Vec>(&filling); pair && row.formula == "-#")
        return Vec(0 - pair->y, 0 - pair->x);
    return std::string(row.formula)
        .replace(gap, 1,
                 row.formula[gap] == '@' ? spelledInAFormula(std::get<std::string>(filling))
                                         : operandFrom(filling, names));
}

/// What stands in a formula for the gap of a pattern. A pattern with no gap gives the value none.
std::optional<Value> fillingInText(std::string_view pattern, const std::string &text)
{
    const std::vector<Token> wanted = tokensOf(pattern);
    const std::vector<Token> given = tokensOf(text);
    const auto gap = std::ranges::find_if(wanted, [](const Token &token) { return token.is("#") || token.is("@"); });
    if (gap == wanted.end())
        return std::ranges::equal(wanted, given, &Token::isLike) ? std::optional(Value()) : std::nullopt;
    const auto after = given.end() - std::min(wanted.end() - gap - 1, std::ssize(given));
    if (given.size() < wanted.size() || !std::equal(wanted.begin(), gap, given.begin(), std::mem_fn(&Token::isLike)) ||
        !std::equal(gap + 1, wanted.end(), after, std::mem_fn(&Token::isLike)))
        return {};
    const auto first = given.begin() + (gap - wanted.begin());
    const auto last = after - 1;
    if (gap->is("@"))
        return first == last ? std::optional<Value>(first->text) : std::nullopt;
    const std::string_view whole = TextSpan{first->span.begin, last->span.end}.in(text);
    if (const Value number = amountFrom(whole); std::holds_alternative<double>(number))
        return number;
    if (!isAnOperand(whole))
        return {};
    return std::string(first->is("(") ? TextSpan{first->span.end, last->span.begin}.in(text) : whole);
}

/// The reverse of `formulaWith`. None if the value is not of the row's form.
std::optional<Value> fillingIn(const Value &value, const PlainEffect &row)
{
    if ((value == Value()) != (row.formula == "null"))
        return {};
    if (value == Value() || row.formula == "?")
        return value;
    const auto *text = std::get_if<std::string>(&value);
    const double *number = std::get_if<double>(&value);
    const Vec *pair = std::get_if<Vec>(&value);
    if (row.formula == "#") {
        const bool isNegative =
            text ? text->starts_with('-') : (number && *number < 0) || (pair && pair->x < 0 && pair->y <= 0);
        return isNegative ? std::nullopt : std::optional(value);
    }
    if (pair)
        return row.formula == "-#" && pair->y <= 0 ? std::optional<Value>(Vec(0 - pair->y, 0 - pair->x)) : std::nullopt;
    return text || number ? fillingInText(row.formula, formulaFrom(value)) : std::nullopt;
}

bool isABodysQuantity(const Value &value, const Names &names)
{
    const auto *name = std::get_if<std::string>(&value);
    return name && names.quantity(*name).value_or(QuantityRef()).holder() == Holder::Body;
}

/// The variable of its own body or player that a `set` or an `add` changes.
std::optional<QuantityRef> variableOf(const Effect &effect, const Names &names)
{
    if (effect.verb != Verb::Set && effect.verb != Verb::Add)
        return {};
    const std::optional<Instruction> variable = parseVariable(effect.values.text(infoOf(effect.verb).subject), names);
    return variable && variable->who.value_or(Who()) == Who() ? std::optional(variable->quantity) : std::nullopt;
}

/// A row for one effect fits only a single effect. A row for two fits only a folded pair whose second half has the
/// same filling as its first.
bool secondHalfFits(const Effect &effect, const PlainEffect &row, const Value &filling, const Names &names)
{
    if (row.secondVariable.empty() || !isFolded(effect))
        return row.secondVariable.empty() && !isFolded(effect);
    const PlainEffect half = secondHalfOf(row);
    const Effect &second = effect.parts.front();
    return variableOf(second, names) == variableOfRow(half, names) &&
           fillingIn(second.values.value(amountPropertyOf(row.verb)), half) == filling;
}

} // namespace

Property amountPropertyOf(Verb verb)
{
    return verb == Verb::Add ? Property::By : Property::To;
}

QuantityRef variableOfRow(const PlainEffect &row, const Names &names)
{
    // Look for a body's variable first, since a counter may hide its name. Nothing can hide a player's, such as
    // `godMode`.
    const std::optional<QuantityRef> ofABody = names.quantityOf({}, row.variable);
    return ofABody ? *ofABody : *names.quantity(row.variable);
}

void writePlain(Effect &effect, const PlainEffect &row, const Value &filling, const Names &names)
{
    // A counter of the project's may hide the word.
    const bool isHidden = names.quantity(row.variable) != variableOfRow(row, names);
    effect.verb = row.verb;
    effect.values.set(infoOf(row.verb).subject, (isHidden ? "self." : "") + std::string(row.variable));
    effect.values.set(amountPropertyOf(row.verb), formulaWith(row, filling, names));
    effect.parts.clear();
    if (!row.secondVariable.empty())
        effect.parts.push_back(effectWith(secondHalfOf(row), filling, names));
}

Effect effectWith(const PlainEffect &row, const Value &filling, const Names &names)
{
    Effect effect;
    writePlain(effect, row, filling, names);
    return effect;
}

PlainReading plainReadingOf(const Effect &effect, const Names &names)
{
    PlainReading best;
    const std::optional<QuantityRef> variable = variableOf(effect, names);
    if (!variable)
        return best;
    const auto detailOf = [](const PlainEffect &row) {
        return std::ranges::count_if(row.formula, [](char sign) { return sign != '#' && sign != '?'; });
    };
    for (const PlainEffect &row : plainEffects) {
        if (row.verb != effect.verb || variableOfRow(row, names) != variable ||
            (row.readsItsOwnBody && effect.values.has(Property::Of)) ||
            (best.row && detailOf(row) <= detailOf(*best.row)))
            continue;
        const std::optional<Value> filling = fillingIn(effect.values.value(amountPropertyOf(row.verb)), row);
        if (!filling || !secondHalfFits(effect, row, *filling, names))
            continue;
        // "other.x" and "view.x" have the form of a kind's place, but name no kind.
        if (row.formula.starts_with('@') && !names.selector(std::get<std::string>(*filling)))
            continue;
        // In "make the other move at its own speed", nobody could tell whose speed is meant.
        if (!(effect.values.has(Property::Of) && row.formula.ends_with('#') && isABodysQuantity(*filling, names)))
            best = {&row, *filling};
    }
    return best;
}

bool isFolded(const Effect &effect)
{
    return (effect.verb == Verb::Set || effect.verb == Verb::Add) && !effect.parts.empty();
}

std::vector<Effect> folded(const std::vector<Effect> &effects, const Names &names)
{
    std::vector<Effect> shown;
    for (const Effect &effect : effects) {
        if (!shown.empty() && shown.back().verb == effect.verb && shown.back().parts.empty()) {
            Effect pair = shown.back();
            pair.parts = {effect};
            if (plainReadingOf(pair, names).row && withDetailsOf(pair, effect) == effect) {
                shown.back() = std::move(pair);
                continue;
            }
        }
        shown.push_back(effect);
    }
    return shown;
}

std::vector<Effect> unfolded(const std::vector<Effect> &effects)
{
    std::vector<Effect> all;
    for (const Effect &effect : effects) {
        all.push_back(effect);
        if (isFolded(effect)) {
            all.back().parts.clear();
            all.push_back(withDetailsOf(effect, effect.parts.front()));
        }
    }
    return all;
}

} // namespace sw
