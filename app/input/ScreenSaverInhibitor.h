#pragma once

#include <QTimer>

namespace sw {

/// Holds off the screen saver for a while. A desktop counts keys and the mouse as activity, but not a gamepad.
class ScreenSaverInhibitor
{
public:
    explicit ScreenSaverInhibitor(std::chrono::milliseconds duration = std::chrono::minutes(1));
    ~ScreenSaverInhibitor();

    /// Keeps the screen on for the duration, counted from now.
    void extend();

private:
    QTimer m_timer;
};

} // namespace sw
