#include "editor/kinds/Mentions.h"

#include "editor/document/Edits.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

void visitFormula(std::string &text, const ParsedFormula &parsed, const NameVisitor &visit)
{
    using Type = ParsedFormula::Piece::Type;
    // Go from right to left, so that replacing a name does not move the names that are still to be visited.
    for (auto piece = parsed.pieces.rbegin(); piece != parsed.pieces.rend(); ++piece) {
        if (piece->type == Type::Number)
            continue;
        std::string name = piece->name;
        visit(piece->type == Type::Kind ? NameSpace::Kinds
                                        : (piece->type == Type::State ? NameSpace::States : NameSpace::Counters),
              name);
        if (name != piece->name)
            text.replace(piece->span.begin, piece->span.end - piece->span.begin,
                         piece->isBare ? name : spelledInAFormula(name));
    }
}

std::optional<NameSpace> nameSpaceOf(const ValueInfo &info)
{
    switch (info.type) {
    case ValueType::Sound:
        return NameSpace::Sounds;
    case ValueType::Tune:
        return NameSpace::Tunes;
    case ValueType::Shape:
    case ValueType::Shapes:
        return NameSpace::Shapes;
    case ValueType::State:
    case ValueType::States:
        return NameSpace::States;
    default:
        return info.namesKinds() ? std::optional(NameSpace::Kinds) : std::nullopt;
    }
}

void visitNames(Value &value, const ValueInfo &info, const Names &names, const NameVisitor &visit)
{
    const std::optional<NameSpace> space = nameSpaceOf(info);
    if (namesIn(value).empty() || !space)
        return;
    const Who who = info.type == ValueType::Who ? names.who(value).value_or(Who()) : Who();
    const bool hasAPrefix = who.which == Who::Which::Nearest || who.which == Who::Which::Random;
    const std::size_t start = hasAPrefix ? infoOf(who.which).key.size() + 1 : 0;
    NameList all(namesIn(value).begin(), namesIn(value).end());
    for (std::string &text : all) {
        std::string name = text.substr(start);
        visit(*space, name);
        text.replace(start, text.npos, name);
    }
    value = valueOfNames(std::move(all));
}

/// Removes the names that no longer exist from each list of kinds or frames. A list that would become empty is left
/// unchanged.
void dropMissingFromLists(Properties &values, const Names &names)
{
    const Properties before = values;
    for (const auto &[property, value] : before.entries()) {
        const auto *list = std::get_if<NameList>(&value);
        const ValueInfo info = list ? declarationIn(before, property, names) : ValueInfo();
        if (info.namesKinds() || info.type == ValueType::Shapes) {
            NameList left = *list;
            std::erase_if(left, [&](const std::string &name) {
                return info.namesKinds() ? !names.selector(name) : !names.codeOf(name, info);
            });
            values.set(property, left.empty() ? value : valueOfNames(std::move(left)));
        }
    }
}

/// Removes a body's gun, target, track, state or frames if they name something that is gone. The properties that belong
/// with them, such as a target's range, are removed too.
void dropMissingFromABody(Properties &values, const Names &names)
{
    dropMissingFromLists(values, names);
    for (const PropertyRun run :
         {PropertyRun{Property::Gun, Property::Gun}, PropertyRun{Property::Target, Property::Range},
          PropertyRun{Property::Along, Property::Turns}, PropertyRun{Property::State, Property::State},
          PropertyRun{Property::FrameShapes, Property::Blend}}) {
        if (isValid(Properties{{run.first, values.value(run.first)}}, names))
            continue;
        for (const Property property : run.all())
            values.erase(property);
    }
    // If a text reads something that is gone, show its formula literally. Removing the text would make the body
    // collide.
    if (const Value text = values.value(Property::BodyText); !isValid(Properties{{Property::BodyText, text}}, names))
        values.set(Property::BodyText, withDoubledBraces(elided(std::get<std::string>(text), limits::sayLetters - 1)));
}

void dropEffects(std::vector<Effect> &effects, const std::function<bool(const Effect &)> &isValid)
{
    for (Effect &effect : effects) {
        if (effect.verb == Verb::Spawn)
            std::erase_if(effect.parts,
                          [&](const Effect &part) { return !isValid({effect.verb, effect.values, {part}}); });
        else
            dropEffects(effect.parts, isValid);
    }
    std::erase_if(effects, std::not_fn(isValid));
}

/// Stores the rules only if they differ, so that unchanged data stays shared with the project's earlier revisions.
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

/// Applies `change` to the properties of every kind, and to every level's overrides of them.
void changeKindProperties(Project &project, const std::function<void(Properties &)> &change)
{
    changeKinds(project, [&change](KindDefinition &kind) { change(kind.values); });
    for (Shared<Level> &shared : project.levels) {
        std::vector<KindOverride> kinds = shared->kinds;
        for (KindOverride &kind : kinds)
            change(kind.values);
        std::erase_if(kinds, [](const KindOverride &kind) { return kind == KindOverride{kind.id}; });
        if (kinds != shared->kinds)
            shared.edit().kinds = std::move(kinds);
    }
}

/// Applies `change` to the placed bodies. It skips the levels in which no body refers to anything by name.
void changePlacedBodies(Project &project, const std::function<void(PlacedBody &)> &change)
{
    const auto namesSomething = [](const PlacedBody &body) {
        return !body.counters.empty() || std::ranges::any_of(body.values.entries(), [](const Properties::Entry &entry) {
            return !namesIn(entry.second).empty();
        });
    };
    for (Shared<Level> &shared : project.levels) {
        if (std::ranges::none_of(shared->bodies, namesSomething))
            continue;
        Level level = *shared;
        level.bodies.edit([&change](std::vector<PlacedBody> &bodies) { std::ranges::for_each(bodies, change); });
        if (level != *shared)
            shared = Shared(std::move(level));
    }
}

/// Applies `change` to the music of each level that has its own.
void changeLevelMusic(Project &project, const std::function<void(std::optional<std::string> &)> &change)
{
    for (Shared<Level> &level : project.levels) {
        std::optional<std::string> music = level->music;
        if (music)
            change(music);
        if (music != level->music)
            level.edit().music = std::move(music);
    }
}

constexpr SettingKey arrivalKey = "arrival.kind";

} // namespace

void forEachMention(Properties &values, const Names &names, const NameVisitor &visit)
{
    // Go backwards, because the meaning of `to` depends on the name before it, which the visitor may change.
    for (std::size_t i = values.entries().size(); i-- > 0;) {
        auto [property, value] = values.entries()[i];
        visitNames(value, declarationIn(values, property, names), names, visit);
        values.set(property, value);
        forEachFormula(values, property, names,
                       [&visit](std::string &text, const ParsedFormula &parsed) { visitFormula(text, parsed, visit); });
    }
}

void forEachMention(PlacedBody &body, const Names &names, const NameVisitor &visit)
{
    forEachMention(body.values, names, visit);
    for (auto &[name, start] : body.counters)
        visit(NameSpace::Counters, name);
    std::ranges::sort(body.counters);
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

void forEachMention(Rule &rule, const Names &names, const NameVisitor &visit)
{
    forEachMention(rule.values, names, visit);
    for (Condition &condition : rule.conditions)
        forEachFormula(condition, names,
                       [&visit](std::string &text, const ParsedFormula &parsed) { visitFormula(text, parsed, visit); });
    forEachEffect(rule, [&](Effect &effect) { forEachMention(effect.values, names, visit); });
    forEachEffect(rule, [](Effect &effect) {
        if (effect.verb == Verb::Spawn)
            std::ranges::sort(effect.parts, {}, [](const Effect &part) { return part.values.text(Property::Set); });
    });
}

void forEachMention(KindDefinition &kind, const Names &names, const NameVisitor &visit)
{
    forEachMention(kind.values, names, visit);
    for (Rule &rule : kind.rules)
        forEachMention(rule, names, visit);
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
    const Names names(project);
    changeKindProperties(project, [&](Properties &values) { forEachMention(values, names, rename); });
    changePlacedBodies(project, [&](PlacedBody &body) { forEachMention(body, names, rename); });
    forEachSettings(project, [&](Settings &settings) {
        if (std::optional<Value> &arrival = settings.values[arrivalKey.index])
            visitNames(*arrival, arrivalKey.info(), names, rename);
    });
    rename(NameSpace::Tunes, project.music);
    changeLevelMusic(project, [&](std::optional<std::string> &music) { rename(NameSpace::Tunes, *music); });
    changeKinds(project, [&](KindDefinition &kind) {
        for (std::string &tag : kind.tags)
            rename(NameSpace::Kinds, tag);
        for (std::string &state : kind.states)
            rename(NameSpace::States, state);
    });
    for (const RuleOwner &owner : ruleOwnersOf(project)) {
        Rules rules = project.rulesOf(owner);
        for (Rule &rule : rules)
            forEachMention(rule, names, rename);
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
    changeKindProperties(project, [&names](Properties &values) { dropMissingFromABody(values, names); });
    changePlacedBodies(project, [&names](PlacedBody &body) {
        dropMissingFromABody(body.values, names);
        std::erase_if(body.counters, [&names](const auto &start) {
            return names.quantity(start.first).value_or(QuantityRef()).quantity != Quantity::BodyCounter;
        });
    });
    forEachSettings(project, [&names](Settings &settings) {
        if (!names.kind(namesIn(settings.value(arrivalKey)).front()))
            settings.values[arrivalKey.index].reset();
    });
    if (!names.isATune(project.music))
        project.music.clear();
    changeLevelMusic(project, [&names](std::optional<std::string> &music) {
        if (!music->empty() && !names.isATune(*music))
            music.reset();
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
