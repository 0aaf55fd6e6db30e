// How a tick's collisions were found up to revision 2.
#pragma once

#include "engine/arcade/contacts/CollisionQueue.h"
#include "engine/arcade/revisions/OldPairs.h"

namespace sw::old {

class Finder
{
public:
    /// Sweeps the bodies' last moves.
    Finder(World &world, const LevelConfig &config, CollisionQueue &queue);

    /// The earliest collision that is still to be settled.
    std::optional<Collision> next();

    /// Says that a bounce has changed a rock's path from `pose` on. What was found later along the old path is dropped,
    /// and the new one is swept against all but the loose rocks. `stopped` is whether a wall ended its move.
    void deflect(std::uint32_t rock, std::uint32_t other, const Pose &pose, bool stopped);

    /// Likewise for a body that a rule has bounced, whose `travel` and `turn` the caller sets. Returns false if it
    /// must stay where it is for the rest of the tick.
    bool rebound(std::uint32_t body);

    void forget(std::uint32_t body) { m_queue.forget(body); }

    bool wasOverloaded() const;

private:
    struct Deflection {
        std::uint32_t last = nobody; ///< The body that it last bounced off.
        bool stopped = false;
        int rebounds = 0;
    };

    void test(Grid::Pair pair, const Motion &a, const Motion &b);
    void searchAgain(std::uint32_t index);

    World &m_world;
    const LevelConfig &m_config;
    CollisionQueue &m_queue;
    GridGroups m_groups{m_config.kinds(), isVersus(m_world, m_config)};
    NarrowPhase m_hits{collisionBudget(m_world)};
    NarrowPhase m_bounces{collisionBudget(m_world)};
    bool m_gridWasOverloaded = false;
    std::map<std::uint32_t, Deflection> m_deflections; ///< By body.
};

} // namespace sw::old
