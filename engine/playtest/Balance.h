// Finds the value of one parameter at which a pilot's games meet a target. It scans the parameter's range, closes in on
// the crossing that is nearest to the present value, and confirms on seeds that the search has not seen.
#pragma once

#include "engine/playtest/Parameter.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/Statistics.h"

namespace sw {

struct BalanceTarget {
    enum class Measure {
        Length, ///< The median length of a game, in seconds.
        Wins, ///< The share of games that are won, in per cent.
    };

    Measure measure = Measure::Length;
    double value = 90;
    Skill skill = Skill::Average;
    LevelId level = LevelId::None; ///< If it names a level, only that level is played.
    /// Whether the search may flip the parameter's sign. Gravity that pulls upwards is seldom what was meant.
    bool mayChangeSign = false;
    /// The `GameReport::work` that the search aims to spend. Where games are slow, it plays fewer at each value.
    double allowance = usualAllowance;

    static constexpr double usualAllowance = 4.5e8; ///< Under a minute on two cores.

    /// How far a result may miss: by a tenth of a length, or by five points of a share of wins.
    double tolerance() const { return measure == Measure::Length ? value / 10 : 5; }
};

struct BalanceSample {
    double value = 0; ///< The parameter's value.
    Estimate result;
    int games = 0;
    bool isCut = false; ///< The time cap ended most of the games, so the true length is at least the result.
};

struct BalanceResult {
    enum class Verdict {
        Reached,
        Enclosed, ///< Two values enclose the target, but no try met it: the result jumps, or the time ran out.
        OutOfReach,
        NoEffect,
        Cancelled,
    };

    Verdict verdict = Verdict::Cancelled;
    BalanceSample best; ///< Played on fresh seeds. If the target was missed, this is the sample nearest to it.
    Range searched; ///< From the lowest value that was tried to the highest.
};

struct BalanceHost {
    /// Plays the trials. To cancel the search, it returns fewer reports than there are trials.
    std::function<std::vector<GameReport>(const ProjectPointer &, const std::vector<Trial> &)> play;
    /// Called after each sample, with the share of the work that is done.
    std::function<void(const BalanceSample &, double progress)> report;
};

BalanceResult balance(const Project &project, const Parameter &parameter, const BalanceTarget &target,
                      const BalanceHost &host);

} // namespace sw
