// A player's ship in flight.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Turns, thrusts and fires as the player's input says, and runs the ship's rules for that.
void steerShip(Tick &tick, std::size_t player);

/// Makes a new body a player's own.
void giveToPlayer(Body &body, std::size_t player, const World &world, const LevelConfig &config);

/// Gives a player's ship or bullet the size and drag that rules have set for that player.
void followPlayer(Body &body, const PlayerSettings &settings);

} // namespace sw
