// A tick's collisions in order of time. When a bounce changes a body's path, the collisions found along the old path
// are dropped, and the new path is searched. The caller decides which pairs are tested, and how. The queue reuses its
// memory from tick to tick.
#pragma once

#include "engine/arcade/contacts/Collision.h"
#include "engine/collision/Grid.h"

namespace sw {

/// A bounce with less of the tick than this to go leaves no path worth sweeping.
inline constexpr double leastTimeLeft = 1e-9;

/// A body bounces off at most this many later bodies of similar size. Only a heap of overlapping bodies has more.
inline constexpr std::size_t mostBouncePartners = 48;

class CollisionQueue
{
public:
    /// Starts a tick with the bodies' last moves. `groupOf(body)` returns a body's group in the grid, or nothing to
    /// leave the body out. Each body's circle in the grid is `margin` wider than its path.
    template <class GroupOf>
    void start(const World &world, const LevelConfig &config, double margin, GroupOf groupOf);

    /// Sorts the bodies of some groups into the grid.
    void fillGrid(Grid::Groups groups);

    /// A body's move as the tick's first search saw it.
    const Motion &firstMotion(std::uint32_t body) const { return m_motions[body]; }
    /// The time of the collision that was handed out last.
    double now() const { return m_now; }
    bool isFirstSearch() const { return m_search == 0; }

    /// Takes the outcome of a sweep of two moves that cover the tick from now on.
    void add(Grid::Pair pair, std::optional<Collision> collision);

    /// The earliest collision that is still to be settled. It calls `searchAgain(bodies)` for bodies that have new
    /// paths.
    template <class Search>
    std::optional<Collision> next(Search searchAgain);

    /// Notes that a body has a new path from now on. Returns false for a body that was made after the moves.
    bool deflect(std::uint32_t body);
    /// Drops a body's remaining collisions, for example when a broken rock's debris has reached a wall.
    void forget(std::uint32_t body);

    /// Gives each deflected body one straight move from where it began the tick, along which it is drawn.
    void straightenPaths(World &world) const;

    /// A summary of the tick's broad phase, for the F3 overlay.
    struct Summary {
        int bodies = 0; ///< How many bodies the broad phase was given.
        int pairs = 0; ///< How many pairs the grid and the bounding circles left for the narrow phase.
        std::vector<Segment> lines; ///< Lines between the centres of the first few hundred pairs.
        std::optional<Vec> cellSize;
    };
    Summary summary() const;

    Grid grid;

private:
    void clear();
    std::span<const std::uint32_t> beginSearch();
    std::optional<Collision> pop();

    Field m_field;
    std::vector<Motion> m_motions;
    std::vector<Circle> m_circles;
    std::vector<Grid::Pair> m_tested; ///< The pairs that the first search tested.

    std::vector<Collision> m_heap; ///< The earliest is on top.
    double m_now = 0;
    int m_search = 0;
    /// For each body, the search that sweeps its present path. Empty until some body has bounced.
    std::vector<int> m_searches;
    std::vector<std::uint32_t> m_deflected; ///< The bodies that have bounced, in the order of their bounces.
    std::size_t m_swept = 0; ///< How many bodies of m_deflected have had their new paths swept.
    std::vector<std::uint32_t> m_toSweep;
};

template <class GroupOf>
void CollisionQueue::start(const World &world, const LevelConfig &config, double margin, GroupOf groupOf)
{
    clear();
    m_field = config.field();
    // Filling the vectors in place is quicker than appending.
    m_motions.resize(world.bodies.size());
    m_circles.resize(world.bodies.size());
    std::uint32_t index = 0;
    auto circle = m_circles.begin();
    for (const Body &body : world.bodies) {
        const double radius = (m_motions[index] = motionOf(body, config)).start.radius();
        if (const std::optional<std::uint8_t> group = body.gone ? std::nullopt : groupOf(body))
            *circle++ = {body.positionAt(0.5), radius + length(body.travel) / 2 + margin, index, *group};
        ++index;
    }
    m_circles.erase(circle, m_circles.end());
}

template <class Search>
std::optional<Collision> CollisionQueue::next(Search searchAgain)
{
    while (true) {
        // Hand out all collisions of one moment before searching again, so that a ball can strike two others at once.
        if (m_swept < m_deflected.size() && (m_heap.empty() || m_heap.front().contact.time > m_now))
            searchAgain(beginSearch());
        if (m_heap.empty())
            return {};
        if (const std::optional<Collision> collision = pop())
            return collision;
    }
}

} // namespace sw
