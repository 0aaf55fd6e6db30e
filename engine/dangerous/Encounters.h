#pragma once

#include "engine/dangerous/Voyage.h"

// What the player does to other things, and they to the player. All but the station count as balls.

namespace sw {

inline constexpr double laserRange = 6'000; ///< Metres.

/// Cools the laser and, with the trigger held, pulses it along the view.
void workLaser(Voyage &voyage, bool trigger, Incidents &incidents);
/// Settles what the craft ran into along its last move.
void collide(Voyage &voyage, Incidents &incidents);
/// Takes the craft in, refuelled and repaired.
void dock(Voyage &voyage);

} // namespace sw
