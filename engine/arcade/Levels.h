// Starting a level, and winning it.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// A new game. A score above 0 starts it that far along the difficulty curves. With 0 players, the setting decides.
World startGame(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t score = 0,
                int revision = revision::latest, int players = 0);

/// Whether a body must be gone before the goal `clear` is reached.
bool isToBeCleared(const Body &body, const World &world);

/// What is left of the level's goal: foes, whole seconds, or points.
std::int64_t goalRemaining(const World &world, const LevelConfig &config);

/// The winner of a two-player game: the player whom an `end` effect named, or the survivor of a duel.
std::optional<std::size_t> winnerOf(const World &world, const LevelConfig &config);

/// Notices a win, and after a pause moves on to the next level with the scores, the lives and the counters.
void pursueGoal(Tick &tick, const GameConfig &gameConfig);

} // namespace sw
