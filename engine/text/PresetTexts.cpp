#include "engine/text/PresetTexts.h"

#include "engine/text/Text.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// lupdate does not read the presets. A test checks that this list has all of their texts.
constexpr std::array presetTexts{
    Label::tr("Studio"),
    Label::tr("Campaign"),
    Label::tr("Arcade"),
    Label::tr("Ember Reach"),
    Label::tr("First Light"),
    Label::tr("Turn, thrust and fire"),
    Label::tr("The Belt"),
    Label::tr("Two streams, and a calm lane between them"),
    Label::tr("Corridor"),
    Label::tr("The walls do not break. Fly gently"),
    Label::tr("Billiards"),
    Label::tr("Pot the reds. The cue ball does not break"),
    Label::tr("Duel"),
    Label::tr("Six saucers, four pillars, and two slow bullets"),
    Label::tr("Meteor Storm"),
    Label::tr("They keep coming. Stay alive"),
    Label::tr("Windmill"),
    Label::tr("The sails throw whatever they touch"),
    Label::tr("Turret"),
    Label::tr("The engine is dead. The gun is not"),
    Label::tr("Black Ice"),
    Label::tr("No gun, and hardly any drag"),
    Label::tr("Motherlode"),
    Label::tr("One rock, and a guard"),
    Label::tr("Endless"),
    Label::tr("Swarm"),
    Label::tr("Hold fire, and keep your clearing open"),
};

} // namespace

std::string shownText(const std::string &text)
{
    const auto found = std::ranges::find_if(presetTexts, [&text](const Label &label) { return text == label.source; });
    return found == presetTexts.end() ? text : localised(*found);
}

} // namespace sw
