// The census's searches for the nearest body, and for the bodies that cover a point.
#include "engine/arcade/Census.h"

#include <utility>

namespace sw {
namespace {

/// Trying this many bodies is quicker than building a tree or a grid for them.
constexpr std::size_t handful = 24;

/// Bodies spawned after a tree or a grid was built are tried one by one, until there are enough to justify a rebuild.
bool needsRebuilding(std::size_t members, std::size_t membersSorted)
{
    return members - membersSorted > handful + membersSorted / 64;
}

} // namespace

void Census::updateTree(Selection &selection, const Field &field)
{
    if (std::exchange(selection.moves, m_moves) != m_moves)
        selection.membersInTree = 0;
    if (!needsRebuilding(selection.members.size(), selection.membersInTree) || m_budget->isSpent())
        return;
    m_points.clear();
    selection.anyWasGone = false;
    for (const std::uint32_t index : selection.members) {
        const Body &body = m_world->bodies[index];
        m_points.push_back({field.offset({0, 0}, body.position), index});
        selection.anyWasGone = selection.anyWasGone || body.gone;
    }
    selection.tree.build(m_points, *m_budget);
    selection.neighbours.forget();
    selection.membersInTree = selection.members.size();
    selection.removals = m_removals;
}

PointTree::Nearest Census::searchTree(Selection &selection, Vec from, std::uint32_t self, const Field &field,
                                      double range)
{
    const std::vector<Body> &bodies = m_world->bodies;
    const bool noneIsGone = !selection.anyWasGone && selection.removals == m_removals;
    if (noneIsGone && range == infinity) {
        if (const auto known = selection.neighbours.nearestTo({from, self}, selection.tree, field, *m_budget)) {
            // Each asking body goes on to read the body that it finds, so prefetch the answer that a later one will
            // get.
            if (const std::optional<std::uint32_t> later = selection.neighbours.laterAnswer())
                bodies[*later].prefetch();
            return *known;
        }
    }
    PointTree::Nearest best{range * range};
    selection.tree.search(from, field, best, *m_budget,
                          [&](std::uint32_t index) { return index != self && (noneIsGone || !bodies[index].gone); });
    return best;
}

PointTree::Nearest Census::nearest(std::size_t selector, Vec from, std::uint32_t self, const Field &field, double range)
{
    const std::span<const std::uint32_t> all = members(selector);
    Selection &selection = m_selections[selector];
    updateTree(selection, field);
    PointTree::Nearest best{range * range};
    if (selection.membersInTree > 0)
        best = searchTree(selection, from, self, field, range);
    const std::span<const std::uint32_t> rest = all.subspan(selection.membersInTree);
    if (!m_budget->spend(std::ssize(rest)))
        return best;
    for (const std::uint32_t index : rest) {
        const Body &body = m_world->bodies[index];
        const double squared = lengthSquared(field.offset(from, body.position));
        if (squared < best.distanceSquared && index != self && !body.gone)
            best = {squared, index};
    }
    return best;
}

void Census::updateGrid(Selection &selection, const LevelConfig &config)
{
    if (std::exchange(selection.gridMoves, m_moves) != m_moves)
        selection.membersInGrid = 0;
    if (!needsRebuilding(selection.members.size(), selection.membersInGrid) ||
        !m_budget->spend(2 * std::ssize(selection.members)))
        return;
    m_circles.clear();
    for (const std::uint32_t index : selection.members) {
        const Body &body = m_world->bodies[index];
        m_circles.push_back({body.position, config.poseOf(body).radius() + length(body.travel), index});
    }
    selection.grid.sort(m_circles, config.field());
    selection.membersInGrid = selection.members.size();
}

/// Bodies run their rules in order, and bodies of one kind usually test a point at about the same offset from
/// themselves. So the grid cells that the next bodies will read can be prefetched.
void Census::prefetchForLaterAskers(const Grid &grid, Vec point, std::uint32_t self) const
{
    constexpr std::size_t lead = 3;
    const std::vector<Body> &bodies = m_world->bodies;
    if (self == nobody || self + 2 * lead >= bodies.size())
        return;
    const Vec way = point - bodies[self].position;
    grid.prefetch(bodies[self + lead].position + way, bodies[self + 2 * lead].position + way);
}

int Census::covering(std::size_t selector, Vec point, std::uint32_t self, double time, const LevelConfig &config)
{
    const std::span<const std::uint32_t> all = members(selector);
    Selection &selection = m_selections[selector];
    updateGrid(selection, config);

    const Field field = config.field();
    int count = 0;
    const auto tryBody = [&](std::uint32_t index) {
        const Body &body = m_world->bodies[index];
        if (index == self || body.gone)
            return;
        const Vec way = field.offset(body.positionAt(time), point);
        const Hull &hull = config.hullOf(body);
        const auto covers = [&](Vec shift) {
            return hull.contains(Rotation::of(-body.angleAt(time))((way + shift) / body.size), *m_budget);
        };
        count += field.anyImage(way, hull.radius() * body.size, covers) ? 1 : 0;
    };
    if (Grid &grid = selection.grid; selection.membersInGrid > 0) {
        prefetchForLaterAskers(grid, point, self);
        grid.pairs.clear();
        grid.budget = *m_budget;
        grid.addPairsWith({point, 0, nobody}, Grid::only(0));
        *m_budget = grid.budget;
        for (const Grid::Pair &pair : grid.pairs)
            tryBody(pair.first);
    }
    if (const std::span<const std::uint32_t> rest = all.subspan(selection.membersInGrid);
        m_budget->spend(std::ssize(rest)))
        std::ranges::for_each(rest, tryBody);
    return count;
}

} // namespace sw
