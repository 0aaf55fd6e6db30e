// The second phase of collision: whether two bodies touch, and when they first do during a tick.
// Nothing tunnels, whatever its speed, spin or thinness. The cost does not grow with speed, only with spin.
#pragma once

#include "engine/collision/Pose.h"
#include "engine/content/SettingTable.h"

namespace sw {

struct Contact {
    double time = 0; ///< From 0 at the tick's start to 1 at its end.
    Vec point{0, 0};
    Vec normal{0, 0}; ///< From a towards b. Zero when the two were not seen coming together.
};

// Once the allowance is spent, the bounding circles decide.

/// The verdict on two bodies at rest.
bool touching(const Pose &a, const Pose &b, Method method, Allowance &allowance);

/// The first contact along two moves. The pixel method looks at the pixels when the outlines meet and at the tick's
/// end.
std::optional<Contact> firstContact(const Motion &a, const Motion &b, Method method, Allowance &allowance);

} // namespace sw
