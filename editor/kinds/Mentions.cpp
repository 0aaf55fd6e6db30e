#include "editor/kinds/Mentions.h"

#include "editor/document/Edits.h"
#include "engine/content/Validation.h"

namespace sw {
namespace {

void visitQuantity(std::string &name, const NameVisitor &visit)
{
    for (const QuantityInfo &info : quantityTable) {
        if (const std::string prefix = std::string(info.key) + ':'; info.ofKinds && name.starts_with(prefix)) {
            std::string kind = name.substr(prefix.size());
            visit(NameSpace::Kinds, kind);
            name = prefix + kind;
            break;
        }
    }
    // A counter's own name may start like one of those.
    visit(NameSpace::Counters, name);
}

void visitValue(Value &value, ValueType type, const NameVisitor &visit)
{
    if (namesIn(value).empty() || type == ValueType::Text)
        return;
    NameList names(namesIn(value).begin(), namesIn(value).end());
    for (std::string &name : names) {
        if (type == ValueType::Amount || type == ValueType::Variable)
            visitQuantity(name, visit);
        else
            visit(type == ValueType::Sound ? NameSpace::Sounds : NameSpace::Kinds, name);
    }
    value = valueOfNames(std::move(names));
}

/// Of a list of kinds it keeps those that are left, if any is.
void dropMissingFromLists(Properties &values, const Names &names)
{
    const Properties before = values;
    for (const auto &[property, value] : before.entries()) {
        if (const auto *list = std::get_if<NameList>(&value)) {
            NameList left = *list;
            std::erase_if(left, [&names](const std::string &name) { return !names.selector(name); });
            values.set(property, left.empty() ? value : valueOfNames(std::move(left)));
        }
    }
}

/// A body loses a gun or a target that is gone, and with the target the rest of its seek.
void dropMissingFromABody(Properties &values, const Names &names)
{
    dropMissingFromLists(values, names);
    for (const PropertyRun run :
         {PropertyRun{Property::Gun, Property::Gun}, PropertyRun{Property::Target, Property::Range}}) {
        if (isValid(Properties{{run.first, values.value(run.first)}}, names))
            continue;
        for (const Property property : run.all())
            values.erase(property);
    }
}

void dropEffects(std::vector<Effect> &effects, const std::function<bool(const Effect &)> &isValid)
{
    for (Effect &effect : effects)
        dropEffects(effect.options, isValid);
    std::erase_if(effects, std::not_fn(isValid));
}

/// So that what has not changed stays shared with the project's earlier revisions.
void storeRules(Project &project, const RuleOwner &owner, Rules rules)
{
    if (rules != project.rulesOf(owner))
        editRules(project, owner) = std::move(rules);
}

void changeKinds(Project &project, const std::function<void(KindDefinition &)> &change)
{
    for (Shared<KindDefinition> &shared : project.kinds) {
        KindDefinition kind = *shared;
        change(kind);
        if (kind != *shared)
            shared = Shared(std::move(kind));
    }
}

/// Those of the kinds, of the levels' overrides and of the placed bodies, wherever they can name a kind.
void changeBodyProperties(Project &project, const std::function<void(Properties &)> &change)
{
    changeKinds(project, [&change](KindDefinition &kind) { change(kind.values); });
    const auto namesAKind = [](const PlacedBody &body) {
        return body.values.has(Property::Gun) || body.values.has(Property::Target);
    };
    for (Shared<Level> &shared : project.levels) {
        Level level = *shared;
        for (KindOverride &kind : level.kinds)
            change(kind.values);
        std::erase_if(level.kinds, [](const KindOverride &kind) { return kind == KindOverride{kind.id}; });
        if (std::ranges::any_of(level.bodies, namesAKind)) {
            level.bodies.edit([&change](std::vector<PlacedBody> &bodies) {
                for (PlacedBody &body : bodies)
                    change(body.values);
            });
        }
        if (level != *shared)
            shared = Shared(std::move(level));
    }
}

constexpr SettingKey arrivalKey = "arrival.kind";

} // namespace

void forEachMention(Properties &values, const NameVisitor &visit)
{
    const Properties before = values;
    for (auto [property, value] : before.entries()) {
        visitValue(value, infoOf(property).type, visit);
        values.set(property, value);
    }
}

void forEachSettings(Project &project, const std::function<void(Settings &)> &change)
{
    change(project.settings);
    for (Shared<Level> &level : project.levels) {
        Settings overrides = level->overrides;
        change(overrides);
        if (overrides != level->overrides)
            level.edit().overrides = std::move(overrides);
    }
}

void forEachMention(Rule &rule, const NameVisitor &visit)
{
    forEachMention(rule.values, visit);
    for (Condition &condition : rule.conditions) {
        visitQuantity(condition.quantity, visit);
        if (auto *name = std::get_if<std::string>(&condition.bound))
            visitQuantity(*name, visit);
    }
    forEachEffect(rule, [&visit](Effect &effect) { forEachMention(effect.values, visit); });
}

void forEachMention(KindDefinition &kind, const NameVisitor &visit)
{
    forEachMention(kind.values, visit);
    for (Rule &rule : kind.rules)
        forEachMention(rule, visit);
}

std::vector<RuleOwner> ruleOwnersOf(const Project &project)
{
    std::vector<RuleOwner> owners{LevelId::None};
    for (const Shared<Level> &level : project.levels)
        owners.emplace_back(level->id);
    for (const Shared<KindDefinition> &kind : project.kinds)
        owners.emplace_back(kind->id);
    return owners;
}

void renameMentions(Project &project, NameSpace space, const std::string &from, const std::string &to)
{
    const NameVisitor rename = [&](NameSpace own, std::string &name) {
        name = own == space && name == from ? to : name;
    };
    changeBodyProperties(project, [&](Properties &values) { forEachMention(values, rename); });
    forEachSettings(project, [&](Settings &settings) {
        if (std::optional<Value> &arrival = settings.values[arrivalKey.index])
            visitValue(*arrival, ValueType::Kind, rename);
    });
    changeKinds(project, [&](KindDefinition &kind) {
        for (std::string &tag : kind.tags)
            rename(NameSpace::Kinds, tag);
    });
    for (const RuleOwner &owner : ruleOwnersOf(project)) {
        Rules rules = project.rulesOf(owner);
        for (Rule &rule : rules)
            forEachMention(rule, rename);
        storeRules(project, owner, std::move(rules));
    }
}

void lookForBoth(Project &project, const std::string &original, const std::string &copy)
{
    const auto extend = [&](Properties &values) {
        for (const Property property : {Property::With, Property::Target, Property::Aim}) {
            NameList names(values.names(property).begin(), values.names(property).end());
            if (std::ranges::count(names, original) == 0 || names.size() >= limits::kindsPerList)
                continue;
            names.push_back(copy);
            values.set(property, names);
        }
    };
    changeKinds(project, [&](KindDefinition &kind) {
        if (isBuiltIn(kind.id))
            return;
        extend(kind.values);
        for (Rule &rule : kind.rules) {
            extend(rule.values);
            forEachEffect(rule, [&](Effect &effect) { extend(effect.values); });
        }
    });
}

void dropInvalid(Project &project)
{
    const Names names(project);
    changeKinds(project, [&names](KindDefinition &kind) {
        std::erase_if(kind.tags, [&names](const std::string &tag) { return names.kind(tag).has_value(); });
    });
    changeBodyProperties(project, [&names](Properties &values) { dropMissingFromABody(values, names); });
    forEachSettings(project, [&names](Settings &settings) {
        if (!names.kind(namesIn(settings.value(arrivalKey)).front()))
            settings.values[arrivalKey.index].reset();
    });
    for (const RuleOwner &owner : ruleOwnersOf(project)) {
        Rules kept;
        for (Rule rule : project.rulesOf(owner)) {
            const auto doesNothing = [&rule] { return rule.effects.empty() && rule.otherwise.empty(); };
            const bool didNothing = doesNothing();
            dropMissingFromLists(rule.values, names);
            forEachEffect(rule, [&names](Effect &effect) { dropMissingFromLists(effect.values, names); });
            for (std::vector<Effect> *list : {&rule.effects, &rule.otherwise})
                dropEffects(*list, [&](const Effect &effect) {
                    return isValid({rule.id, rule.trigger, rule.values, {}, {effect}}, owner, names);
                });
            if (isValid(rule, owner, names) && (didNothing || !doesNothing()))
                kept.push_back(std::move(rule));
        }
        storeRules(project, owner, std::move(kept));
    }
}

} // namespace sw
