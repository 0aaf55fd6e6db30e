#pragma once

#include "engine/dangerous/Voyage.h"

// What the player does to other bodies, and they to the player. All but the station count as balls.

namespace sw {

inline constexpr double laserRange = 6'000; ///< Metres.

/// Cools the laser and, with the trigger held, pulses it along the view.
void workLaser(Voyage &voyage, bool trigger, SpaceEvents &events);
/// Settles what the craft ran into along its last move.
void collide(Voyage &voyage, SpaceEvents &events);
/// Takes the craft in, refuelled and repaired.
void dock(Voyage &voyage);

} // namespace sw
