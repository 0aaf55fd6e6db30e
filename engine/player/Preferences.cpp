#include "engine/player/Preferences.h"

#include "engine/content/ValueText.h"

namespace sw {
namespace {

constexpr std::array switches{
    std::pair("view/plainLines", &Preferences::plainLines), std::pair("view/afterglow", &Preferences::afterglow),
    std::pair("view/wireframe", &Preferences::wireframe),   std::pair("view/calm", &Preferences::calm),
    std::pair("controls/mouseAim", &Preferences::mouseAim), std::pair("sound/muted", &Preferences::muted),
};

constexpr std::array volumes{std::pair("sound/volume", &Preferences::volume),
                             std::pair("sound/musicVolume", &Preferences::musicVolume)};

} // namespace

Preferences Preferences::load(const Storage &storage)
{
    Preferences preferences;
    for (const auto &[key, member] : switches)
        preferences.*member = storage.text(key) == "true" || storage.text(key) == "1";
    for (const auto &[key, member] : volumes) {
        if (const std::optional<std::uint64_t> percent = parseUnsigned(storage.text(key), 10))
            preferences.*member = static_cast<int>(std::min<std::uint64_t>(*percent, 100));
    }
    const auto skill = std::ranges::find(skillTable, storage.text("game/autopilot"), &SkillInfo::key);
    if (skill != skillTable.end())
        preferences.autopilot = static_cast<Skill>(skill - skillTable.begin());
    return preferences;
}

void Preferences::save(Storage &storage) const
{
    for (const auto &[key, member] : switches)
        storage.write(key, {this->*member ? "true" : "false"});
    for (const auto &[key, member] : volumes)
        storage.write(key, {std::to_string(this->*member)});
    storage.write("game/autopilot", {std::string(skillTable[static_cast<std::size_t>(autopilot)].key)});
}

} // namespace sw
