// A tick's collisions in order of time. When a bounce changes a body's path, what was found along the old one is
// dropped and the new one is searched. Which pairs are tested, and how, is up to its user. It keeps its memory between
// ticks.
#pragma once

#include "engine/arcade/contacts/Collision.h"
#include "engine/collision/Grid.h"

namespace sw {

/// A bounce with less of the tick than this to go leaves no path worth sweeping.
inline constexpr double leastTimeLeft = 1e-9;

/// A body bounces off at most this many later ones of like size. Only a heap of overlapping bodies has more.
inline constexpr std::size_t mostBouncePartners = 48;

class CollisionQueue
{
public:
    /// Takes the bodies' last moves. `groupOf(body)` gives each its group in the grid, or none to leave it out.
    /// Its circle there is `margin` wider than its path.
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

    /// The earliest collision that is still to be settled. It calls `searchAgain(bodies)` for those with new paths.
    template <class Search>
    std::optional<Collision> next(Search searchAgain);

    /// Says that a body has a new path from now on. Returns false for one that was made after the moves.
    bool deflect(std::uint32_t body);
    /// Drops all that is still to come for a body, such as a broken rock whose debris has reached a wall.
    void forget(std::uint32_t body);

    /// Gives each deflected body one straight move from where it began the tick, along which it is drawn.
    void straightenPaths(World &world) const;

    /// What the first phase made of the tick, for F3.
    struct Summary {
        int bodies = 0; ///< That it was given.
        int pairs = 0; ///< That the grid and the bounding circles left for the second phase.
        std::vector<Segment> lines; ///< Between the centres of the first few hundred of those.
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
    std::vector<Grid::Pair> m_tested; ///< By the first search.

    std::vector<Collision> m_heap; ///< The earliest is on top.
    double m_now = 0;
    int m_search = 0;
    std::vector<int> m_searches; ///< By body, once any has bounced: the search that sweeps its present path.
    std::vector<std::uint32_t> m_deflected; ///< In order of bouncing.
    std::size_t m_swept = 0; ///< How many bodies of m_deflected have had their new paths swept.
    std::vector<std::uint32_t> m_toSweep;
};

template <class GroupOf>
void CollisionQueue::start(const World &world, const LevelConfig &config, double margin, GroupOf groupOf)
{
    clear();
    m_field = config.field();
    // Filling them in place is quicker than appending.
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
        // Collisions at one moment all count, as when a ball strikes two others.
        if (m_swept < m_deflected.size() && (m_heap.empty() || m_heap.front().contact.time > m_now))
            searchAgain(beginSearch());
        if (m_heap.empty())
            return {};
        if (const std::optional<Collision> collision = pop())
            return collision;
    }
}

} // namespace sw
