#include "engine/playtest/Parameter.h"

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

/// Every number that a body can have, but for those that a setting holds.
void addProperties(std::vector<Parameter> &all, const Project &project, Kind kind, LevelId level)
{
    const Properties values = project.propertiesOf(kind, level);
    const KindDefinition *stated = project.findKind(kind);
    const KindOverride *changed = level == LevelId::None ? nullptr : project.findLevel(level)->findOverride(kind);
    for (const Property property : bodyProperties.all()) {
        const ValueInfo &info = infoOf(property);
        const bool isOverridden = changed && changed->values.states(property);
        const bool isStated = isOverridden || (stated && stated->values.states(property));
        const bool lacksItsTarget =
            info.section() == infoOf(Property::Target).section() && !values.has(Property::Target);
        if (!info.isANumber() || lacksItsTarget || (settingFor(kind, property) && !isStated))
            continue;
        const bool isKnownBy = property == Property::Size || property == Property::Health ||
                               (info.section() == infoOf(Property::Target).section() && !info.mayBeNone);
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
             .kind = kind,
             .property = property});
    }
}

/// `place` names the owner of `values`, and `find` gets from a kind to them.
void addNumbers(std::vector<Parameter> &all, const Parameter &place, const Properties &values,
                const std::function<Properties &(KindDefinition &)> &find)
{
    for (const auto &[property, value] : values.entries()) {
        const ValueInfo &info = infoOf(property);
        if ((!info.isANumber() && info.type != ValueType::Amount) || !std::holds_alternative<double>(value))
            continue;
        Parameter &added = all.emplace_back(place);
        added.key += '.' + std::string(info.key);
        added.value = std::get<double>(value);
        added.range = info.range;
        for (const ValueInfo &setting :
             property == Property::To ? std::span(settingTable) : std::span<const ValueInfo>())
            added.range = setting.key == values.text(Property::Set) ? setting.range : added.range;
        added.whole = takesWholeNumbers(info);
        added.property = property;
        added.set = [find, kind = place.kind, own = property](Project &project, double number) {
            find(edit(project.kinds, kind)).set(own, number);
        };
    }
}

void addRules(std::vector<Parameter> &all, const KindDefinition &kind)
{
    for (std::size_t i = 0; i < kind.rules.size(); ++i) {
        const Parameter rule{.key = kind.name + ".rules[" + std::to_string(i) + ']', .kind = kind.id, .rule = i};
        addNumbers(all, rule, kind.rules[i].values,
                   [i](KindDefinition &own) -> Properties & { return own.rules[i].values; });
        for (const auto &[name, member] : {std::pair(".do[", &Rule::effects), std::pair(".else[", &Rule::otherwise)}) {
            for (std::size_t j = 0; const Effect &each : kind.rules[i].*member) {
                Parameter effect = rule;
                effect.key += name + std::to_string(j) + ']';
                effect.verb = infoOf(each.verb).subject;
                addNumbers(all, effect, each.values, [i, j, list = member](KindDefinition &own) -> Properties & {
                    return (own.rules[i].*list)[j].values;
                });
                ++j;
            }
        }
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
    for (const Kind kind : project.allKinds()) {
        addProperties(all, project, kind, level);
        if (const KindDefinition *stated = project.findKind(kind))
            addRules(all, *stated);
    }
    return all;
}

} // namespace sw
