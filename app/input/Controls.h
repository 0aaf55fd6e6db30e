// Gathers presses and releases, whenever they come, into one Input a tick.
#pragma once

#include "app/input/Bindings.h"
#include "engine/asteroids/Input.h"

#include <vector>

namespace sw {

class Controls
{
public:
    /// A press of a switch that is already down is auto-repeat, and is ignored.
    void press(const Switch &source, Action action);
    void release(const Switch &source);

    /// For when the keys go elsewhere, and their releases with them.
    void releaseKeysAndMouse();

    void setStick(double turn);

    /// The ship faces this point until a key or the stick turns it.
    void aimAt(std::optional<Vec> point) { m_aim = point; }

    /// The input for the next tick. A press that was over before the tick still counts for it.
    Input take();

private:
    bool isHeld(Action action) const;

    std::vector<std::pair<Switch, Action>> m_held; ///< Oldest first.
    std::array<bool, actionTable.size()> m_tapped{};
    double m_stick = 0;
    std::optional<Vec> m_aim;
};

} // namespace sw
