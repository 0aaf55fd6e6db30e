#include "engine/content/Names.h"

namespace sw {
namespace {

template <class Map>
std::optional<typename Map::mapped_type> lookUp(const Map &map, std::string_view name)
{
    const auto found = map.find(name);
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
    for (std::size_t i = 0; i < kindChoices.size(); ++i)
        m_kinds.emplace(kindChoices[i].key, static_cast<Kind>(i));
    for (const Shared<KindDefinition> &kind : project.kinds)
        m_kinds.emplace(kind->name, kind->id);
    for (const auto &[name, kind] : m_kinds)
        select(name, kind);
    for (const Shared<KindDefinition> &kind : project.kinds) {
        for (const std::string &tag : kind->tags)
            select(tag, kind->id);
    }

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
            m_quantities[settingTable[i].key()] = {Quantity::Setting, i};
    }
    for (std::size_t i = 0; i < project.counters.size(); ++i)
        m_quantities.emplace(project.counters[i].name, QuantityRef{Quantity::Counter, i});

    for (const SoundInfo &sound : soundTable)
        m_sounds.emplace(sound.name(), m_sounds.size());
    for (std::size_t i = 0; i < project.sounds.size(); ++i)
        m_sounds.emplace(project.sounds[i].name, soundTable.size() + i);
}

void Names::select(const std::string &name, Kind kind)
{
    const auto [entry, isNew] = m_selectorIndices.emplace(name, m_selectors.size());
    std::vector<Kind> &kinds = isNew ? m_selectors.emplace_back() : m_selectors[entry->second];
    if (!std::ranges::binary_search(kinds, kind))
        kinds.insert(std::ranges::lower_bound(kinds, kind), kind);
}

std::optional<Kind> Names::kind(std::string_view name) const
{
    return lookUp(m_kinds, name);
}

std::optional<std::size_t> Names::selector(std::string_view name) const
{
    return lookUp(m_selectorIndices, name);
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
