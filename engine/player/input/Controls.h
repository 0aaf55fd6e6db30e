#pragma once

#include "engine/math/Vec.h"
#include "engine/player/input/Bindings.h"
#include "engine/player/input/Pointer.h"

#include <vector>

namespace sw {

/// Collects presses and releases as they arrive, for the game to read once a tick. Each player has their own.
class Controls
{
public:
    /// A press of a switch that is already down is auto-repeat, and is ignored.
    void press(const Switch &source, Action action);
    void release(const Switch &source);
    /// Call it when the keyboard focus moves elsewhere, because the releases will then never arrive.
    void releaseKeysAndMouse();
    void endTick() { m_pressed = {}; }

    /// Whether the action was pressed since the last tick ended.
    bool wasPressed(Action action) const { return m_pressed[static_cast<std::size_t>(action)]; }
    bool isHeld(Action action) const;
    /// Also true for a short press that was released before the tick.
    bool isDown(Action action) const { return wasPressed(action) || isHeld(action); }
    bool isIdle() const;
    /// -1 if `less` is down, 1 if `more` is down, and `otherwise` if neither is.
    double axis(Action less, Action more, double otherwise = 0) const;

    Sticks sticks; ///< The gamepad's sticks. The left one has its dead zone removed.
    Sticks thumbs; ///< The sticks of a touch screen. They have no dead zone.
    std::optional<Vec> aim; ///< Where the mouse steers to, in the picture.
    Pointer pointer;
    bool firesLate = false; ///< A press of Fire has been put off until the next tick.

private:
    std::vector<std::pair<Switch, Action>> m_held; ///< Oldest first.
    std::array<bool, actionTable.size()> m_pressed{};
};

} // namespace sw
