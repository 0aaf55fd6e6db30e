// What a meeting does to the two bodies.
#pragma once

#include "engine/asteroids/Event.h"
#include "engine/asteroids/Meetings.h"

namespace sw {

/// Settles a tick's meetings in the order of time, so that a body stopped by one never reaches the next.
void resolve(World &world, const Rules &rules, std::span<const Meeting> meetings, Events &events);

} // namespace sw
