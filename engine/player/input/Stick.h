// Processes a stick's raw position, which runs from -1 to 1 on each axis.
#pragma once

#include "engine/player/input/Switch.h"

#include <optional>

namespace sw {

/// A trigger or a stick counts as pressed once it passes `pressedTravel`, and until it is back under `releasedTravel`.
inline constexpr double pressedTravel = 0.5;
inline constexpr double releasedTravel = 0.35;

/// Removes the dead zone on each axis: the small range in which a stick may lie when nobody touches it.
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
