#include "app/play/Preferences.h"

#include <QSettings>

namespace sw {
namespace {

constexpr std::array switches{
    std::pair("view/plainLines", &Preferences::plainLines), std::pair("view/afterglow", &Preferences::afterglow),
    std::pair("view/wireframe", &Preferences::wireframe),   std::pair("view/calm", &Preferences::calm),
    std::pair("controls/mouseAim", &Preferences::mouseAim), std::pair("sound/muted", &Preferences::muted),
};

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences preferences;
    for (const auto &[key, member] : switches)
        preferences.*member = settings.value(key, preferences.*member).toBool();
    preferences.volume = std::clamp(settings.value("sound/volume", preferences.volume).toInt(), 0, 100);
    const auto skill =
        std::ranges::find(skillTable, settings.value("game/autopilot").toString().toStdString(), &SkillInfo::key);
    if (skill != skillTable.end())
        preferences.autopilot = static_cast<Skill>(skill - skillTable.begin());
    return preferences;
}

void Preferences::save() const
{
    QSettings settings;
    for (const auto &[key, member] : switches)
        settings.setValue(key, this->*member);
    settings.setValue("sound/volume", volume);
    settings.setValue("game/autopilot", skillTable[static_cast<std::size_t>(autopilot)].key.data());
}

} // namespace sw
