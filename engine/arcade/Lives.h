// How a player's ship leaves the field and comes back.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Puts a ship on the field, and makes it the ship that its owner flies.
void launchShip(World &world, const Body &ship, int godTicks);

/// Takes a life for a ship that is no longer on the field. The game ends with the last life of the last player.
void loseLife(Tick &tick, const Body &ship);

/// Sets a player's lives for a rule. A player with no lives left is out, and loses the ship that is in flight.
void setLives(Tick &tick, std::size_t player, double lives);

void enterHyperspace(Tick &tick, std::size_t player);

/// Counts down god mode, and brings back a ship that has been away long enough.
void tendShip(Tick &tick, std::size_t player);

/// Adds to a player's score, and gives any extra lives that this earns. The score never falls below 0.
void award(Tick &tick, std::size_t player, std::int64_t points);

/// Passes a change of the lives setting on to the running game, without ending it.
void followLivesSetting(World &world, const LevelConfig &config);

} // namespace sw
