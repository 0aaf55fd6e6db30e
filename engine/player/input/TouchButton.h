#pragma once

#include "engine/player/input/Action.h"
#include "engine/player/input/Switch.h"

namespace sw {

/// A button that a shell shows on a touch screen. It presses `source` for as long as a finger is on it.
struct TouchButton {
    Switch source;
    Label label;
    bool aims = false; ///< It is the right stick as well.

    static TouchButton of(Action action)
    {
        return {{Switch::Type::Touch, static_cast<int>(action)}, infoOf(action).label};
    }
    /// For a menu.
    static TouchButton accept() { return {Switch::of(Key::Return), Label::tr("OK")}; }
};

} // namespace sw
