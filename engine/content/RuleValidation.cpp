// Checks that kinds, counters and rules name only what exists, and use a body only where there is one.
#include "engine/content/Validation.h"
#include "engine/content/ValueChecker.h"

#include <set>

namespace sw {
namespace {

class RuleValidator : ValueChecker
{
public:
    using ValueChecker::ValueChecker;

    void check(const Project &project)
    {
        for (std::size_t i = 0; i < project.counters.size(); ++i) {
            const Counter &counter = project.counters[i];
            const QuantityRef meaning = *names().quantity(counter.name);
            checkNewName(counter.name, meaning.quantity != Quantity::Counter, meaning.index != i,
                         pathTo(pathTo("counters", i), "name"));
            check(counter, pathTo("counters", i));
        }
        std::set<std::string_view> taken;
        for (std::size_t i = 0; i < project.kinds.size(); ++i) {
            const KindDefinition &kind = *project.kinds[i];
            const std::string path = pathTo("kinds", i);
            checkNewName(kind.name, isReserved(kind.name), !taken.insert(kind.name).second, pathTo(path, "name"));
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

    /// Without its name and its rules.
    void check(const KindDefinition &kind, const std::string &path)
    {
        for (std::size_t i = 0; i < kind.tags.size(); ++i)
            checkNewName(kind.tags[i], isReserved(kind.tags[i]), names().kind(kind.tags[i]).has_value(),
                         pathTo(pathTo(path, "tags"), i));
        checkValues(kind.values, path);
    }

    void check(const Rule &rule, const RuleOwner &owner, const std::string &path)
    {
        enterRule(providedBy(owner), rule.trigger);
        checkNeeds(infoOf(rule.trigger).needs, infoOf(rule.trigger).key, pathTo(path, "on"));
        if (rule.trigger == Trigger::Touch && !rule.values.has(Property::With))
            report(problem::missing, pathTo(path, "with"));
        checkValues(rule.values, path);
        for (std::size_t i = 0; i < rule.conditions.size(); ++i) {
            const std::string condition = pathTo(pathTo(path, "if"), i);
            checkName(rule.conditions[i].quantity, ValueType::Amount, pathTo(condition, std::size_t{0}));
            if (const auto *name = std::get_if<std::string>(&rule.conditions[i].bound))
                checkName(*name, ValueType::Amount, pathTo(condition, 2));
        }
        checkEffects(rule.effects, pathTo(path, "do"));
        checkEffects(rule.otherwise, pathTo(path, "else"));
    }

private:
    static bool isReserved(const std::string &name) { return name == selfWord || name == otherWord; }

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

    void checkEffects(const std::vector<Effect> &effects, const std::string &parent)
    {
        for (std::size_t i = 0; i < effects.size(); ++i) {
            const Effect &effect = effects[i];
            const std::string path = pathTo(parent, i);
            checkValues(effect.values, path);
            if (effect.verb == Verb::Spawn)
                checkSpawn(effect.values, path);
            else if (effect.verb == Verb::Add || effect.verb == Verb::Set)
                checkChange(effect, path);
            else if (effect.verb == Verb::Bounce && trigger() != Trigger::Touch)
                report(problem::onlyOnTouch, pathTo(path, "bounce"));
            else if (effect.verb == Verb::Pick)
                checkCount(effect.options.size(), 1, limits::effectsPerList, Label::tr("effects"),
                           pathTo(path, "pick"));
            checkEffects(effect.options, pathTo(path, "pick"));
        }
    }

    void checkSpawn(const Properties &values, const std::string &path) const
    {
        if (has() == Needs::Nothing && !std::get_if<Vec>(values.find(Property::At)) &&
            values.choice<SpawnPlace>(Property::At) == SpawnPlace::Self)
            report(problem::noSpawner, pathTo(path, "at"));
        for (const Property property : {Property::Inherit, Property::Attach}) {
            if (values.flag(property))
                checkNeeds(Needs::Body, infoOf(property).key, pathTo(path, infoOf(property).key));
        }
    }

    void checkChange(const Effect &effect, const std::string &parent) const
    {
        const Properties &values = effect.values;
        const std::string name(values.text(infoOf(effect.verb).subject));
        const std::string path = pathTo(parent, infoOf(effect.verb).key);
        const std::optional<QuantityRef> variable = names().quantity(name);
        if (!variable)
            return;
        if (variable->quantity != Quantity::Health && values.has(Property::Of))
            report(problem::onlyForHealth, pathTo(parent, "of"));
        if (variable->quantity == Quantity::Health && !values.has(Property::Of))
            checkNeeds(Needs::Body, name, path);
        if (variable->quantity != Quantity::Setting) {
            if (std::get_if<std::monostate>(values.find(Property::To)))
                report(problem::onlyForASetting, pathTo(parent, "to"));
        } else if (effect.verb == Verb::Add) {
            report(problem::onlyBySet, path, {name});
        } else if (const double *value = std::get_if<double>(values.find(Property::To))) {
            checkRange(*value, settingTable[variable->index].range, parent, "to");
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
}

bool isValid(const Rule &rule, const RuleOwner &owner, const Names &names)
{
    return passes(names, rule, owner);
}

bool isValid(const Properties &values, const Names &names)
{
    Problems problems;
    ValueChecker(names, problems).checkValues(values, "");
    return !hasErrors(problems);
}

bool isValid(const Counter &counter, const Names &names)
{
    return passes(names, counter);
}

} // namespace sw
