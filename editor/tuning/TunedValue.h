#pragma once

#include "engine/content/Settings.h"

namespace sw {

/// What a row of the Tuning panel shows: a setting, or a number of a built-in sound.
class TunedValue
{
public:
    static constexpr PropertyRun soundNumbers{Property::Volume, Property::Noise};

    TunedValue(SettingKey key) : m_index(key.index) {} // NOLINT(*-explicit-*)
    TunedValue(Sound sound, Property property);

    /// Identifies the value in a `Place`. For a setting, it is the index in the table of settings.
    std::size_t index() const { return m_index; }
    const ValueInfo &info() const;
    /// The value's key, with a dot for each level of nesting in a file.
    std::string key() const;
    bool isForDangerous() const;

    /// None if the settings do not state it.
    std::optional<Value> statedIn(const Settings &settings) const;
    Value valueIn(const Settings &settings) const;
    void store(Settings &settings, const std::optional<Value> &value) const;

private:
    std::size_t m_index;
    std::string m_sound; ///< Empty for a setting.
    Property m_property = Property::Volume;
};

} // namespace sw
