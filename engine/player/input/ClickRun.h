#pragma once

#include "engine/math/Vec.h"

#include <optional>

namespace sw {

/// A press of a mouse button, or a finger's tap.
struct Click {
    Vec point{0, 0}; ///< In view units.
    double milliseconds = 0; ///< On any clock of the shell's.
    bool isOnAMenu = false;
};

/// Quick clicks in one place, such as a double click, are all meant for what the first of them saw. So once one has
/// chosen something, or a menu has come or gone under them, the rest do nothing.
class ClickRun
{
public:
    /// Returns whether the click may act.
    bool admit(const Click &click)
    {
        const bool continues = m_last && click.milliseconds - m_last->milliseconds < longestGap &&
                               length(click.point - m_last->point) < widestStep;
        if (!continues || (!m_hasChosen && click.isOnAMenu == m_last->isOnAMenu)) {
            m_last = click;
            m_hasChosen = false;
            return true;
        }
        // Clicks in flight do not prolong the run, or a player who fires at once would never get a shot.
        if (click.isOnAMenu)
            m_last->milliseconds = click.milliseconds;
        return false;
    }

    /// Call it when the click that was admitted last has chosen something.
    void noteChoice() { m_hasChosen = true; }
    void end() { m_last.reset(); }

private:
    static constexpr double longestGap = 500; ///< Milliseconds. A desktop's double click is usually no slower.
    static constexpr double widestStep = 60; ///< View units. On a phone that is about half a fingertip.

    std::optional<Click> m_last;
    bool m_hasChosen = false;
};

} // namespace sw
