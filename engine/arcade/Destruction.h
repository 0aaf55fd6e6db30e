// How bodies are hurt, and how they leave the field.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

/// Gives a body a new health. At 0 or less it is doomed, unless it is indestructible.
void setHealth(Tick &tick, const Doom &victim, double health);

/// Marks a body for `destroyTheDoomed`, unless it is indestructible.
void doom(Tick &tick, const Doom &victim);

/// Each doomed body in turn blows up, gives its points, runs its `destroyed` rules, and is removed or split.
void destroyTheDoomed(Tick &tick);

/// Takes a body away, with all that is attached to it. Removing a player's ship costs a life. A doomed body is left for
/// `destroyTheDoomed`.
void remove(Tick &tick, std::uint32_t index);

/// Takes only this body off the field. It costs no life, and attached bodies stay.
void markGone(Tick &tick, Body &body);

/// Erases the bodies that are gone. This invalidates all indices of bodies.
void eraseTheGone(Tick &tick);

} // namespace sw
