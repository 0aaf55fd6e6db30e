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
    /// The method that decided the contact. Once the budget is spent it is Circle, whatever was asked for.
    Method method = Method::Circle;
    bool isSolid = false; ///< The two bodies can stop each other, and were swept as solids.

    bool sawOutlinesMeet() const { return method != Method::Circle && normal != Vec(0, 0); }
};

/// A contact of two bodies that stop each other: a corner of one presses on a face of the other. It always has a
/// normal.
struct SolidContact : Contact {
    Vec corner{0, 0}; ///< For a round body, its centre.
    int face = 1; ///< Whose face it is: 0 for the first body, or 1.
    double depth = 0; ///< How much nearer the two are than bodies that rest on each other.
    bool overlaps = false; ///< They were inside each other from the start.
    bool isAGuess = false; ///< The budget was spent, so only their bounding circles were tested.

    /// The same contact, with the two bodies the other way round.
    SolidContact reversed() const
    {
        SolidContact other = *this;
        other.normal = -normal;
        other.face = 1 - face;
        return other;
    }
};

} // namespace sw
