#include "engine/player/input/Stick.h"

#include <utility>

namespace sw {

Vec withoutDeadZone(Vec stick)
{
    constexpr double deadZone = 0.18;
    const auto live = [](double value) {
        return std::copysign(std::max(std::abs(value) - deadZone, 0.0) / (1 - deadZone), value);
    };
    return {live(stick.x), live(stick.y)};
}

std::optional<PadButton> Flick::follow(Vec stick)
{
    const bool wasOver = std::exchange(m_isOver, length(stick) > (m_isOver ? releasedTravel : pressedTravel));
    if (wasOver || !m_isOver)
        return {};
    if (std::abs(stick.x) > std::abs(stick.y))
        return stick.x < 0 ? PadButton::Left : PadButton::Right;
    return stick.y < 0 ? PadButton::Up : PadButton::Down;
}

} // namespace sw
