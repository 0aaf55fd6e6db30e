#pragma once

#include "engine/asteroids/Meetings.h"

namespace sw {

/// An elastic bounce of two rocks where their outlines meet. It keeps their momentum and, unless one is a fixed rock
/// that spins, their energy. A rock's mass is its size squared. Returns the speed at which the two closed.
double bounce(Body &a, Body &b, const Meeting &meeting, const Rules &rules, Allowance &allowance);

} // namespace sw
