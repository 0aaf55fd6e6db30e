// Flying with the stick and the throttle alone, as the pirates, the docking computer and the simulated pilot do.
#pragma once

#include "engine/dangerous/Voyage.h"

namespace sw {

/// Rolls until a point is above or below the nose, and pitches towards it.
SpaceInput steerTowards(const Craft &craft, Vec3 point, double speed, const Settings &settings);
/// The point itself or, if a rock, junk or a ship is close ahead on the way there, a point beside that.
Vec3 wayRound(const Voyage &voyage, const Craft &craft, Vec3 point);
/// Takes the player's ship round the station and into its slot.
SpaceInput steerToDock(const Voyage &voyage, const Settings &settings);

} // namespace sw
