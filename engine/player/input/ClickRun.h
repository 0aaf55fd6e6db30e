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

/// Guards against double clicks. Quick clicks in one place are all meant for what was on the screen at the first click.
/// So once a click has chosen something, or a menu has opened or closed, the remaining clicks are ignored.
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
        // Only clicks on a menu prolong the run. Otherwise a player who starts firing at once would never get a shot.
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
