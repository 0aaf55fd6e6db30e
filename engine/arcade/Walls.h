#pragma once

#include "engine/arcade/CollisionFinder.h"

namespace sw {

/// A shot starts at its gun's muzzle, and a piece some way from the centre of its rock. No sweep sees that first jump,
/// so this keeps it from leading through a wall. It remembers where the walls are, so it must not outlast a move.
class Walls
{
public:
    Walls(const World &world, const LevelConfig &config) : m_world(world), m_config(config) {}

    /// Moves a new body back towards `origin` until no wall is in between.
    void keepOnSideOf(Vec origin, Body &body);

private:
    const World &m_world;
    const LevelConfig &m_config;
    std::optional<std::vector<Pose>> m_walls; ///< Looked for when they are first needed.
    NarrowPhase m_tests;
};

} // namespace sw
