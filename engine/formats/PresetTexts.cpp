#include "engine/formats/PresetTexts.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// lupdate does not read the presets. A test checks that this list has all of their texts.
constexpr std::array presetTexts{
    QT_TRANSLATE_NOOP("Preset", "Studio"),
    QT_TRANSLATE_NOOP("Preset", "Campaign"),
    QT_TRANSLATE_NOOP("Preset", "Arcade"),
    QT_TRANSLATE_NOOP("Preset", "Ember Reach"),
    QT_TRANSLATE_NOOP("Preset", "First Light"),
    QT_TRANSLATE_NOOP("Preset", "Turn, thrust and fire"),
    QT_TRANSLATE_NOOP("Preset", "The Belt"),
    QT_TRANSLATE_NOOP("Preset", "Two streams, and a calm lane between them"),
    QT_TRANSLATE_NOOP("Preset", "Corridor"),
    QT_TRANSLATE_NOOP("Preset", "The walls do not break. Fly gently"),
    QT_TRANSLATE_NOOP("Preset", "Billiards"),
    QT_TRANSLATE_NOOP("Preset", "Pot the reds. The cue ball does not break"),
    QT_TRANSLATE_NOOP("Preset", "Duel"),
    QT_TRANSLATE_NOOP("Preset", "Six saucers, four pillars, and two slow bullets"),
    QT_TRANSLATE_NOOP("Preset", "Meteor Storm"),
    QT_TRANSLATE_NOOP("Preset", "They keep coming. Stay alive"),
    QT_TRANSLATE_NOOP("Preset", "Windmill"),
    QT_TRANSLATE_NOOP("Preset", "The sails throw whatever they touch"),
    QT_TRANSLATE_NOOP("Preset", "Turret"),
    QT_TRANSLATE_NOOP("Preset", "The engine is dead. The gun is not"),
    QT_TRANSLATE_NOOP("Preset", "Black Ice"),
    QT_TRANSLATE_NOOP("Preset", "No gun, and hardly any drag"),
    QT_TRANSLATE_NOOP("Preset", "Motherlode"),
    QT_TRANSLATE_NOOP("Preset", "One rock, and a guard"),
    QT_TRANSLATE_NOOP("Preset", "Endless"),
    QT_TRANSLATE_NOOP("Preset", "Swarm"),
    QT_TRANSLATE_NOOP("Preset", "Hold fire, and keep your clearing open"),
};

} // namespace

QString shownText(const std::string &text)
{
    return std::ranges::count(presetTexts, text) > 0 ? QCoreApplication::translate("Preset", text.c_str())
                                                     : QString::fromStdString(text);
}

} // namespace sw
