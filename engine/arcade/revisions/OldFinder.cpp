#include "engine/arcade/revisions/OldFinder.h"

namespace sw::old {
namespace {

/// A body that rules have bounced this often in a tick is wedged, and stays where it is.
constexpr int mostRebounds = 8;

} // namespace

Finder::Finder(World &world, const LevelConfig &config, CollisionQueue &queue)
    : m_world(world), m_config(config), m_queue(queue)
{
    const bool bouncing = config.flag("collision.rockBounce");
    queue.start(world, config, 0, [&](const Body &body) {
        const std::size_t kind = config.kinds().indexOf(body.kind);
        const bool isScenery = isRock(body) && body.has(Property::Fixed) && bouncing;
        const std::uint8_t group = isScenery ? std::uint8_t{SceneryGroup} : m_groups.ofKinds[kind];
        const bool meetsAny = m_groups.meetings[group] != 0 && (m_groups.isInATouch[kind] || !isSafe(body, world));
        return meetsAny ? std::optional(group) : std::nullopt;
    });
    queue.fillGrid(~Grid::Groups{});

    Grid &grid = queue.grid;
    grid.budget = collisionBudget(world);
    grid.addPairsOfGroups(m_groups.meetings);
    m_gridWasOverloaded = grid.budget.isSpent();
    // Rocks that rules look at have been paired already.
    if (bouncing && (m_groups.meetings[RocksGroup] & Grid::only(RocksGroup)) == 0) {
        grid.budget = collisionBudget(world);
        grid.addPairsWithin(RocksGroup, mostBouncePartners);
    }
    for (const Grid::Pair &pair : grid.pairs)
        test(pair, queue.firstMotion(pair.first), queue.firstMotion(pair.second));
}

/// The two moves cover the tick from now on.
void Finder::test(Grid::Pair pair, const Motion &a, const Motion &b)
{
    const Body &first = m_world.bodies[pair.first];
    const Body &second = m_world.bodies[pair.second];
    const bool bounces = couldBounce(first, second, m_config);
    if (bounces ? m_bounces.budget.isSpent()
                : !couldHit(first, second, isVersus(m_world, m_config)) && !canTouch(first, second, m_config))
        return;
    // A bounce needs the direction of the surface, which pixels do not give.
    const auto method = m_config.choice<Method>("collision.method");
    m_queue.add(pair, sweep(a, b, m_config.field(), bounces && method == Method::Pixel ? Method::Exact : method,
                            bounces ? m_bounces : m_hits));
}

std::optional<Collision> Finder::next()
{
    const std::optional<Collision> collision = m_queue.next([this](std::span<const std::uint32_t> bodies) {
        for (const std::uint32_t index : bodies)
            searchAgain(index);
    });
    if (!collision)
        m_queue.straightenPaths(m_world);
    return collision;
}

void Finder::deflect(std::uint32_t rock, std::uint32_t other, const Pose &pose, bool stopped)
{
    Body &body = m_world.bodies[rock];
    const double now = m_queue.now();
    if (body.has(Property::Fixed) || 1 - now < leastTimeLeft)
        return;
    // From now until the tick's end, `positionAt` and `angleAt` follow the new path.
    if (now > 0) {
        body.travel = (body.position - pose.position) / (1 - now);
        body.turn = turnBetween(pose.angle, body.angle) / (1 - now);
    }
    m_deflections[rock].last = other;
    m_deflections[rock].stopped = stopped;
    m_queue.deflect(rock);
}

bool Finder::rebound(std::uint32_t body)
{
    m_deflections[body].last = nobody;
    if (++m_deflections[body].rebounds > mostRebounds || 1 - m_queue.now() < leastTimeLeft) {
        forget(body);
        return false;
    }
    m_queue.deflect(body);
    return true;
}

void Finder::searchAgain(std::uint32_t index)
{
    const Body &body = m_world.bodies[index];
    const Deflection &deflection = m_deflections[index];
    if (body.gone || deflection.rebounds > mostRebounds)
        return;
    const auto restOfMove = [this](std::uint32_t of) {
        return motionOf(m_world.bodies[of], m_config).from(m_queue.now());
    };
    const Motion move = restOfMove(index);
    const std::uint8_t group = m_groups.ofKinds[m_config.kinds().indexOf(body.kind)];
    const Grid::Groups looseRocks = isRock(body) ? Grid::only(RocksGroup) : 0;
    Grid &grid = m_queue.grid;
    grid.pairs.clear();
    grid.addPairsWith({move.at(0.5).position, move.start.radius() + length(move.travel) / 2, index},
                      m_groups.meetings[group] & ~looseRocks);
    for (const Grid::Pair &pair : grid.pairs) {
        // A rock that a wall has stopped meets no more walls, so every tick's bounces come to an end.
        const std::uint32_t other = pair.first == index ? pair.second : pair.first;
        const Body &partner = m_world.bodies[other];
        if (other != index && !partner.gone && other != deflection.last && !(isRock(partner) && deflection.stopped))
            test(pair, restOfMove(pair.first), restOfMove(pair.second));
    }
}

bool Finder::wasOverloaded() const
{
    return m_gridWasOverloaded || m_queue.grid.budget.isSpent() || m_hits.budget.isSpent() ||
           m_bounces.budget.isSpent();
}

} // namespace sw::old
