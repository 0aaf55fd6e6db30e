// Finds which bodies collide in a tick, through both phases of collision, and hands them out in order of time.
// It keeps its memory between ticks.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/collision/Grid.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {

struct Collision {
    std::uint32_t a = 0; ///< Indices of bodies, with a < b.
    std::uint32_t b = 0;
    Vec shift{0, 0}; ///< Added to b's position, it gives the copy of b, beyond a portal, that a met.
    Contact contact;
    std::array<Pose, 2> poses; ///< Exactly as they were tested, with that shift.
    int search = 0; ///< That found it. The tick's first is 0, and each round of bounces brings another.
};

/// A hit or a touch, with its two bodies in the poses that decided it.
Event eventOf(EventType type, const Collision &collision, const World &world);

/// For each part of a tick's collisions. Only heaps of thousands of bodies, or of scribbled outlines, use it up.
inline Budget collisionBudget(const World &world)
{
    return Budget(Budget::usual + 100 * std::ssize(world.bodies));
}

/// The first collision along two moves, through any portal. It leaves the indices to the caller.
std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, Method method, NarrowPhase &tests);

class CollisionFinder
{
public:
    /// Sweeps the bodies' last moves.
    void search(const World &world, const LevelConfig &config);

    /// The earliest collision that is still to be settled.
    std::optional<Collision> next(World &world, const LevelConfig &config);

    /// Says that a bounce has changed a rock's path from `pose` on. What was found later along the old path is dropped,
    /// and the new one is swept against all but the loose rocks. `stopped` is whether a wall ended its move.
    void deflect(World &world, std::uint32_t rock, std::uint32_t other, const Pose &pose, bool stopped);

    /// Likewise for a body that a rule has bounced, whose `travel` and `turn` the caller sets. Returns false if it
    /// must stay where it is for the rest of the tick.
    bool rebound(std::uint32_t body);

    /// Drops all that is still to come for a body, such as a broken rock whose debris has reached a wall.
    void forget(std::uint32_t body);

    /// What the first phase made of the tick, for F3.
    struct Summary {
        int bodies = 0; ///< That it was given.
        int pairs = 0; ///< That the grid and the bounding circles left for the second phase.
        std::vector<Segment> lines; ///< Between the centres of the first few hundred of those.
        std::optional<Vec> cellSize;
    };
    Summary summary() const;

    /// Whether the tick has used up a budget.
    bool wasOverloaded() const;

    /// The placed bodies of a level that touch at its start, whatever their kinds, in rising order. There is no answer
    /// if the budget does not cover them all.
    std::optional<std::vector<Grid::Pair>> atStart(const LevelConfig &config, Budget budget = Budget());

private:
    struct Deflection {
        int search = 0; ///< The one that sweeps the body's present path.
        std::uint32_t last = nobody; ///< What it bounced off.
        bool stopped = false;
        int rebounds = 0;
    };

    void test(Grid::Pair pair, const Motion &a, const Motion &b, const World &world, const LevelConfig &config);
    void searchAgain(const World &world, const LevelConfig &config);

    Grid m_grid;
    std::span<const Grid::Groups> m_meetings;
    NarrowPhase m_hits;
    NarrowPhase m_bounces;
    bool m_gridWasOverloaded = false;
    std::vector<Motion> m_motions; ///< As the tick began.
    std::vector<Circle> m_circles;
    std::vector<Grid::Pair> m_tested; ///< By the first search.
    Field m_field;

    std::vector<Collision> m_queue; ///< A heap, with the earliest on top.
    double m_now = 0; ///< The time of the collision that was handed out last.
    int m_search = 0;
    std::vector<Deflection> m_deflections; ///< By body, once any has bounced.
    std::vector<std::uint32_t> m_deflected; ///< In order of bouncing.
    std::size_t m_swept = 0; ///< Of those.
};

} // namespace sw
