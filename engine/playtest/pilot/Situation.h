// How well a player is doing at one moment, apart from where the bodies are.
#pragma once

#include "engine/playtest/pilot/Motives.h"

namespace sw {

/// Gains and harms are in these units, as is the value of a plan.
namespace worth {

inline constexpr double aWin = 2000;
inline constexpr double aLife = 1000;
inline constexpr double aWound = 300;
inline constexpr double aStepForward = 30;
inline constexpr double somePoints = 10;
inline constexpr double aTrifle = 20; ///< Less harm than this is no reason to look for another plan.

} // namespace worth

struct Situation {
    void take(const World &world, const LevelConfig &config, std::size_t player, const Motives &motives);

    /// Each sort of gain counts once, however large it is, since its scale is the designer's.
    double gainSince(const Situation &before, const Motives &motives) const;
    double harmSince(const Situation &before, const Motives &motives) const;

    bool hasWon = false;
    bool hasLost = false;
    int lives = 0;
    std::optional<double> health; ///< None while the ship is away.
    std::int64_t score = 0;
    double toRemove = 0; ///< Counts the bodies that are worth destroying or picking up. A damaged body counts less.
    std::vector<double> counters;
};

} // namespace sw
