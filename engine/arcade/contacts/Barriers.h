// Some moves are jumps, which the tick's sweep does not see: a shot starts at its gun's muzzle, a piece starts some way
// from the centre of its rock, and an edge puts a body back into the field. This class keeps such a jump from crossing
// a barrier, which is a solid body that cannot be pushed.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {

/// It does nothing in a game of a revision before `revision::solidBodies`.
class Barriers
{
public:
    Barriers(const World &world, const LevelConfig &config) : m_world(world), m_config(config) {}

    /// Moves a body back towards `origin` until no barrier is in between. `now` is as in `Tick`.
    void keepOnSide(Vec origin, Body &body, std::optional<double> now);

    /// Whether a body that is about to appear would overlap a barrier.
    bool overlap(const Body &body);

    /// Says that the indices of the bodies have changed.
    void forget()
    {
        m_barriers.clear();
        m_bodiesSeen = 0;
    }

private:
    /// The indices of the barriers. The list is empty if barriers do not stop this body.
    std::span<const std::uint32_t> barriersFor(const Body &body);
    std::optional<double> timeOfContact(const Motion &move, const Motion &barrier);

    const World &m_world;
    const LevelConfig &m_config;
    std::vector<std::uint32_t> m_barriers;
    std::size_t m_bodiesSeen = 0;
    NarrowPhase m_tests;
};

} // namespace sw
