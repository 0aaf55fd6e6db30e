#include "engine/text/PresetTexts.h"

#include "engine/text/PresetTextList.h"
#include "engine/text/Text.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// Projects that were saved from an earlier campaign have these.
constexpr std::array earlierTexts{
    Label::tr("Pot the reds. The cue ball does not break"),
    Label::tr("They keep coming. Stay alive"),
    Label::tr("No gun, and hardly any drag"),
    Label::tr("One rock, and a guard"),
};

} // namespace

std::string shownText(const std::string &text)
{
    for (const std::span<const Label> labels : {std::span<const Label>(presetTexts), {earlierTexts}}) {
        if (const auto found = std::ranges::find(labels, text, &Label::source); found != labels.end())
            return localised(*found);
    }
    return text;
}

} // namespace sw
