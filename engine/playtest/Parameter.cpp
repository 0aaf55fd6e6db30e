#include "engine/playtest/Parameter.h"

#include "engine/content/ValueText.h"
#include "engine/content/formulas/FormulaTexts.h"

namespace sw {
namespace {

template <class T, class Id>
T &edit(std::vector<Shared<T>> &items, Id id)
{
    return std::ranges::find(items, id, &T::id)->edit();
}

KindDefinition &editKind(Project &project, Kind kind)
{
    if (!project.findKind(kind))
        project.kinds.emplace_back(KindDefinition{kind, std::string(project.nameOf(kind))});
    return edit(project.kinds, kind);
}

/// Only numbers can be varied, and those of Dangerous cannot change the arcade game.
bool isPlayed(const ValueInfo &info)
{
    return info.isANumber() && info.section() != "dangerous";
}

/// Adds every number that a body of the kind can have, except those that a setting holds and those that change only its
/// looks.
void addProperties(std::vector<Parameter> &all, const Project &project, Kind kind, LevelId level)
{
    const Properties values = project.propertiesOf(kind, level);
    const KindDefinition *stated = project.findKind(kind);
    const KindOverride *changed = level == LevelId::None ? nullptr : project.findLevel(level)->findOverride(kind);
    for (const Property property : bodyProperties.all()) {
        const ValueInfo &info = infoOf(property);
        const bool isOverridden = changed && changed->values.states(property);
        const bool isStated = isOverridden || (stated && stated->values.states(property));
        const bool isAPart = requiredFor(property) != property;
        const bool lacksItsTarget = isAPart && !values.has(requiredFor(property));
        if (!info.isANumber() || isCosmetic(property) || lacksItsTarget || (settingFor(kind, property) && !isStated))
            continue;
        const bool isKnownBy =
            property == Property::Size || property == Property::Health || (isAPart && !info.mayBeNone);
        const auto set = [=](Project &edited, double number) {
            (isOverridden ? edit(edited.levels, level).editOverride(kind).values : editKind(edited, kind).values)
                .set(property, number);
        };
        all.push_back(
            {.key = std::string(project.nameOf(kind)) + '.' + std::string(info.key),
             .value = info.mayBeNone && !values.has(property) ? info.sample.value_or(0) : values.number(property),
             .range = info.range,
             .whole = takesWholeNumbers(info) || property == Property::Health,
             .set = set,
             .isLikely = isStated || (stated && isKnownBy),
             .owner = kind,
             .property = property});
    }
}

/// Finds one value of one rule in a project, and replaces it.
using Store = std::function<void(Project &, const Value &)>;

/// A number in a formula has no declared range, so it gets a range of its own order of magnitude.
Range rangeAround(double number)
{
    const double far = 4 * std::max(std::abs(number), 0.25);
    return {-limits::value, limits::value, number < 0 ? -far : 0, number < 0 ? 0 : far};
}

/// Adds the value itself if it is a number, or each number in it if it is a formula.
void addNumbers(std::vector<Parameter> &all, Parameter place, const Value &value, const Names &names,
                const Store &store)
{
    if (const double *number = std::get_if<double>(&value)) {
        place.value = *number;
        place.set = [store](Project &project, double other) { store(project, other); };
        all.push_back(std::move(place));
    }
    const auto *text = std::get_if<std::string>(&value);
    if (!text)
        return;
    int count = 0;
    for (const ParsedFormula::Piece &piece : parseFormula(*text, names, Wanted::NumberOrState).pieces) {
        if (piece.type != ParsedFormula::Piece::Type::Number)
            continue;
        Parameter &added = all.emplace_back(place);
        added.key += '[' + std::to_string(count++) + ']';
        added.value = piece.number;
        added.range = rangeAround(piece.number);
        added.whole = false;
        const std::string before = text->substr(0, piece.span.begin);
        const std::string after = text->substr(piece.span.end);
        added.formula = before + "…" + after;
        added.set = [=](Project &project, double other) { store(project, before + numberText(other) + after); };
    }
}

using FindProperties = std::function<Properties &(Project &)>;

void addValues(std::vector<Parameter> &all, const Parameter &place, const Properties &values, const Names &names,
               const FindProperties &find)
{
    for (const auto &[property, value] : values.entries()) {
        const ValueInfo info = declarationIn(values, property, names);
        if (info.type != ValueType::Amount)
            continue;
        Parameter own = place;
        own.key += '.' + std::string(info.key);
        own.range = info.range;
        own.whole = takesWholeNumbers(info);
        own.property = property;
        if (place.verb && (property == Property::To || property == Property::By))
            own.variable = values.text(*place.verb);
        addNumbers(all, own, value, names,
                   [find, key = property](Project &project, const Value &other) { find(project).set(key, other); });
    }
}

using FindRule = std::function<Rule &(Project &)>;

void addRule(std::vector<Parameter> &all, const Parameter &place, const Rule &rule, const Names &names,
             const FindRule &find)
{
    addValues(all, place, rule.values, names,
              [find](Project &project) -> Properties & { return find(project).values; });
    for (std::size_t i = 0; i < rule.conditions.size(); ++i) {
        const Condition &condition = rule.conditions[i];
        Value Condition::*side = condition.comparison ? &Condition::bound : &Condition::value;
        Parameter own = place;
        own.key += ".if[" + std::to_string(i) + ']';
        own.isInACondition = true;
        const double *bound = std::get_if<double>(&condition.bound);
        own.range = rangeAround(bound ? *bound : 0);
        addNumbers(all, own, condition.*side, names,
                   [=](Project &project, const Value &other) { find(project).conditions[i].*side = other; });
    }
    for (const auto &[name, member] : {std::pair(".do[", &Rule::effects), std::pair(".else[", &Rule::otherwise)}) {
        for (std::size_t j = 0; j < (rule.*member).size(); ++j) {
            const Effect &effect = (rule.*member)[j];
            const auto findEffect = [find, j, list = member](Project &project) -> Effect & {
                return (find(project).*list)[j];
            };
            Parameter own = place;
            own.key += name + std::to_string(j) + ']';
            own.verb = infoOf(effect.verb).subject;
            addValues(all, own, effect.values, names,
                      [findEffect](Project &project) -> Properties & { return findEffect(project).values; });
            for (std::size_t k = 0; effect.verb == Verb::Spawn && k < effect.parts.size(); ++k) {
                Parameter part = own;
                part.key += ".set." + std::string(effect.parts[k].values.text(Property::Set));
                addValues(all, part, effect.parts[k].values, names, [findEffect, k](Project &project) -> Properties & {
                    return findEffect(project).parts[k].values;
                });
            }
        }
    }
}

/// `prefix` is the part of each key that comes before "rules".
void addRules(std::vector<Parameter> &all, const Project &project, const RuleOwner &owner, const std::string &prefix,
              const Names &names)
{
    const Rules &rules = project.rulesOf(owner);
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const Parameter place{.key = prefix + "rules[" + std::to_string(i) + ']', .owner = owner, .rule = i};
        addRule(all, place, rules[i], names, [owner, i](Project &edited) -> Rule & {
            if (const Kind *kind = std::get_if<Kind>(&owner))
                return edit(edited.kinds, *kind).rules[i];
            const LevelId level = std::get<LevelId>(owner);
            return level == LevelId::None ? edited.rules[i] : edit(edited.levels, level).rules[i];
        });
    }
}

} // namespace

std::vector<Parameter> parametersOf(const Project &project, LevelId level)
{
    const Settings settings = project.settingsIn(level);
    std::vector<Parameter> all;
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        const ValueInfo &info = settingTable[i];
        const auto set = [level, i](Project &edited, double value) {
            (level == LevelId::None ? edited.settings : edit(edited.levels, level).overrides).values[i] = value;
        };
        if (isPlayed(info))
            all.push_back({std::string(info.key), settings.number(SettingKey(i)), info.range,
                           info.type == ValueType::Integer, set, i});
    }
    const Names names(project);
    for (const Kind kind : project.allKinds()) {
        addProperties(all, project, kind, level);
        addRules(all, project, kind, std::string(project.nameOf(kind)) + '.', names);
    }
    addRules(all, project, LevelId::None, "", names);
    if (level != LevelId::None)
        addRules(all, project, level, "level.", names);
    return all;
}

} // namespace sw
