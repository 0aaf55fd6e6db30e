#include "editor/sentences/ConditionParts.h"

#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/PlainConditions.h"
#include "editor/sentences/ValueParts.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Whether the value gives only yes or no, and so is a whole condition.
bool isATest(const Value &value, const Names &names)
{
    const auto *text = std::get_if<std::string>(&value);
    const Operation last = text ? parseFormula(*text, names).formula.program.back().operation : Operation::Number;
    return last == Operation::Compare || last == Operation::And || last == Operation::Or || last == Operation::Not;
}

/// The left side of a condition. When it changes, the rest of the condition adapts. So a whole test can be typed there,
/// and a state gets a name to compare with.
Editable<Value> leftSideOf(const Editable<Condition> &condition, const Vocabulary &vocabulary)
{
    return condition.piece(condition->value, [vocabulary](Condition &whole, const Value &value) {
        const Names &names = *vocabulary.names;
        const Condition before = whole;
        whole.value = value;
        const auto *text = std::get_if<std::string>(&value);
        const bool isAState = text && parseFormula(*text, names, Wanted::NumberOrState).isAState;
        if (isATest(value, names) && !isATest(before.value, names))
            whole = {value};
        else if (isAState != comparesStates(before, names))
            whole = text ? firstConditionOn(*text, vocabulary) : Condition{value, Comparison::AtLeast, 1.0};
    });
}

/// A condition as one formula, for typing another in its place. It is empty where a side is a name that a formula would
/// have to quote.
Editable<Value> wholeTestOf(const Editable<Condition> &condition, const Names &names)
{
    std::string whole = formulaFrom(condition->value);
    if (condition->comparison) {
        whole += ' ' + std::string(comparisonTable[static_cast<std::size_t>(*condition->comparison)].key) + ' ' +
                 formulaFrom(condition->bound);
    }
    if (parseFormula(whole, names).mistake)
        whole.clear();
    return condition.piece(Value(whole), [](Condition &edited, const Value &typed) { edited = {typed}; });
}

Options quantityOptions(const Editable<std::string> &name, const Vocabulary &vocabulary)
{
    Options options = nameOptions(name, ValueType::Amount, vocabulary);
    const std::string state(infoOf(Quantity::State).key);
    if (const Change change = vocabulary.names->all(ValueType::State).empty() ? Change() : name.to(state))
        options.insert(options.begin(),
                       {nameText(state, ValueType::Amount, *vocabulary.names), change, *name == state});
    return options;
}

Sentence boundParts(const Editable<Condition> &condition, const Vocabulary &vocabulary)
{
    const Editable<Value> anyBound = condition.member(&Condition::bound);
    if (comparesStates(*condition, *vocabulary.names)) {
        const Editable<std::string> state = as<std::string>(anyBound);
        return vocabulary.names->isAState(*state)
                   ? Sentence{namePart(state, ValueType::State, vocabulary)}
                   : formulaParts(anyBound, infoOf(Property::By), vocabulary, Wanted::State);
    }
    // A comparison takes no random range.
    const Editable<Value> bound(
        *anyBound, [anyBound](const Value &value) { return anyBound.toUnchecked(value); },
        [anyBound](const Value &value) { return !std::holds_alternative<Vec>(value) && anyBound.to(value); });
    return amountParts(bound, infoOf(Property::By), vocabulary);
}

} // namespace

Condition asAComparison(const Condition &condition, const Names &names)
{
    const auto *text = std::get_if<std::string>(&condition.value);
    const ParsedFormula parsed = text && !condition.comparison ? parseFormula(*text, names) : ParsedFormula();
    if (!parsed.split)
        return condition;
    const auto sideOf = [](const std::string &part) {
        const std::vector<Token> tokens = tokensOf(part);
        if (tokens.size() == 2 && tokens[0].isAName())
            return Value(tokens[0].text);
        return amountFrom(TextSpan{tokens.front().span.begin, (tokens.end() - 2)->span.end}.in(part));
    };
    return {sideOf(text->substr(0, parsed.split->sign.begin)), parsed.formula.program.back().comparison,
            sideOf(text->substr(parsed.split->sign.end))};
}

Condition firstConditionOn(const std::string &quantity, const Vocabulary &vocabulary)
{
    if (parseFormula(quantity, *vocabulary.names, Wanted::NumberOrState).isAState)
        return {quantity, Comparison::Equal, likelyState(vocabulary)};
    if (quantity.starts_with("distance:"))
        return {quantity, Comparison::Less, 200.0};
    if (quantity.starts_with("count:"))
        return {quantity, Comparison::Equal, 0.0};
    if (quantity == "x" || quantity == "y")
        return {quantity, Comparison::More, 300.0};
    if (quantity == "speed" || quantity == "impact" || quantity == "tilt")
        return {quantity, Comparison::Less, quantity == "tilt" ? 15.0 : 50.0};
    return {quantity, Comparison::AtLeast, quantity == "score" ? 1000.0 : (quantity == "time" ? 30.0 : 1.0)};
}

Options conditionOptions(const Editable<Condition> &condition, const Vocabulary &vocabulary)
{
    const auto *tested = std::get_if<std::string>(&condition->value);
    const auto put = [vocabulary](Condition &whole, const std::string &quantity) {
        if (whole.value == Value(quantity))
            return;
        const Condition first = firstConditionOn(quantity, vocabulary);
        // A number that the user gave is kept, with its comparison.
        const auto *earlier = std::get_if<std::string>(&whole.value);
        const bool wasGiven = earlier && vocabulary.names->quantity(*earlier) &&
                              std::holds_alternative<double>(whole.bound) && whole.comparison &&
                              whole.bound != firstConditionOn(*earlier, vocabulary).bound;
        if (wasGiven && std::holds_alternative<double>(first.bound))
            whole.value = quantity;
        else
            whole = first;
    };
    Options options = plainConditionOptions(condition, vocabulary);
    if (condition->value == Value())
        options.add(Text::tr("A Formula"), condition.to({"1"}), false,
                    Text::tr("Then type any test in place of the 1."));
    options.addSection(quantityOptions(condition.piece(tested ? *tested : std::string(), put), vocabulary));
    return options;
}

Sentence conditionParts(const Editable<Condition> &stated, const Vocabulary &vocabulary, const Part &words)
{
    const Editable<Condition> condition =
        stated.piece(asAComparison(*stated, *vocabulary.names),
                     [shown = asAComparison(*stated, *vocabulary.names)](Condition &whole, const Condition &other) {
                         whole = other == shown ? whole : other;
                         // A file holds a test that stands alone as a formula, even if that is only a number.
                         if (!whole.comparison)
                             whole.value = formulaFrom(whole.value);
                     });
    const QString help = Text::tr("What is tested. You can also type a whole test here, such as y > 300 or y < -300.");
    const auto options = [condition, vocabulary] { return conditionOptions(condition, vocabulary); };
    Part own = words;
    own.help = help;
    own.options = options;
    own.typing = typingOf(wholeTestOf(condition, *vocabulary.names), infoOf(Property::By), vocabulary);
    // Plain words stand for the whole test, so the keys must stop on them.
    Part plainWords = own;
    plainWords.continues = false;
    if (const Sentence plain = plainConditionParts(condition, vocabulary, plainWords); !plain.empty())
        return plain;

    Sentence left =
        formulaParts(leftSideOf(condition, vocabulary), infoOf(Property::By), vocabulary, Wanted::NumberOrState);
    for (Part &part : left) {
        part.help = help;
        part.options = options;
    }
    if (!condition->comparison)
        return filled("%1", {left}, words);
    const Editable<double> comparison =
        condition.piece(choiceValue(*condition->comparison), [](Condition &whole, double chosen) {
            whole.comparison = static_cast<Comparison>(static_cast<int>(chosen));
        });
    return filled(Text::tr("%1 is %2 %3", "a quantity, a comparison and a number"),
                  {left, {choicePart(comparison, comparisonTable)}, boundParts(condition, vocabulary)}, own);
}

} // namespace sw
