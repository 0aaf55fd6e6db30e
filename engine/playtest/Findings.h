// What a playtest shows to be plainly amiss.
#pragma once

#include "engine/playtest/Playtest.h"

namespace sw {

struct Finding {
    enum class Type {
        NoControlWorks, ///< No pilot found a control that changes anything.
        NobodyWins, ///< No pilot won the level, and there has been no search for a win yet.
        OnlyTheSearchWins,
        NotEvenTheSearchWins,
        WonByAHabit,
        NeverFired,
    };

    Type type;
    RuleKey subject; ///< The rule that the finding is about. A level is given as an owner with no rule.
    int games = 0; ///< How many games the finding rests on.
    int wins = 0; ///< How many of those games the habit won.
    Habit habit = Habit::Nothing;
    const GameReport *search = nullptr; ///< The report of the search for a win. It points into the playtest's reports.
};

/// Rules are judged only in the levels that were played. If several habits win a level, only the dullest is named.
std::vector<Finding> findingsIn(std::span<const GameReport> reports, const Project &project);

/// Whether the level has a goal, or the project has a rule that wins.
bool canBeWon(const Level &level, const Project &project);

/// The games that a habit has played in a level, and those that it has won.
PilotSummary::LevelRecord recordOf(Habit habit, LevelId level, std::span<const GameReport> reports);

} // namespace sw
