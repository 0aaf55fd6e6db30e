#include "app/input/Controls.h"

namespace sw {

void Controls::press(const Switch &source, Action action)
{
    if (std::ranges::any_of(m_held, [&source](const auto &held) { return held.first == source; }))
        return;
    m_held.emplace_back(source, action);
    m_tapped[static_cast<std::size_t>(action)] = true;
}

void Controls::release(const Switch &source)
{
    std::erase_if(m_held, [&source](const auto &held) { return held.first == source; });
}

void Controls::releaseKeysAndMouse()
{
    std::erase_if(m_held, [](const auto &held) { return held.first.type != Switch::Type::PadButton; });
    m_tapped = {};
    m_aim.reset();
}

void Controls::setStick(double turn)
{
    m_stick = turn;
}

bool Controls::isHeld(Action action) const
{
    return std::ranges::any_of(m_held, [action](const auto &held) { return held.second == action; });
}

Input Controls::take()
{
    const auto tapped = [this](Action action) { return m_tapped[static_cast<std::size_t>(action)]; };
    Input input;
    // With both directions down, the one that was there first goes on.
    const auto turning = std::ranges::find_if(
        m_held, [](const auto &held) { return held.second == Action::Left || held.second == Action::Right; });
    if (turning != m_held.end())
        input.turn = turning->second == Action::Left ? -1 : 1;
    else if (tapped(Action::Left) != tapped(Action::Right))
        input.turn = tapped(Action::Left) ? -1 : 1;
    else
        input.turn = m_stick;
    if (input.turn != 0)
        m_aim.reset();

    input.aim = m_aim;
    input.thrust = tapped(Action::Thrust) || isHeld(Action::Thrust);
    input.fire = tapped(Action::Fire);
    input.holdFire = isHeld(Action::Fire);
    input.hyperspace = tapped(Action::Hyperspace);
    m_tapped = {};
    return input;
}

} // namespace sw
