#include "editor/tuning/TunedValue.h"

namespace sw {

TunedValue::TunedValue(Sound sound, Property property)
    : m_index(settingTable.size() + static_cast<std::size_t>(sound) * propertyTable.size() +
              static_cast<std::size_t>(property)),
      m_sound(soundTable[static_cast<std::size_t>(sound)].key),
      m_property(property)
{
}

const ValueInfo &TunedValue::info() const
{
    return m_sound.empty() ? settingTable[m_index] : infoOf(m_property);
}

std::string TunedValue::key() const
{
    return (m_sound.empty() ? std::string() : "sounds." + m_sound + '.') + std::string(info().key);
}

bool TunedValue::isForDangerous() const
{
    return m_sound.empty() && sw::isForDangerous(SettingKey(m_index));
}

std::optional<Value> TunedValue::statedIn(const Settings &settings) const
{
    if (m_sound.empty())
        return settings.values[m_index];
    const SoundDefinition *sound = settings.findSound(m_sound);
    return sound && sound->values.states(m_property) ? std::optional(sound->values.value(m_property)) : std::nullopt;
}

Value TunedValue::valueIn(const Settings &settings) const
{
    return m_sound.empty() ? settings.value(SettingKey(m_index)) : settings.sound(m_sound).value(m_property);
}

void TunedValue::store(Settings &settings, const std::optional<Value> &value) const
{
    if (m_sound.empty()) {
        settings.values[m_index] = value;
    } else if (value) {
        settings.editSound(m_sound).values.set(m_property, *value);
    } else {
        settings.editSound(m_sound).values.erase(m_property);
        std::erase(settings.sounds, SoundDefinition{m_sound});
    }
}

} // namespace sw
