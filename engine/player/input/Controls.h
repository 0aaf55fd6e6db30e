#pragma once

#include "engine/math/Vec.h"
#include "engine/player/input/Bindings.h"
#include "engine/player/input/Pointer.h"

#include <vector>

namespace sw {

/// Gathers presses and releases, whenever they come, for a game to read once a tick. Each player has one.
class Controls
{
public:
    /// A press of a switch that is already down is auto-repeat, and is ignored.
    void press(const Switch &source, Action action);
    void release(const Switch &source);
    /// For when the keys go elsewhere, and their releases with them.
    void releaseKeysAndMouse();
    void endTick() { m_pressed = {}; }

    /// Since the last tick ended.
    bool wasPressed(Action action) const { return m_pressed[static_cast<std::size_t>(action)]; }
    bool isHeld(Action action) const;
    /// A press that was over before the tick still counts for it.
    bool isDown(Action action) const { return wasPressed(action) || isHeld(action); }
    bool isIdle() const;
    /// -1 or 1 for one of two opposite actions, and with neither `otherwise`.
    double axis(Action less, Action more, double otherwise = 0) const;

    Sticks sticks; ///< The left one has its dead zone taken out.
    Sticks thumbs; ///< On a touch screen. They have no dead zone.
    std::optional<Vec> aim; ///< Where the mouse steers to, in the picture.
    Pointer pointer;
    bool firesLate = false; ///< A press of Fire has been put off until the next tick.

private:
    std::vector<std::pair<Switch, Action>> m_held; ///< Oldest first.
    std::array<bool, actionTable.size()> m_pressed{};
};

} // namespace sw
