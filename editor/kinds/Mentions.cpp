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

void visitValues(Properties &values, const NameVisitor &visit)
{
    const Properties before = values;
    for (auto [property, value] : before.entries()) {
        const ValueType type = infoOf(property).type;
        auto *name = std::get_if<std::string>(&value);
        if (!name || type == ValueType::Text)
            continue;
        if (type == ValueType::Amount || type == ValueType::Variable)
            visitQuantity(*name, visit);
        else
            visit(type == ValueType::Sound ? NameSpace::Sounds : NameSpace::Kinds, *name);
        values.set(property, value);
    }
}

void visitEffects(std::vector<Effect> &effects, const NameVisitor &visit)
{
    for (Effect &effect : effects) {
        visitValues(effect.values, visit);
        visitEffects(effect.options, visit);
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

} // namespace

void forEachMention(Rule &rule, const NameVisitor &visit)
{
    visitValues(rule.values, visit);
    for (Condition &condition : rule.conditions) {
        visitQuantity(condition.quantity, visit);
        if (auto *name = std::get_if<std::string>(&condition.bound))
            visitQuantity(*name, visit);
    }
    visitEffects(rule.effects, visit);
    visitEffects(rule.otherwise, visit);
}

void forEachMention(KindDefinition &kind, const NameVisitor &visit)
{
    visitValues(kind.values, visit);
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
    changeKinds(project, [&](KindDefinition &kind) {
        visitValues(kind.values, rename);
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

void dropInvalid(Project &project)
{
    const Names names(project);
    changeKinds(project, [&names](KindDefinition &kind) {
        std::erase_if(kind.tags, [&names](const std::string &tag) { return names.kind(tag).has_value(); });
        for (const Property property :
             isValid(kind, names) ? std::vector<Property>() : PropertyRun{Property::Target, Property::Range}.all())
            kind.values.erase(property);
    });
    for (const RuleOwner &owner : ruleOwnersOf(project)) {
        Rules kept;
        for (Rule rule : project.rulesOf(owner)) {
            const auto doesNothing = [&rule] { return rule.effects.empty() && rule.otherwise.empty(); };
            const bool didNothing = doesNothing();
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
