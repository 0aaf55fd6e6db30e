// Starting a level, and winning it.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"

namespace sw {

/// A new game. A score above 0 starts it that far along the difficulty curves.
World startGame(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t score = 0,
                int revision = revision::latest);

/// What is left of the level's goal: rocks and saucers, whole seconds, or points.
std::int64_t goalRemaining(const World &world, const LevelConfig &config);

/// Notices a win, and after a pause moves on to the next level with the score and the lives.
void pursueGoal(World &world, const GameConfig &gameConfig, Events &events);

} // namespace sw
