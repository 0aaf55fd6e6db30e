// How the player's ship leaves the field and comes back.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/World.h"

namespace sw {

/// Puts the player's ship on the field.
void launchShip(World &world, Body ship, int godTicks);

/// Takes a life for a ship that is no longer on the field, and ends the game with the last.
void loseLife(World &world, const Body &ship, Events &events);

void enterHyperspace(World &world, const LevelConfig &config, Events &events);

/// Counts down god mode, and brings back a ship that has been away long enough.
void tendShip(World &world, const LevelConfig &config, Events &events);

/// Adds to the score, with any extra lives that it earns.
void award(World &world, const LevelConfig &config, int points, Events &events);

/// Passes a change of the lives setting on to the running game, without ending it.
void followLivesSetting(World &world, const LevelConfig &config);

} // namespace sw
