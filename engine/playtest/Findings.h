// What a playtest shows to be plainly amiss.
#pragma once

#include "engine/playtest/Playtest.h"

namespace sw {

struct Finding {
    enum class Type { NobodyWins, WonByDoingNothing, NeverFired };

    Type type;
    RuleKey subject; ///< A level is its owner, with no rule.
    int count = 0; ///< The games that it rests on; for doing nothing, those that were won.
};

inline constexpr int idleGames = 10;

/// `idleGames` with no input, for one level or else for each that can be won.
std::vector<Trial> idleTrialsFor(const Project &project, LevelId level, int seconds);

/// Rules are judged only in the levels that were played.
std::vector<Finding> findingsIn(std::span<const GameReport> reports, const Project &project);

} // namespace sw
