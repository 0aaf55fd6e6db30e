// Plays the games of a playtest, and sums them up.
#pragma once

#include "engine/playtest/Crew.h"
#include "engine/playtest/Trial.h"

namespace sw {

/// Lists `games` trials for each pilot, with seeds from `firstSeed` up. The pilots take turns in the list, so that its
/// first part is a fair sample.
std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds,
                             LevelId level = LevelId::None);

/// Plays the same game as `simulate` does with that seed and pilot.
GameReport playTrial(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});
/// The replay ends early if the game is longer than a replay can be.
Replay replayOf(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});

/// The name of the kind that killed the ship, as the file has it, or else the key of the cause.
std::string_view killerOf(const Loss &loss, const Project &project);

/// The figures of one pilot's games.
struct PilotSummary {
    PilotSummary(std::span<const GameReport> reports, Skill skill, const Project &project);

    struct Quantile {
        double seconds = 0;
        bool orMore = false; ///< The true value may be higher, since the time cap cut off games as short as this.
    };
    struct LevelRecord {
        int tries = 0;
        int wins = 0;
    };

    int games = 0;
    int wins = 0;
    std::array<int, limits::players> duelsWon{}; ///< How many duels each player won.
    int timeUps = 0;
    std::int64_t medianScore = 0;
    std::array<Quantile, 3> length{}; ///< The quartiles.
    std::array<int, causeTable.size()> deaths{};
    std::vector<LevelRecord> levels;
    std::vector<double> lengths; ///< The length of each game in seconds, in rising order.
    std::vector<double> scores; ///< The score of each game, in rising order.
    /// The share of games alive from each score on, down to the highest score reached. A game that was won or cut off
    /// counts up to its score and no further (the Kaplan-Meier estimate), so the time cap does not look like death.
    std::vector<Vec> survival;
};

} // namespace sw
