#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Stage.h"

namespace sw {

/// What is written over Dangerous: messages, help, and the pause and docking screens.
class FlightScreens
{
public:
    /// Call it after each tick.
    void follow(const Voyage &voyage, const SpaceEvents &events);

    /// Dims the view for a menu, or flashes it for a collision or a jump.
    void veil(Page &page, bool showsMenu, bool calm) const;
    /// With a menu it is the pause screen.
    void draw(Page &page, const Voyage &voyage, const Stage &stage, const Menu *menu) const;

private:
    static constexpr int helpTicks = 20 * ticksPerSecond;

    std::string m_message;
    std::int64_t m_messageEnd = 0; ///< A tick.
    std::int64_t m_helpEnd = helpTicks;
    Colour m_flash = 0;
    double m_flashStrength = 0;
};

} // namespace sw
