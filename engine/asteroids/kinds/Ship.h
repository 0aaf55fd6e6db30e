// The player's ship in flight.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/GameConfig.h"
#include "engine/asteroids/Input.h"
#include "engine/asteroids/World.h"

namespace sw {

/// The velocity after one tick's thrust along `forward`.
Vec afterThrust(Vec velocity, Vec forward, const LevelConfig &config);

/// Thrusts and fires. Returns the turn, in degrees, that the ship makes during its move.
double steerShip(World &world, const LevelConfig &config, const Input &input, Events &events);

} // namespace sw
