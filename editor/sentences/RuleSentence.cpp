#include "editor/sentences/RuleSentence.h"

#include "editor/document/Edits.h"
#include "editor/sentences/ConditionParts.h"
#include "editor/sentences/EffectParts.h"
#include "editor/sentences/PlainParts.h"
#include "editor/sentences/PropertyParts.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// The rule at `index` of its list. An index past the end stands for a new last rule.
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

Vocabulary vocabularyOf(const RuleOwner &owner, Vocabulary vocabulary)
{
    const Kind *kind = std::get_if<Kind>(&owner);
    vocabulary.kind = kind ? std::optional(*kind) : std::nullopt;
    return vocabulary;
}

/// In the order in which a newcomer wants them.
constexpr std::array commonTriggers{Trigger::Touch, Trigger::Press, Trigger::Always,   Trigger::Start,
                                    Trigger::Every, Trigger::When,  Trigger::Destroyed};
constexpr std::array rareTriggers{Trigger::Release, Trigger::Won, Trigger::Fire, Trigger::Thrust, Trigger::Special};
static_assert(commonTriggers.size() + rareTriggers.size() == triggerTable.size());

/// In a state, `start` rules run each time that the body enters it.
QString phraseOf(Trigger trigger, const Rule &rule)
{
    return trigger == Trigger::Start && rule.values.has(Property::In) ? Text::tr("On entering", "a state")
                                                                      : translated(infoOf(trigger).phrase);
}

Options optionsFor(std::span<const Trigger> triggers, const Editable<Rule> &rule, const Vocabulary &vocabulary,
                   bool isNew)
{
    Options options;
    for (const Trigger trigger : triggers) {
        const TriggerInfo &info = infoOf(trigger);
        const auto change = [&](Rule &edited) {
            const std::optional<Property> before = infoOf(std::exchange(edited.trigger, trigger)).argument;
            if (before && before != info.argument)
                edited.values.erase(*before);
            if (info.needsArgument() && !edited.values.has(*info.argument))
                edited.values.set(*info.argument, info.hasOther() ? likelyKindFor(Property::With, vocabulary)
                                                                  : firstValuesOf(*info.argument).front());
            if (trigger == Trigger::When && edited.conditions.empty())
                edited.conditions.push_back(firstConditionOn("score", vocabulary));
        };
        const QString phrase = phraseOf(trigger, *rule);
        options.add(trigger == Trigger::When ? phrase + " …" : outlineOf(phrase), rule.changed(change),
                    !isNew && trigger == rule->trigger, {}, info.key);
    }
    return options;
}

Options triggerOptions(const Editable<Rule> &rule, const Vocabulary &vocabulary, bool isNew)
{
    Options options = optionsFor(commonTriggers, rule, vocabulary, isNew);
    options.addSubmenu(Text::tr("More"), optionsFor(rareTriggers, rule, vocabulary, isNew));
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

Sentence conditionOfRule(const Editable<Rule> &rule, std::size_t index, const Vocabulary &vocabulary)
{
    Part words{.continues = true};
    if (rule->trigger != Trigger::When || rule->conditions.size() > 1)
        words.removal = [rule, index] {
            return rule.changed([index](Rule &edited) { edited.conditions.erase(edited.conditions.begin() + index); });
        };
    return conditionParts(rule.member(&Rule::conditions).item(index), vocabulary, words);
}

/// All that can be added to a rule but its effects.
Options refinementsOf(const Editable<Rule> &rule, const Vocabulary &vocabulary)
{
    const Editable<Condition> added =
        rule.piece(Condition(), [](Rule &whole, const Condition &condition) { whole.conditions.push_back(condition); });
    Options options;
    if (rule->conditions.size() < limits::conditionsPerRule)
        options.addSubmenu(Text::tr("Only If"), conditionOptions(added, vocabulary));
    if (!rule->conditions.empty() && rule->otherwise.empty())
        options.addSubmenu(Text::tr("Otherwise"), newEffectOptions(rule.member(&Rule::otherwise), vocabulary));
    options.addSubmenu(Text::tr("Limit the Rule"),
                       additionsTo(rule.member(&Rule::values), detailsOf(*rule), {}, {}, likelyNames(vocabulary)));
    return options;
}

} // namespace

Sentence sentenceOf(const RuleOwner &owner, std::size_t index, const Vocabulary &ofTheProject)
{
    const Vocabulary vocabulary = vocabularyOf(owner, ofTheProject);
    const Editable<Rule> rule = ruleAt(owner, index, vocabulary);
    const Editable<Properties> values = rule.member(&Rule::values);
    const TriggerInfo &trigger = infoOf(rule->trigger);

    const Part words{.help = Text::tr("What sets the rule off."),
                     .options = [rule, vocabulary] { return triggerOptions(rule, vocabulary, false); }};
    Sentence head = filled(
        phraseOf(rule->trigger, *rule),
        trigger.needsArgument() ? fillingsOf(values, *trigger.argument, vocabulary) : std::vector<Sentence>(), words);
    std::vector<Property> details = detailsOf(*rule);
    if (rule->trigger == Trigger::Start && rule->values.has(Property::In)) {
        const Part inAState{
            .removal = [values] { return values.changed([](Properties &edited) { edited.erase(Property::In); }); }};
        head = filled("%1 %2", {head, filled("%1", fillingsOf(values, Property::In, vocabulary), inAState)});
        std::erase(details, Property::In);
    }
    std::vector<Sentence> conditions;
    for (std::size_t i = 0; i < rule->conditions.size(); ++i)
        conditions.push_back(conditionOfRule(rule, i, vocabulary));
    if (!conditions.empty())
        head = filled(rule->trigger == Trigger::When ? Text::tr("%1 %2", "\"As soon as\" and its conditions")
                                                     : Text::tr("%1, if %2"),
                      {head, listed(conditions, Text::tr("%1 and %2"))});
    std::vector<Sentence> clauses = phrasesOf(values, details, {}, vocabulary);
    clauses.insert(clauses.begin(), head);

    const Sentence effects = effectsParts(rule.member(&Rule::effects), vocabulary,
                                          [rule, vocabulary] { return refinementsOf(rule, vocabulary); });
    if (rule->otherwise.empty())
        return filled(Text::tr("%1: %2", "a rule's trigger and its effects"), {listed(clauses), effects});
    return filled(Text::tr("%1: %2; otherwise %3"),
                  {listed(clauses), effects, effectsParts(rule.member(&Rule::otherwise), vocabulary)});
}

Options newRuleOptions(const RuleOwner &owner, const Vocabulary &ofTheProject, const std::string &state)
{
    const Vocabulary vocabulary = vocabularyOf(owner, ofTheProject);
    const Editable<Rule> empty = ruleAt(owner, vocabulary.project->rulesOf(owner).size(), vocabulary);
    Rule first = *empty;
    if (!state.empty())
        first.values.set(Property::In, state);
    const Editable<Rule> rule = empty.piece(first, [](Rule &whole, const Rule &other) { whole = other; });
    const auto runAlways = [](Rule &whole, const std::vector<Effect> &effects) {
        whole.trigger = Trigger::Always;
        whole.effects = effects;
    };
    Options options = triggerOptions(rule, vocabulary, true);
    options.addSection(steeringOptions(rule.piece(std::vector<Effect>(), runAlways), *vocabulary.names));
    return options;
}

} // namespace sw
