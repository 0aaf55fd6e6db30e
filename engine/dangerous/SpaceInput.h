#pragma once

namespace sw {

enum class ViewDirection { Front, Rear, Left, Right, Chase };
inline constexpr int viewDirectionCount = 5;

/// Everything that the player does in one tick of Dangerous.
struct SpaceInput {
    // Each from -1 to 1.
    double roll = 0; ///< To the right.
    double climb = 0;
    double throttle = 0;

    bool fire = false;
    bool cruise = false;
    bool jump = false;
    bool nextDestination = false; ///< Of the systems in range.
    bool nextMark = false; ///< For the compass.

    /// A lesson: roll and pitch turn about the universe's axes, and not the ship's own.
    bool fixedAxes = false;
};

} // namespace sw
