#include "engine/content/Names.h"

#include <set>

namespace sw {
namespace {

template <class Map, class Key>
std::optional<typename Map::mapped_type> lookUp(const Map &map, const Key &key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Map>
std::vector<std::string> keysOf(const Map &map)
{
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto &entry : map)
        keys.push_back(entry.first);
    return keys;
}

} // namespace

Names::Names(const Project &project)
{
    for (const Kind kind : project.allKinds()) {
        m_kinds.emplace(project.nameOf(kind), kind);
        if (project.propertiesOf(kind, project.settings, nullptr).choice<Control>(Property::Control) != Control::None)
            m_controlled.push_back(kind);
    }
    for (const auto &[name, kind] : m_kinds)
        select(name, kind);
    for (const Shared<KindDefinition> &kind : project.kinds) {
        for (const std::string &tag : kind->tags)
            select(tag, kind->id);
    }
    forEachProperties(project, [this](const Properties &values) {
        for (const auto &[property, value] : values.entries()) {
            if (const auto *list = std::get_if<NameList>(&value))
                selectList(*list);
        }
    });
    addQuantities(project);

    for (const SoundInfo &sound : soundTable)
        m_soundNames.emplace_back(sound.key);
    for (const SoundDefinition &sound : project.settings.sounds) {
        if (sound.isAdded())
            m_soundNames.push_back(sound.name);
    }
    for (const std::string &name : m_soundNames)
        m_sounds.emplace(name, m_sounds.size());
}

void Names::addQuantities(const Project &project)
{
    for (std::size_t i = 0; i < namedQuantities.size(); ++i) {
        const std::string key(quantityTable[i].key);
        if (!quantityTable[i].ofKinds) {
            m_quantities[key] = {static_cast<Quantity>(i)};
            continue;
        }
        for (const auto &[name, index] : m_selectorIndices)
            m_quantities[std::string(key).append(":").append(name)] = {static_cast<Quantity>(i), index};
    }
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        if (isForAPlayer(settingTable[i]))
            m_quantities[std::string(settingTable[i].key)] = {Quantity::Setting, i};
    }
    for (std::size_t i = 0; i < project.counters.size(); ++i) {
        const QuantityRef counter{Quantity::Counter, i};
        QuantityRef &meaning = m_quantities.emplace(project.counters[i].name, counter).first->second;
        if (infoOf(meaning.quantity).yieldsToACounter)
            meaning = counter;
    }
}

void Names::select(const std::string &name, Kind kind)
{
    const auto [entry, isNew] = m_selectorIndices.emplace(name, m_selectors.size());
    std::vector<Kind> &kinds = isNew ? m_selectors.emplace_back() : m_selectors[entry->second];
    if (!std::ranges::binary_search(kinds, kind))
        kinds.insert(std::ranges::lower_bound(kinds, kind), kind);
}

void Names::selectList(const NameList &list)
{
    if (!m_listIndices.emplace(list, m_selectors.size()).second)
        return;
    std::set<Kind> kinds;
    for (const std::string &name : list) {
        if (const std::optional<std::size_t> index = selector(name))
            kinds.insert(m_selectors[*index].begin(), m_selectors[*index].end());
    }
    m_selectors.emplace_back(kinds.begin(), kinds.end());
}

std::optional<Kind> Names::kind(std::string_view name) const
{
    return lookUp(m_kinds, name);
}

std::optional<std::size_t> Names::selector(std::string_view name) const
{
    return lookUp(m_selectorIndices, name);
}

std::optional<std::size_t> Names::selectorIn(const Value &value) const
{
    if (const auto *list = std::get_if<NameList>(&value))
        return lookUp(m_listIndices, *list);
    const auto *name = std::get_if<std::string>(&value);
    return name ? selector(*name) : std::nullopt;
}

std::optional<QuantityRef> Names::quantity(std::string_view name) const
{
    return lookUp(m_quantities, name);
}

std::optional<std::size_t> Names::sound(std::string_view name) const
{
    return lookUp(m_sounds, name);
}

std::vector<std::string> Names::all(ValueType type) const
{
    if (type == ValueType::Kind || type == ValueType::Sound)
        return type == ValueType::Kind ? keysOf(m_kinds) : keysOf(m_sounds);
    std::vector<std::string> names;
    if (type == ValueType::Kinds || type == ValueType::Who) {
        names = keysOf(m_selectorIndices);
        if (type == ValueType::Who)
            names.insert(names.begin(), {std::string(selfWord), std::string(otherWord)});
        return names;
    }
    for (const auto &[name, ref] : m_quantities) {
        if (type == ValueType::Variable ? infoOf(ref.quantity).changes : ref.quantity != Quantity::Setting)
            names.push_back(name);
    }
    return names;
}

} // namespace sw
