#include "engine/formats/json/Divergence.h"

#include "engine/text/Text.h"

namespace sw {

std::string divergenceText(const Replay &replay, std::int64_t tick)
{
    constexpr Label damaged =
        Label::tr("The replay has been altered or damaged: the game first differs from it at tick %1.");
    constexpr Label otherRules = Label::tr(
        "The replay was recorded under revision %1 of the rules, and these are revision %2: the game first differs from it at tick %3.");
    return revision::isKnown(replay.revision) ? localised(damaged, tick)
                                              : localised(otherRules, replay.revision, revision::latest, tick);
}

} // namespace sw
