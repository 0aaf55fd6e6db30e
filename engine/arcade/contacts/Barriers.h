// A shot starts at its gun's muzzle, a piece some way from the centre of its rock, and an edge puts a body back by a
// jump. The tick's sweep sees none of those, so this keeps them from leading through a solid body that cannot be
// pushed.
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

    /// Whether a body that is about to appear would be inside one.
    bool overlap(const Body &body);

    /// Says that the indices of the bodies have changed.
    void forget()
    {
        m_barriers.clear();
        m_bodiesSeen = 0;
    }

private:
    /// The indices of the barriers, or none if the body is not one that they stop.
    std::span<const std::uint32_t> barriersFor(const Body &body);
    std::optional<double> timeOfContact(const Motion &move, const Motion &barrier);

    const World &m_world;
    const LevelConfig &m_config;
    std::vector<std::uint32_t> m_barriers;
    std::size_t m_bodiesSeen = 0;
    NarrowPhase m_tests;
};

} // namespace sw
