#pragma once

#include "engine/collision/Pose.h"
#include "engine/content/SettingTable.h"

namespace sw {

/// When and where two bodies first touch in a tick.
struct Contact {
    double time = 0; ///< From 0 at the tick's start to 1 at its end.
    Vec point{0, 0};
    /// From the first body towards the second. It is zero if the sweep did not see them come together: they touched
    /// from the start, or only their pixels do.
    Vec normal{0, 0};
    Method method = Method::Circle; ///< That decided. Once the budget is spent it is Circle, whatever was asked for.

    bool sawOutlinesMeet() const { return method != Method::Circle && normal != Vec(0, 0); }
};

} // namespace sw
