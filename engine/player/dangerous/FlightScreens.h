#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Stage.h"

namespace sw {

/// Lines of help that name the controls of Dangerous, on the devices that the player has.
std::vector<std::string> flightHelpLines(const Stage &stage);

/// What a voyage's events leave on the screen for a while: messages, hints, flashes and the marks of hits.
class FlightScreens
{
public:
    /// Call it after each tick.
    void follow(const Voyage &voyage, const Settings &settings, const SpaceEvents &events);

    /// The colour that lies over the view after a collision or a jump. It is clear at other times.
    Colour flash() const { return Ink{m_flash}.faded(m_flashStrength).line; }
    /// The messages of the latest tick that had any. They expire after a few seconds.
    std::span<const std::string> messages(const Voyage &voyage) const;
    /// If `teaches` is true, it also shows a hint about what to do next and, early in the flight, the controls.
    void drawInFlight(Page &page, const Voyage &voyage, const Stage &stage, bool teaches) const;

private:
    static constexpr int helpTicks = 12 * ticksPerSecond;

    struct HitMark {
        Vec3 source;
        std::int64_t tick;
    };

    std::vector<std::string> m_messages; ///< All from the same tick.
    std::int64_t m_messageEnd = 0; ///< The tick at which the messages disappear.
    int m_helpLeft = helpTicks; ///< Ticks of flight until the help for the controls disappears.
    std::optional<HitMark> m_hit;
    Colour m_flash = 0;
    double m_flashStrength = 0;
};

} // namespace sw
