#include "engine/player/input/Controls.h"

#include <algorithm>

namespace sw {

void Controls::press(const Switch &source, Action action)
{
    if (std::ranges::any_of(
            m_held, [&source](const auto &held) { return held.first == source && held.first.pad == source.pad; }))
        return;
    m_held.emplace_back(source, action);
    m_pressed[static_cast<std::size_t>(action)] = true;
}

void Controls::release(const Switch &source)
{
    std::erase_if(m_held, [&source](const auto &held) { return held.first == source && held.first.pad == source.pad; });
}

void Controls::releaseKeysAndMouse()
{
    std::erase_if(m_held, [](const auto &held) { return held.first.type != Switch::Type::PadButton; });
    m_pressed = {};
    aim.reset();
}

bool Controls::isHeld(Action action) const
{
    return std::ranges::any_of(m_held, [action](const auto &held) { return held.second == action; });
}

bool Controls::isIdle() const
{
    return m_held.empty() && m_pressed == decltype(m_pressed)() && sticks.left == Vec(0, 0) && thumbs.left == Vec(0, 0);
}

double Controls::axis(Action less, Action more, double otherwise) const
{
    // With both down, the one that was there first goes on.
    const auto first =
        std::ranges::find_if(m_held, [=](const auto &held) { return held.second == less || held.second == more; });
    if (first != m_held.end())
        return first->second == less ? -1 : 1;
    if (wasPressed(less) != wasPressed(more))
        return wasPressed(less) ? -1 : 1;
    return otherwise;
}

} // namespace sw
