#include "engine/arcade/Census.h"

#include <utility>

namespace sw {
namespace {

/// Trying this many bodies is quicker than building a tree for them.
constexpr std::size_t handful = 24;

} // namespace

void Census::start(const World &world, const KindTable &kinds, Budget &budget)
{
    m_world = &world;
    m_kinds = &kinds;
    m_budget = &budget;
    ++m_starts;
    ++m_moves;
    m_counted = 0;
    m_counts.assign(kinds.rows().size(), 0);
    m_breakableRocks = 0;
    m_selections.resize(kinds.names().selectors().size());
}

bool Census::noteNextStep()
{
    m_moves += m_anyJumped ? 1 : 0;
    return std::exchange(m_anyJumped, false);
}

void Census::tally(const Body &body, int change)
{
    m_counts[m_kinds->indexOf(body.kind)] += change;
    m_breakableRocks += body.isBreakableRock() ? change : 0;
}

void Census::countNewBodies()
{
    for (; m_counted < m_world->bodies.size(); ++m_counted)
        tally(m_world->bodies[m_counted], m_world->bodies[m_counted].gone ? 0 : 1);
}

void Census::noteGone(const Body &body)
{
    if (m_world->indexOf(body) < m_counted)
        tally(body, -1);
}

void Census::noteChange(const Body &body, PropertySet before)
{
    const bool wasARock = before.has(Property::Splits) && !before.has(Property::Indestructible);
    if (m_world->indexOf(body) < m_counted)
        m_breakableRocks += (body.isBreakableRock() ? 1 : 0) - (wasARock ? 1 : 0);
}

int Census::breakableRocks()
{
    countNewBodies();
    return m_breakableRocks;
}

int Census::count(std::size_t selector)
{
    countNewBodies();
    const std::vector<Kind> &kinds = m_kinds->names().selectors()[selector];
    m_budget->spend(std::ssize(kinds) / 4);
    int sum = 0;
    for (const Kind kind : kinds)
        sum += m_counts[static_cast<std::size_t>(kind)];
    return sum;
}

std::span<const std::uint32_t> Census::members(std::size_t selector)
{
    Selection &selection = m_selections[selector];
    if (std::exchange(selection.start, m_starts) != m_starts) {
        selection.members.clear();
        selection.bodiesSeen = selection.membersGone = 0;
    }
    const std::vector<Body> &bodies = m_world->bodies;
    if (selection.bodiesSeen < bodies.size() &&
        m_budget->spend(static_cast<std::int64_t>(bodies.size() - selection.bodiesSeen))) {
        for (std::size_t &i = selection.bodiesSeen; i < bodies.size(); ++i) {
            if (m_kinds->selects(selector, bodies[i].kind))
                selection.members.push_back(static_cast<std::uint32_t>(i));
        }
    }
    return selection.members;
}

PointTree::Nearest Census::nearest(std::size_t selector, Vec from, BodyId self, const Field &field, double range)
{
    const std::span<const std::uint32_t> all = members(selector);
    const std::vector<Body> &bodies = m_world->bodies;
    Selection &selection = m_selections[selector];
    if (std::exchange(selection.moves, m_moves) != m_moves)
        selection.membersInTree = 0;
    // Bodies that were spawned since the tree was built are tried one by one, until they are worth a new tree.
    if (all.size() - selection.membersInTree > handful + selection.membersInTree / 64 && !m_budget->isSpent()) {
        m_points.clear();
        for (const std::uint32_t index : all)
            m_points.push_back({field.offset({0, 0}, bodies[index].position), index});
        selection.tree.build(m_points, *m_budget);
        selection.membersInTree = all.size();
    }

    const auto counts = [&](std::uint32_t index) { return bodies[index].id != self && !bodies[index].gone; };
    PointTree::Nearest best{range * range};
    if (selection.membersInTree > 0)
        selection.tree.search(from, field, best, *m_budget, counts);
    const std::span<const std::uint32_t> rest = all.subspan(selection.membersInTree);
    if (!m_budget->spend(std::ssize(rest)))
        return best;
    for (const std::uint32_t index : rest) {
        const double squared = lengthSquared(field.offset(from, bodies[index].position));
        if (squared < best.distanceSquared && counts(index))
            best = {squared, index};
    }
    return best;
}

std::optional<std::uint32_t> Census::oldest(std::size_t selector)
{
    const std::span<const std::uint32_t> all = members(selector);
    std::size_t &first = m_selections[selector].membersGone;
    while (first < all.size() && m_world->bodies[all[first]].gone)
        ++first;
    return first < all.size() ? std::optional(all[first]) : std::nullopt;
}

int Census::covering(std::size_t selector, Vec point, BodyId self, double time, const LevelConfig &config)
{
    const std::span<const std::uint32_t> all = members(selector);
    const std::vector<Body> &bodies = m_world->bodies;
    const Field field = config.field();
    Selection &selection = m_selections[selector];
    if (std::exchange(selection.gridMoves, m_moves) != m_moves)
        selection.membersInGrid = 0;
    if (all.size() - selection.membersInGrid > handful + selection.membersInGrid / 64 &&
        m_budget->spend(2 * std::ssize(all))) {
        m_circles.clear();
        for (const std::uint32_t index : all) {
            const Body &body = bodies[index];
            m_circles.push_back({body.position, config.poseOf(body).radius() + length(body.travel), index});
        }
        selection.grid.sort(m_circles, field);
        selection.membersInGrid = all.size();
    }

    int count = 0;
    const auto tryBody = [&](std::uint32_t index) {
        const Body &body = bodies[index];
        const Vec way = field.offset(body.positionAt(time), point);
        const Hull &hull = config.figureOf(body).hull;
        if (body.id == self || body.gone)
            return;
        bool covers = false;
        field.forEachImage(way, field.repeatedReach(hull.radius() * body.size), [&](Vec shift) {
            covers = covers || hull.contains(Rotation::of(-body.angleAt(time))((way + shift) / body.size), *m_budget);
        });
        count += covers ? 1 : 0;
    };
    if (Grid &grid = selection.grid; selection.membersInGrid > 0) {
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
