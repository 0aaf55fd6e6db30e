#pragma once

#include "engine/dangerous/Voyage.h"

// What the player does to other bodies, and they to the player. All but the station count as balls.

namespace sw {

inline constexpr double laserRange = 6'000; ///< Metres.

/// Cools the laser and, with the trigger held, pulses it along the view.
void workLaser(Voyage &voyage, bool trigger, const Settings &settings, SpaceEvents &events);
/// Settles what the craft ran into along its last move.
void collide(Voyage &voyage, const Settings &settings, SpaceEvents &events);
/// Takes a share of a new ship's shield, and reports `cause` or else the wreck.
void harm(Voyage &voyage, double share, const SpaceEvent &cause, SpaceEvents &events);
/// Takes the craft in. In free flight it is refuelled and repaired too.
void dock(Voyage &voyage);

} // namespace sw
