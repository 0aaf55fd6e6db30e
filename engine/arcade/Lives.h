// How a player's ship leaves the field and comes back.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Puts a ship on the field, as its owner's.
void launchShip(World &world, const Body &ship, int godTicks);

/// Takes a life for a ship that is no longer on the field. The game ends with the last life of the last player.
void loseLife(Tick &tick, const Body &ship);

/// For a rule. With none left the player is out, and loses the ship that is in flight.
void setLives(Tick &tick, std::size_t player, double lives);

void enterHyperspace(Tick &tick, std::size_t player);

/// Counts down god mode, and brings back a ship that has been away long enough.
void tendShip(Tick &tick, std::size_t player);

/// Adds to a player's score, with any extra lives that it earns. It never falls below 0.
void award(Tick &tick, std::size_t player, std::int64_t points);

/// Passes a change of the lives setting on to the running game, without ending it.
void followLivesSetting(World &world, const LevelConfig &config);

} // namespace sw
