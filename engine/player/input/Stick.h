// What is done with a stick's raw position, which runs from -1 to 1 on each axis.
#pragma once

#include "engine/player/input/Switch.h"

#include <optional>

namespace sw {

/// A trigger or a stick counts as pressed past the first, and until it is back under the second.
inline constexpr double pressedTravel = 0.5;
inline constexpr double releasedTravel = 0.35;

/// Takes out, on each axis, the travel within which a stick at rest may lie.
Vec withoutDeadZone(Vec stick);

/// Turns a stick into presses of the d-pad, one for each push from the centre.
class Flick
{
public:
    std::optional<PadButton> follow(Vec stick);
    bool isOver() const { return m_isOver; }

private:
    bool m_isOver = false;
};

} // namespace sw
