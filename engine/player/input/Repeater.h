#pragma once

#include "engine/player/input/Switch.h"

#include <cstdint>
#include <functional>

namespace sw {

/// Does something again and again while a switch is held, as a keyboard does.
class Repeater
{
public:
    void start(const Switch &source, std::function<void()> action)
    {
        m_source = source;
        m_action = std::move(action);
        m_wait = firstWait;
    }

    void stop() { m_action = nullptr; }

    void release(const Switch &source)
    {
        if (source == m_source)
            stop();
    }

    void advance(std::int64_t nanoseconds)
    {
        m_wait -= nanoseconds;
        if (!m_action || m_wait > 0)
            return;
        m_wait = laterWait;
        m_action();
    }

private:
    // Nanoseconds.
    static constexpr std::int64_t firstWait = 400'000'000;
    static constexpr std::int64_t laterWait = 110'000'000;

    Switch m_source;
    std::function<void()> m_action;
    std::int64_t m_wait = 0;
};

} // namespace sw
