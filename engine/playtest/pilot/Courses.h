// Lays the courses that a pilot's reflexes fly along.
#pragma once

#include "engine/playtest/pilot/Plan.h"
#include "engine/playtest/pilot/Targeting.h"

namespace sw {

/// The acceleration by gravity and by pulls, of a ship at a point.
Vec pullAt(Vec point, const Scene &scene);
/// Whether the ship would soon be pulled harder than it can easily get away from, if it coasted.
bool isSinking(const Scene &scene, const Handling &handling);

/// A course that stops the ship, and holds it against gravity.
std::shared_ptr<const Course> haltAt(Vec position);

// In the functions below, `ways` start at the place that the course leads to.

std::shared_ptr<const Course> courseTo(Vec spot, WallMap::Ways &ways, const Outlook &outlook);
/// A course that passes through `spot`, and arrives as slowly and as upright as the touch must be.
std::shared_ptr<const Course> courseToTouch(const Body &body, Vec spot, WallMap::Ways &ways, const Outlook &outlook);

} // namespace sw
