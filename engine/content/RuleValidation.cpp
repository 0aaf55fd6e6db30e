// Checks that kinds, counters and rules name only what exists, and use a body only where there is one.
#include "engine/content/Checker.h"
#include "engine/content/Names.h"
#include "engine/content/Spelling.h"
#include "engine/content/Validation.h"
#include "engine/text/Utf8.h"

#include <set>

namespace sw {
namespace {

/// Looking for the nearest name is slow in a large project, and nobody reads more errors than this.
constexpr std::size_t mostUnknownNames = 50;

Label nounFor(ValueType type)
{
    switch (type) {
    case ValueType::Kind:
        return Label::tr("kind");
    case ValueType::Sound:
        return Label::tr("sound");
    case ValueType::Amount:
        return Label::tr("counter or quantity");
    case ValueType::Variable:
        return Label::tr("counter or setting that a rule can change");
    default:
        return Label::tr("kind or tag");
    }
}

Needs providedBy(const RuleOwner &owner)
{
    const Kind *kind = std::get_if<Kind>(&owner);
    return !kind ? Needs::Nothing : (*kind == Kind::Ship ? Needs::Ship : Needs::Body);
}

class RuleValidator : Checker
{
public:
    RuleValidator(const Names &names, Problems &problems) : Checker(problems), m_names(names) {}

    void check(const Project &project)
    {
        for (std::size_t i = 0; i < project.counters.size(); ++i) {
            const Counter &counter = project.counters[i];
            const QuantityRef meaning = *m_names.quantity(counter.name);
            checkNewName(counter.name, meaning.quantity != Quantity::Counter, meaning.index != i,
                         pathTo(pathTo("counters", i), "name"));
            check(counter, pathTo("counters", i));
        }
        std::set<std::string_view> names;
        for (std::size_t i = 0; i < project.kinds.size(); ++i) {
            const KindDefinition &kind = *project.kinds[i];
            const std::string path = pathTo("kinds", i);
            checkNewName(kind.name, isReserved(kind.name), !names.insert(kind.name).second, pathTo(path, "name"));
            check(kind, path);
            checkRules(kind.rules, kind.id, path);
        }
        checkRules(project.rules, LevelId::None, "");
        for (std::size_t i = 0; i < project.levels.size(); ++i)
            checkRules(project.levels[i]->rules, project.levels[i]->id, pathTo("levels", i));
        for (const AddedSound &sound : project.sounds)
            checkValues(sound.values, pathTo("sounds", sound.name));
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
            checkNewName(kind.tags[i], isReserved(kind.tags[i]), m_names.kind(kind.tags[i]).has_value(),
                         pathTo(pathTo(path, "tags"), i));
        checkValues(kind.values, path);
    }

    void check(const Rule &rule, const RuleOwner &owner, const std::string &path)
    {
        m_has = providedBy(owner);
        m_trigger = rule.trigger;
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
            else if (effect.verb == Verb::Bounce && m_trigger != Trigger::Touch)
                report(problem::onlyOnTouch, pathTo(path, "bounce"));
            else if (effect.verb == Verb::Pick)
                checkCount(effect.options.size(), 1, limits::effectsPerList, Label::tr("effects"),
                           pathTo(path, "pick"));
            checkEffects(effect.options, pathTo(path, "pick"));
        }
    }

    void checkSpawn(const Properties &values, const std::string &path) const
    {
        if (m_has == Needs::Nothing && !std::get_if<Vec>(values.find(Property::At)) &&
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
        const std::optional<QuantityRef> variable = m_names.quantity(name);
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

    void checkValues(const Properties &values, const std::string &parent)
    {
        for (const auto &[property, value] : values.entries()) {
            const PropertyInfo &info = infoOf(property);
            const bool hasRange = info.range.min < info.range.max;
            if (const auto *text = std::get_if<std::string>(&value)) {
                checkName(*text, info.type, pathTo(parent, info.key));
            } else if (const auto *pair = std::get_if<Vec>(&value); pair && hasRange) {
                checkRange(pair->x, info.range, parent, info.key);
                checkRange(pair->y, info.range, parent, info.key);
                if (info.type == ValueType::Amount && pair->x > pair->y)
                    report(problem::reversed, pathTo(parent, info.key), {pair->x, pair->y});
            } else if (const auto *number = std::get_if<double>(&value); number && hasRange) {
                checkRange(*number, info.range, parent, info.key);
                if ((info.type == ValueType::Integer || property == Property::Count) && *number != std::floor(*number))
                    report(problem::notWhole, pathTo(parent, info.key), {*number});
            }
        }
    }

    void checkName(const std::string &name, ValueType type, const std::string &path)
    {
        const std::optional<QuantityRef> ref = m_names.quantity(name);
        if (type == ValueType::Text) {
            checkCount(std::ranges::count_if(name, startsCharacter), 0, limits::sayLetters, Label::tr("letters"), path);
        } else if (type == ValueType::Who && (name == selfWord || name == otherWord)) {
            checkNeeds(Needs::Body, name, path);
            if (name == otherWord && m_has != Needs::Nothing && !infoOf(m_trigger).hasOther())
                report(problem::noOther, path);
        } else if (type == ValueType::Amount && ref && ref->quantity != Quantity::Setting) {
            checkNeeds(infoOf(ref->quantity).needs, name, path);
        } else if (type == ValueType::Kind && !m_names.kind(name) && m_names.selector(name)) {
            report(problem::spawnOfATag, path, {name});
        } else if (type == ValueType::Variable && !isKnown(name, type) &&
                   (ref || std::ranges::count(settingTable, name, &SettingInfo::key) > 0)) {
            report(problem::notChangeable, path, {name});
        } else if (!isKnown(name, type) && m_unknownNames++ < mostUnknownNames) {
            report(problem::unknownName, path,
                   {name, nounFor(type), std::string(nearestWord(name, m_names.all(type)))});
        }
    }

    bool isKnown(const std::string &name, ValueType type) const
    {
        if (type == ValueType::Variable)
            return m_names.quantity(name) && infoOf(m_names.quantity(name)->quantity).changes;
        if (type == ValueType::Kind || type == ValueType::Sound)
            return type == ValueType::Kind ? m_names.kind(name).has_value() : m_names.sound(name).has_value();
        return type != ValueType::Amount && m_names.selector(name);
    }

    void checkNeeds(Needs needs, std::string_view word, const std::string &path) const
    {
        if (needs > m_has)
            report(needs == Needs::Ship ? problem::onlyForAShip : problem::noBody, path, {std::string(word)});
    }

    const Names &m_names;
    std::size_t m_unknownNames = 0;

    // Of the rule that is being checked.
    Needs m_has = Needs::Nothing;
    Trigger m_trigger = Trigger::Start;
};

template <class... Piece>
bool passes(const Names &names, const Piece &...piece)
{
    Problems problems;
    RuleValidator(names, problems).check(piece..., "");
    return !hasErrors(problems);
}

} // namespace

void validateRules(const Project &project, Problems &problems)
{
    const Names names(project);
    RuleValidator(names, problems).check(project);
}

bool isValid(const Rule &rule, const RuleOwner &owner, const Names &names)
{
    return passes(names, rule, owner);
}

bool isValid(const KindDefinition &kind, const Names &names)
{
    return passes(names, kind);
}

bool isValid(const Counter &counter, const Names &names)
{
    return passes(names, counter);
}

} // namespace sw
