#include "engine/playtest/Parameter.h"

namespace sw {
namespace {

template <class T, class Id>
T &edit(std::vector<Shared<T>> &items, Id id)
{
    return std::ranges::find(items, id, &T::id)->edit();
}

/// Only numbers can be varied, and those of the sounds and of Dangerous cannot change a game of Asteroids.
bool isPlayed(const SettingInfo &info)
{
    return (info.type == SettingType::Number || info.type == SettingType::Integer) &&
           !info.section.starts_with("sounds") && !info.section.starts_with("dangerous");
}

/// `place` names the owner of `values`, and `find` gets from a kind to them.
void addNumbers(std::vector<Parameter> &all, const Parameter &place, const Properties &values,
                const std::function<Properties &(KindDefinition &)> &find)
{
    for (const auto &[property, value] : values.entries()) {
        const PropertyInfo &info = infoOf(property);
        const bool isANumber =
            info.type == ValueType::Number || info.type == ValueType::Integer || info.type == ValueType::Amount;
        if (!isANumber || !std::holds_alternative<double>(value))
            continue;
        Parameter &added = all.emplace_back(place);
        added.key += '.' + std::string(info.key);
        added.value = std::get<double>(value);
        added.range = info.range;
        for (const SettingInfo &setting :
             property == Property::To ? std::span(settingTable) : std::span<const SettingInfo>())
            added.range = setting.key() == values.text(Property::Set) ? setting.range : added.range;
        added.whole = info.type == ValueType::Integer || property == Property::Count || property == Property::Health;
        added.property = property;
        added.set = [find, kind = place.kind, own = property](Project &project, double number) {
            find(edit(project.kinds, kind)).set(own, number);
        };
    }
}

void addKind(std::vector<Parameter> &all, const KindDefinition &kind)
{
    Properties values = kind.values;
    values.set(Property::Health, values.number(Property::Health));
    for (const Property property : kind.properties().all()) {
        const bool seeks = property > Property::Target && property < Property::Range && values.has(Property::Target);
        if (seeks || property == Property::Size)
            values.set(property, values.number(property));
    }
    addNumbers(all, {.key = kind.name, .kind = kind.id}, values,
               [](KindDefinition &own) -> Properties & { return own.values; });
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
    Settings settings = project.settings;
    if (level != LevelId::None)
        settings.overrideWith(project.findLevel(level)->overrides);
    std::vector<Parameter> all;
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        const SettingInfo &info = settingTable[i];
        const auto set = [level, i](Project &edited, double value) {
            (level == LevelId::None ? edited.settings : edit(edited.levels, level).overrides).values[i] = value;
        };
        if (isPlayed(info))
            all.push_back(
                {info.key(), settings.number(SettingKey(i)), info.range, info.type == SettingType::Integer, set, i});
    }
    for (const Shared<KindDefinition> &kind : project.kinds)
        addKind(all, *kind);
    return all;
}

} // namespace sw
