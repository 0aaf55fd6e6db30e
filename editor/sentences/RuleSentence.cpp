#include "editor/sentences/RuleSentence.h"

#include "editor/document/Edits.h"
#include "editor/handles/Viewport.h"
#include "editor/sentences/EffectParts.h"
#include "editor/sentences/PropertyParts.h"
#include "editor/widgets/NumberField.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// At `index` of its list or, past the end, after the last.
Editable<Rule> ruleAt(const RuleOwner &owner, std::size_t index, const Vocabulary &vocabulary)
{
    const Rules &rules = vocabulary.project->rulesOf(owner);
    const auto store = [owner, index, isNew = index == rules.size()](const Rule &rule) -> Change {
        return [=](Project &project) {
            Rules &edited = editRules(project, owner);
            (isNew ? edited.emplace_back() : edited[index]) = rule;
        };
    };
    const auto accepts = [owner, vocabulary](const Rule &rule) {
        return rule.conditions.size() <= limits::conditionsPerRule && fitsInAFile(rule.effects) &&
               fitsInAFile(rule.otherwise) && isValid(rule, owner, *vocabulary.names);
    };
    return {index < rules.size() ? rules[index] : Rule{vocabulary.project->unusedRuleId()}, store, accepts};
}

Condition firstConditionOn(const std::string &quantity)
{
    if (quantity.starts_with("distance:"))
        return {quantity, Comparison::Less, 200.0};
    if (quantity == "speed" || quantity == "impact" || quantity == "tilt")
        return {quantity, Comparison::Less, quantity == "tilt" ? 15.0 : 50.0};
    return {quantity, Comparison::AtLeast, quantity == "score" ? 1000.0 : (quantity == "time" ? 30.0 : 1.0)};
}

Options triggerOptions(const Editable<Rule> &rule, const RuleOwner &owner, bool isNew)
{
    Options options;
    for (int index = 0; const TriggerInfo &info : triggerTable) {
        const auto trigger = static_cast<Trigger>(index++);
        const auto change = [&](Rule &edited) {
            const std::optional<Property> before = infoOf(std::exchange(edited.trigger, trigger)).argument;
            if (before && before != info.argument)
                edited.values.erase(*before);
            if (info.needsArgument() && !edited.values.has(*info.argument))
                edited.values.set(*info.argument, info.hasOther() && owner == RuleOwner(Kind::Ship)
                                                      ? Value("asteroid")
                                                      : firstValuesOf(*info.argument).front());
            if (trigger == Trigger::When && edited.conditions.empty())
                edited.conditions.push_back(firstConditionOn("score"));
        };
        const QString text =
            trigger == Trigger::When ? translated(info.phrase) + " …" : outlineOf(translated(info.phrase));
        options.add(text, rule.changed(change), !isNew && trigger == rule->trigger);
    }
    return options;
}

/// What a rule may state besides the argument in its trigger's own phrase.
std::vector<Property> detailsOf(const Rule &rule)
{
    std::vector<Property> details = rule.arguments();
    if (infoOf(rule.trigger).needsArgument())
        std::erase(details, *infoOf(rule.trigger).argument);
    return details;
}

Sentence conditionParts(const Editable<Rule> &rule, std::size_t index, const Vocabulary &vocabulary)
{
    const Editable<Condition> condition = rule.member(&Rule::conditions).item(index);
    const Editable<double> comparison = condition.piece(
        static_cast<double>(condition->comparison.value_or(Comparison::Unequal)),
        [](Condition &whole, double chosen) { whole.comparison = static_cast<Comparison>(static_cast<int>(chosen)); });
    // A comparison takes a number or a quantity, and nothing else that an amount can be.
    const Editable<Value> anyBound = condition.member(&Condition::bound);
    const Editable<Value> bound(
        *anyBound, [anyBound](const Value &value) { return anyBound.toUnchecked(value); },
        [anyBound](const Value &value) {
            return value.index() > 0 && !std::holds_alternative<Vec>(value) && anyBound.to(value);
        });
    Part words{.continues = true};
    if (rule->trigger != Trigger::When || rule->conditions.size() > 1)
        words.removal = [rule, index] {
            return rule.changed([index](Rule &edited) { edited.conditions.erase(edited.conditions.begin() + index); });
        };
    const auto *name = std::get_if<std::string>(&condition->value);
    Sentence value = amountParts(condition.member(&Condition::value), infoOf(Property::By), vocabulary);
    if (!condition->comparison)
        return filled("%1", {value}, words);
    if (name && vocabulary.names->quantity(*name))
        value = {
            namePart(condition.piece(*name, [](Condition &whole, const std::string &other) { whole.value = other; }),
                     ValueType::Amount, vocabulary)};
    return filled(
        Text::tr("%1 is %2 %3", "a quantity, a comparison and a number"),
        {value, {choicePart(comparison, comparisonTable)}, amountParts(bound, infoOf(Property::To), vocabulary)},
        words);
}

/// All that can be added to a rule but its effects.
Options refinementsOf(const Editable<Rule> &rule, const Vocabulary &vocabulary)
{
    const Editable<std::string> tested = rule.piece(std::string(), [](Rule &whole, const std::string &quantity) {
        whole.conditions.push_back(firstConditionOn(quantity));
    });
    Options options;
    if (rule->conditions.size() < limits::conditionsPerRule)
        options.addSubmenu(Text::tr("Only If"), nameOptions(tested, ValueType::Amount, vocabulary));
    if (!rule->conditions.empty() && rule->otherwise.empty())
        options.addSubmenu(Text::tr("Otherwise"), newEffectOptions(rule.member(&Rule::otherwise)));
    std::ranges::move(additionsTo(rule.member(&Rule::values), detailsOf(*rule)), std::back_inserter(options));
    return options;
}

} // namespace

Sentence sentenceOf(const RuleOwner &owner, std::size_t index, const Vocabulary &vocabulary)
{
    const Editable<Rule> rule = ruleAt(owner, index, vocabulary);
    const Editable<Properties> values = rule.member(&Rule::values);
    const TriggerInfo &trigger = infoOf(rule->trigger);

    const Part words{.help = Text::tr("What sets the rule off."),
                     .options = [rule, owner] { return triggerOptions(rule, owner, false); }};
    Sentence head = filled(
        translated(trigger.phrase),
        trigger.needsArgument() ? fillingsOf(values, *trigger.argument, vocabulary) : std::vector<Sentence>(), words);
    std::vector<Sentence> conditions;
    for (std::size_t i = 0; i < rule->conditions.size(); ++i)
        conditions.push_back(conditionParts(rule, i, vocabulary));
    if (!conditions.empty())
        head = filled(rule->trigger == Trigger::When ? Text::tr("%1 %2", "\"As soon as\" and its conditions")
                                                     : Text::tr("%1, if %2"),
                      {head, listed(conditions, Text::tr("%1 and %2"))});
    std::vector<Sentence> clauses = phrasesOf(values, detailsOf(*rule), {}, vocabulary);
    clauses.insert(clauses.begin(), head);

    const Sentence effects = effectsParts(rule.member(&Rule::effects), vocabulary,
                                          [rule, vocabulary] { return refinementsOf(rule, vocabulary); });
    if (rule->otherwise.empty())
        return filled(Text::tr("%1: %2", "a rule's trigger and its effects"), {listed(clauses), effects});
    return filled(Text::tr("%1: %2; otherwise %3"),
                  {listed(clauses), effects, effectsParts(rule.member(&Rule::otherwise), vocabulary)});
}

Options newRuleOptions(const RuleOwner &owner, const Vocabulary &vocabulary)
{
    return triggerOptions(ruleAt(owner, vocabulary.project->rulesOf(owner).size(), vocabulary), owner, true);
}

QString refusalText(const Condition &condition, const RuleReport &report, const Names &names)
{
    const QString left = namesIn(condition.value).empty()
                             ? shownNumber(report.value)
                             : nameText(namesIn(condition.value).front(), ValueType::Variable, names);
    if (!condition.comparison)
        return Text::tr("%1 did not hold").arg(left);
    // With as few places as still show which side of the bound it was on.
    double value = report.value;
    for (const double step : {0.001, 0.01, 0.1, 1.0}) {
        if (const double rounded = roundTo(report.value, step);
            (rounded <=> report.bound) == (report.value <=> report.bound))
            value = rounded;
    }
    return Text::tr("%1 was %2, not %3 %4", "a quantity, its value, a comparison and a number")
        .arg(left, value >= limits::value ? QString("∞") : shownNumber(value),
             labelOf(comparisonTable, *condition.comparison),
             report.bound >= limits::value ? QString("∞") : shownNumber(report.bound));
}

} // namespace sw
