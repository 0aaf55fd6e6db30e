#pragma once

#include "engine/recording/Replay.h"
#include "engine/text/Text.h"

namespace sw {

/// The message, in the user's language, for a replay that diverges from its recording at `tick`.
template <class Game>
std::string divergenceText(const BasicReplay<Game> &replay, std::int64_t tick)
{
    constexpr Label damaged =
        Label::tr("The replay has been altered or damaged: the game first differs from it at tick %1.");
    constexpr Label otherRules = Label::tr(
        "The replay was recorded under revision %1 of the rules, and these are revision %2: the game first differs from it at tick %3.");
    return replay.hasKnownRevision() ? localised(damaged, tick)
                                     : localised(otherRules, replay.revision, Game::latestRevision, tick);
}

} // namespace sw
