// Checks that kinds, counters and rules name only what exists, and use a body only where there is one.
#include "engine/content/Validation.h"
#include "engine/content/ValueChecker.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/content/formulas/FormulaTexts.h"

#include <set>

namespace sw {
namespace {

class RuleValidator : ValueChecker
{
public:
    using ValueChecker::ValueChecker;

    void check(const Project &project)
    {
        std::size_t ofBodies = 0;
        for (std::size_t i = 0; i < project.counters.size(); ++i) {
            const Counter &counter = project.counters[i];
            checkNewName(counter.name, isReservedForValues(counter.name), names().quantity(counter.name)->index != i,
                         pathTo(pathTo("counters", i), "name"));
            check(counter, pathTo("counters", i));
            ofBodies += counter.values.choice<Per>(Property::Per) == Per::Body ? 1 : 0;
        }
        checkCount(ofBodies, 0, limits::bodyCounters, Label::tr("counters for each body"), "counters");
        for (const OwnCurve &own : project.settings.ownCurves)
            checkNewName(own.name, isReservedForValues(own.name),
                         names().quantity(own.name)->quantity != Quantity::OwnCurve, pathTo("curves", own.name));
        std::set<std::string_view> taken;
        for (std::size_t i = 0; i < project.kinds.size(); ++i) {
            const KindDefinition &kind = *project.kinds[i];
            const std::string path = pathTo("kinds", i);
            checkNewName(kind.name, isReservedForBodies(kind.name), !taken.insert(kind.name).second,
                         pathTo(path, "name"));
            check(kind, path);
            checkRules(kind.rules, kind.id, path);
        }
        checkRules(project.rules, LevelId::None, "");
        for (std::size_t i = 0; i < project.levels.size(); ++i)
            checkRules(project.levels[i]->rules, project.levels[i]->id, pathTo("levels", i));
    }

    void check(const Counter &counter, const std::string &path)
    {
        checkValues(counter.values, path);
        const double least = counter.values.number(Property::Least);
        const double most = counter.values.number(Property::Most);
        if (least > most)
            report(problem::reversed, pathTo(path, "least"), {least, most});
        else if (counter.values.has(Property::Start))
            checkRange(counter.values.number(Property::Start), {least, most}, path, "start");
    }

    /// Checks all of a kind except its name and its rules.
    void check(const KindDefinition &kind, const std::string &path)
    {
        for (std::size_t i = 0; i < kind.tags.size(); ++i)
            checkNewName(kind.tags[i], isReservedForBodies(kind.tags[i]), names().kind(kind.tags[i]).has_value(),
                         pathTo(pathTo(path, "tags"), i));
        for (std::size_t i = 0; i < kind.states.size(); ++i)
            checkNewName(kind.states[i], false, std::ranges::count(std::span(kind.states).first(i), kind.states[i]) > 0,
                         pathTo(pathTo(path, "states"), i));
        checkValuesOf(kind.id, kind.values, path);
    }

    void check(const Rule &rule, const RuleOwner &owner, const std::string &path)
    {
        const Kind *kind = std::get_if<Kind>(&owner);
        around() = {providedBy(owner), rule.trigger, kind ? std::optional(*kind) : std::nullopt};
        checkNeeds(infoOf(rule.trigger).needs, infoOf(rule.trigger).key, pathTo(path, "on"));
        if (rule.trigger == Trigger::Touch && !rule.values.has(Property::With))
            report(problem::missing, pathTo(path, "with"));
        if (rule.values.has(Property::In) && !kind)
            checkNeeds(Needs::Body, infoOf(Property::In).key, pathTo(path, infoOf(Property::In).key));
        else
            checkValues(rule.values, path);
        for (std::size_t i = 0; i < rule.conditions.size(); ++i)
            check(rule.conditions[i], pathTo(pathTo(path, "if"), i));
        checkEffects(rule.effects, pathTo(path, "do"));
        checkEffects(rule.otherwise, pathTo(path, "else"));
    }

private:
    Needs providedBy(const RuleOwner &owner) const
    {
        const Kind *kind = std::get_if<Kind>(&owner);
        if (!kind)
            return Needs::Nothing;
        return names().isControlled(*kind) ? Needs::Control : Needs::Body;
    }

    void checkRules(const Rules &rules, const RuleOwner &owner, const std::string &parent)
    {
        for (std::size_t i = 0; i < rules.size(); ++i)
            check(rules[i], owner, pathTo(pathTo(parent, "rules"), i));
    }

    void check(const Condition &condition, const std::string &path)
    {
        const bool ofStates = comparesStates(condition, names());
        const bool isAnOrder = condition.comparison != Comparison::Equal && condition.comparison != Comparison::Unequal;
        if (ofStates && (isAnOrder || formulasIn(condition.bound).empty()))
            report(problem::stateIsNoNumber, path);
        for (const std::string &text : formulasIn(condition.value))
            checkFormula(text, ofStates ? Wanted::NumberOrState : Wanted::Number,
                         condition.comparison ? pathTo(path, std::size_t{0}) : path);
        for (const std::string &text : formulasIn(condition.bound))
            checkFormula(text, ofStates ? Wanted::State : Wanted::Number, pathTo(path, 2));
    }

    void checkEffects(const std::vector<Effect> &effects, const std::string &parent)
    {
        for (std::size_t i = 0; i < effects.size(); ++i) {
            const Effect &effect = effects[i];
            const std::string path = pathTo(parent, i);
            if (effect.verb == Verb::Spawn)
                checkSpawn(effect, path);
            else if (effect.verb == Verb::Add || effect.verb == Verb::Set)
                checkChange(effect, path);
            else
                checkValues(effect.values, path);
            if (effect.verb == Verb::Bounce && around().trigger != Trigger::Touch)
                report(problem::onlyOnTouch, pathTo(path, "bounce"));
            if (effect.verb == Verb::Tie)
                checkNeeds(Needs::Body, infoOf(effect.verb).key, pathTo(path, "tie"));
            if (effect.verb == Verb::Pick) {
                checkCount(effect.parts.size(), 1, limits::effectsPerList, Label::tr("effects"), pathTo(path, "pick"));
                checkEffects(effect.parts, pathTo(path, "pick"));
            }
        }
    }

    void checkSpawn(const Effect &spawn, const std::string &path)
    {
        const Surroundings outside = around();
        for (const auto &[property, value] : spawn.values.entries()) {
            around().hasAnIndex = property != Property::Count;
            checkValue(value, infoOf(property), path);
            if (infoOf(property).type == ValueType::Flag && spawn.values.flag(property))
                checkNeeds(Needs::Body, infoOf(property).key, pathTo(path, infoOf(property).key));
        }
        around() = {outside.has, outside.trigger, names().kind(spawn.values.text(Property::Spawn)), true, true};
        for (const Effect &part : spawn.parts) {
            const std::string name(part.values.text(Property::Set));
            const std::optional<Instruction> variable = variableNamed(name, pathTo(pathTo(path, "set"), name));
            if (variable && (variable->quantity.holder() != Holder::Body || variable->who.value_or(Who()) != Who()))
                report(problem::notOfTheNewBody, pathTo(pathTo(path, "set"), name), {name});
            else if (variable)
                checkNewValue(part.values, variable->quantity, pathTo(path, "set"), name);
        }
        around() = outside;
    }

    /// The variable with this name. If no rule can change it, this reports an error and returns nothing.
    std::optional<Instruction> variableNamed(const std::string &name, const std::string &path) const
    {
        const ParsedFormula parsed = parseFormula(name, names(), Wanted::Variable);
        const Instruction *variable = parsed.formula.soleQuantity();
        if (variable && variable->quantity.canBeChanged())
            return *variable;
        if (parsed.mistake)
            report(parsed.mistake->cause, path);
        else
            report(problem::notChangeable, path, {name});
        return {};
    }

    void checkChange(const Effect &effect, const std::string &parent)
    {
        const Properties &values = effect.values;
        const std::string name(values.text(infoOf(effect.verb).subject));
        const std::string path = pathTo(parent, infoOf(effect.verb).key);
        const std::optional<Instruction> variable = variableNamed(name, path);
        if (!variable)
            return;
        const QuantityRef quantity = variable->quantity;
        checkHolder(*variable, values, name, path, pathTo(parent, "of"));
        if (effect.verb == Verb::Add && !quantity.isANumber())
            report(problem::onlyBySet, path, {name});
        else if (values.has(Property::Over) && !quantity.isANumber() &&
                 quantity.declaration().type != ValueType::Colour)
            report(problem::notGradual, pathTo(parent, "over"), {name});

        if (values.has(Property::TimerLabel) && !values.has(Property::For))
            report(problem::labelWithoutTime, pathTo(parent, "label"));

        const Surroundings outside = around();
        const std::optional<Who> who =
            values.has(Property::Of) ? names().who(values.value(Property::Of)) : variable->who;
        around().hasATarget = quantity.holder() == Holder::Body;
        around().statesOf = who.value_or(Who()) == Who() ? outside.statesOf : std::nullopt;
        for (const auto &[property, value] : values.entries()) {
            if (property == Property::To)
                checkNewValue(values, quantity, parent, "to");
            else if (property != Property::Of)
                checkValue(value, infoOf(property), parent);
        }
        around() = outside;
    }

    void checkHolder(const Instruction &variable, const Properties &values, const std::string &name,
                     const std::string &path, const std::string &pathOfOf)
    {
        const Holder holder = variable.quantity.holder();
        if (!values.has(Property::Of)) {
            if (variable.who)
                checkWho(*variable.who, path);
            else if (holder == Holder::Body)
                checkNeeds(Needs::Body, name, path);
            return;
        }
        ValueInfo of = infoOf(Property::Of);
        of.key = pathOfOf;
        checkValue(values.value(Property::Of), of, "");
        // `self.` may be combined with `of`, because "self.size" is the way to name a property that a counter hides.
        if (variable.who.value_or(Who()) != Who())
            report(problem::holderNamedTwice, pathOfOf, {name});
        else if (holder == Holder::Game)
            report(problem::nobodyHas, pathOfOf, {name});
        else if (holder == Holder::Player && names().who(values.value(Property::Of)).value_or(Who()).isOfAKind())
            report(problem::onePlayerOnly, pathOfOf, {name});
    }

    /// Checks the new value of a `set`, which the file holds under `key`.
    void checkNewValue(const Properties &values, QuantityRef variable, const std::string &parent, std::string_view key)
    {
        const Value value = values.value(Property::To);
        const std::string path = pathTo(parent, key);
        ValueInfo info = declarationIn(values, Property::To, names());
        info.key = key;
        const std::string text(values.text(Property::To));
        const bool isAWord = info.type == ValueType::Choice || info.type == ValueType::Edges;
        const bool takesAList = info.type == ValueType::Kinds || info.type == ValueType::Shapes;
        const bool isAText = info.type == ValueType::Text && std::holds_alternative<std::string>(value);
        if (value == Value()) {
            if (!variable.canBeUnset())
                report(problem::cannotBeNull, path);
        } else if (variable.isANumber()) {
            // A random range may reach beyond what the variable takes, because the value is clamped when it is set.
            info.range = std::holds_alternative<double>(value) ? info.range : infoOf(Property::To).range;
            checkValue(value, info, parent);
        } else if (namesIn(value).empty() || (text.empty() && !takesAList && !isAText)) {
            report(problem::needsText, path, {std::string(values.text(Property::Set))});
        } else if (isAText || info.type == ValueType::State ||
                   (!isAWord && info.type != ValueType::Colour && !names().codeOf(value, info))) {
            checkValue(value, info, parent);
        } else if (!names().codeOf(value, info)) {
            std::string words;
            for (const Choice &choice : info.choices)
                words += (words.empty() ? "" : ", ") + std::string(choice.key);
            report(isAWord ? problem::unknownChoice : problem::notAColour, path, {text, words});
        }
    }
};

template <class... Piece>
bool passes(const Names &names, const Piece &...piece)
{
    Problems problems;
    RuleValidator(names, problems).check(piece..., "");
    return !hasErrors(problems);
}

} // namespace

void validateRules(const Project &project, const Names &names, Problems &problems)
{
    RuleValidator(names, problems).check(project);
    if (!hasErrors(problems))
        warnOfIdleRules(project, names, problems);
}

bool isReservedForValues(std::string_view name)
{
    const auto word = std::ranges::find(namedQuantities, name, &QuantityInfo::key);
    const bool isAPlayers = word != namedQuantities.end() && word->holder == Holder::Player && word->changes;
    const auto setting = std::ranges::find(settingTable, name, &ValueInfo::key);
    return isAPlayers || (setting != settingTable.end() && isForAPlayer(*setting));
}

bool isValid(const Rule &rule, const RuleOwner &owner, const Names &names)
{
    return passes(names, rule, owner);
}

bool isValid(const Properties &values, const Names &names)
{
    Problems problems;
    ValueChecker(names, problems).checkValuesOf({}, values, "");
    return !hasErrors(problems);
}

bool isValid(const Counter &counter, const Names &names)
{
    return passes(names, counter);
}

} // namespace sw
