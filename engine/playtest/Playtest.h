// Plays the games of a playtest, and sums them up.
#pragma once

#include "engine/playtest/Crew.h"
#include "engine/playtest/Trial.h"

namespace sw {

/// `games` for each pilot, with seeds from `firstSeed` up. The pilots take turns, so a part of the list is a fair
/// sample.
std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds,
                             LevelId level = LevelId::None);

/// The same game as `simulate` plays with that seed and pilot.
GameReport playTrial(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});
/// It ends early if the game is longer than a replay can be.
Replay replayOf(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});

/// A kind's name as in the file, or else the cause's key.
std::string_view killerOf(const Loss &loss, const Project &project);

/// What one pilot's games come to.
struct PilotSummary {
    PilotSummary(std::span<const GameReport> reports, Skill skill, const Project &project);

    struct Quantile {
        double seconds = 0;
        bool orMore = false; ///< Games as short as that were cut off by the time cap.
    };
    struct LevelRecord {
        int tries = 0;
        int wins = 0;
    };

    int games = 0;
    int wins = 0;
    std::array<int, limits::players> duelsWon{}; ///< By each player.
    int timeUps = 0;
    std::int64_t medianScore = 0;
    std::array<Quantile, 3> length{}; ///< The quartiles.
    std::array<int, causeTable.size()> deaths{};
    std::vector<LevelRecord> levels;
    std::vector<double> lengths; ///< Of each game in seconds, rising.
    std::vector<double> scores; ///< Likewise.
    /// The share of games alive from each score on, down to the highest score reached. A game that was won or cut off
    /// counts up to its score and no further (the Kaplan-Meier estimate), so the time cap does not look like death.
    std::vector<Vec> survival;
};

} // namespace sw
