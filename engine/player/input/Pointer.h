#pragma once

#include "engine/math/Vec.h"

#include <algorithm>
#include <optional>

namespace sw {

/// Where a player points, in the picture. A mouse or a finger puts it somewhere, and keys or a stick push it about.
class Pointer
{
public:
    /// None until the player has pointed.
    std::optional<Vec> place() const { return m_place; }
    /// Whether keys or a stick moved the pointer last. If so, no mouse cursor or finger shows where it is.
    bool wasPushed() const { return m_wasPushed; }

    void putAt(Vec place)
    {
        m_place = place;
        m_wasPushed = false;
    }

    /// Call it once a tick. The pointer accelerates from rest, so that a tap of a key moves it only a little. If it has
    /// no place yet, it starts from `start`.
    void push(Vec way, Vec start)
    {
        m_speed = way == Vec(0, 0) ? 0 : std::min(m_speed + acceleration, topSpeed);
        if (m_speed == 0)
            return;
        m_place = m_place.value_or(start) + way * m_speed;
        m_wasPushed = true;
    }

    void keepWithin(const Box &picture)
    {
        if (m_place)
            m_place = picture.nearestTo(*m_place);
    }

private:
    // In view units and ticks.
    static constexpr double acceleration = 1;
    static constexpr double topSpeed = 12;

    std::optional<Vec> m_place;
    double m_speed = 0;
    bool m_wasPushed = false;
};

} // namespace sw
