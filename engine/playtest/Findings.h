// What a playtest shows to be plainly amiss.
#pragma once

#include "engine/playtest/Playtest.h"

namespace sw {

struct Finding {
    enum class Type {
        NoControlWorks, ///< No pilot found one that changes anything.
        NobodyWins, ///< And there has been no search for a win yet.
        OnlyTheSearchWins,
        NotEvenTheSearchWins,
        WonByAHabit,
        NeverFired,
    };

    Type type;
    RuleKey subject; ///< A level is its owner, with no rule.
    int games = 0; ///< That it rests on.
    int wins = 0; ///< By the habit.
    Habit habit = Habit::Nothing;
    const GameReport *search = nullptr; ///< One of the reports.
};

/// Rules are judged only in the levels that were played. A level's dullest winning habit stands for the others.
std::vector<Finding> findingsIn(std::span<const GameReport> reports, const Project &project);

/// Whether it has a goal, or there is a rule that wins.
bool canBeWon(const Level &level, const Project &project);

/// The games that a habit has played in a level, and those that it has won.
PilotSummary::LevelRecord recordOf(Habit habit, LevelId level, std::span<const GameReport> reports);

} // namespace sw
