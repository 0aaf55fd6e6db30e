#include "engine/arcade/contacts/ContactFinder.h"

#include "engine/arcade/contacts/Pairs.h"

namespace sw {
namespace {

Circle circleAround(const Motion &move, std::uint32_t index)
{
    return {move.at(0.5).position, move.start.radius() + length(move.travel) / 2 + solidSkin, index};
}

} // namespace

ContactFinder::ContactFinder(World &world, const LevelConfig &config, Memory &memory)
    : m_world(world), m_config(config), m_memory(memory), m_versus(isVersus(world, config))
{
    memory.hasStrayed.clear();
    memory.strays.clear();
    memory.solidStrays.clear();
    memory.groups.clear(config, m_versus);
    const Body *noted = nullptr;
    std::uint8_t group = 0;
    m_queue.start(world, config, solidSkin, [&](const Body &body) {
        // Most bodies are like the one before, and add nothing to what is known of their group.
        if (!noted || body.kind != noted->kind || body.active != noted->active || body.side != noted->side) {
            noted = &body;
            group = config.kindOf(body).group;
            memory.groups.note(body, group);
        }
        return std::optional(group);
    });
    memory.groups.findMeetings();
    m_queue.fillGrid(memory.groups.needed());
    findPairs();
    testFirstMoves();
    m_queue.grid.budget = collisionBudget(world);
}

void ContactFinder::findPairs()
{
    for (const Groups::Reason reason : {Groups::Walls, Groups::Hits, Groups::Solids, Groups::Rocks}) {
        if (m_memory.groups.meetings(reason).empty())
            continue;
        const bool isACrowd = reason == Groups::Solids || reason == Groups::Rocks;
        m_queue.grid.budget = collisionBudget(m_world);
        m_queue.grid.addPairsOfGroups(m_memory.groups.meetings(reason), isACrowd ? mostBouncePartners : SIZE_MAX);
        m_gridWasOverloaded = m_gridWasOverloaded || m_queue.grid.budget.isSpent();
    }
}

void ContactFinder::testFirstMoves()
{
    // Neighbours on the field lie far apart in memory, so the bodies of a later pair are fetched ahead of time.
    constexpr std::size_t lead = 4;
    const std::vector<Grid::Pair> &pairs = m_queue.grid.pairs;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i + lead < pairs.size()) {
            for (const std::uint32_t body : {pairs[i + lead].first, pairs[i + lead].second}) {
                m_world.bodies[body].prefetch();
                __builtin_prefetch(&m_queue.firstMotion(body));
                __builtin_prefetch(&m_queue.firstMotion(body).turn);
            }
        }
        test(pairs[i], m_queue.firstMotion(pairs[i].first), m_queue.firstMotion(pairs[i].second));
    }
}

/// A cheap test that two bodies cannot meet. It works only for outlines, and only in a field without portals.
bool ContactFinder::surelyMiss(const Motion &a, const Motion &b, Method method)
{
    constexpr double gap = 4; // In field units. Well above what the buffer's pixels add to two outlines.
    return method != Method::Circle && m_field.wrap == Wrap::Classic && !a.start.hull->isEmpty() &&
           !b.start.hull->isEmpty() &&
           (staysInTheOpen(a, b, gap, m_hits.budget) || staysInTheOpen(b, a, gap, m_hits.budget)) &&
           !m_hits.budget.isSpent();
}

/// The two moves cover the tick from now on.
void ContactFinder::test(Grid::Pair pair, const Motion &a, const Motion &b)
{
    const Body &first = m_world.bodies[pair.first];
    const Body &second = m_world.bodies[pair.second];
    const auto method = m_config.choice<Method>("collision.method");
    const Yielding byRules{{mayBounceOff(first, second, m_config), mayBounceOff(second, first, m_config)}};
    const Yielding yields = yieldingOf(first, second, m_config) | byRules;
    if (!yields.any()) {
        const bool mayHit = canHit(first, second, m_versus) && !isSafe(first, m_world) && !isSafe(second, m_world);
        if ((mayHit || canTouch(first, second, m_config)) && !surelyMiss(a, b, method))
            m_queue.add(pair, sweep(a, b, m_field, method, m_hits));
        return;
    }

    // An overlap is resolved once, as the tick begins. Later searches only keep it from getting deeper.
    const bool isEmerging = isEmergingFrom(first, second, m_world) || isEmergingFrom(second, first, m_world);
    const SolidSweep solid{m_queue.isFirstSearch() || isEmerging ? OnOverlap::Report : OnOverlap::Hold,
                           method == Method::Circle && !(first.active | second.active).has(Property::Solid)};
    if (!yields.both()) {
        m_queue.add(pair, sweep(a, b, m_field, solid, yields[0] ? 0 : 1, m_walls));
    } else if (!m_bounces.budget.isSpent()) {
        const std::optional<Collision> collision =
            sweep(a, b, m_field, solid, a.start.radius() <= b.start.radius() ? 0 : 1, m_bounces);
        m_queue.add(pair, m_bounces.budget.isSpent() ? std::nullopt : collision);
    }
}

std::optional<Collision> ContactFinder::next()
{
    const std::optional<Collision> collision =
        m_queue.next([this](std::span<const std::uint32_t> bodies) { searchAgain(bodies); });
    if (!collision)
        m_queue.straightenPaths(m_world);
    return collision;
}

Motion ContactFinder::restOfMove(std::uint32_t body) const
{
    return motionOf(m_world.bodies[body], m_config).from(m_queue.now());
}

void ContactFinder::deflect(std::uint32_t body)
{
    if (!m_queue.deflect(body))
        return;
    // The path so far lies within the body's circle, unless the body is already marked as a stray. So only the end of
    // the new path needs testing.
    const Motion &first = m_queue.firstMotion(body);
    if (length(m_world.bodies[body].position - first.at(0.5).position) <= (length(first.travel) + solidSkin) / 2)
        return;
    m_memory.hasStrayed.resize(m_world.bodies.size());
    if (m_memory.hasStrayed[body])
        return;
    m_memory.hasStrayed[body] = true;
    m_memory.strays.push_back(body);
    if (m_world.bodies[body].has(Property::Solid))
        m_memory.solidStrays.push_back(body);
}

/// Finds the pairs along a body's new path. A rock's new path is not swept against other rocks. If it meets one, they
/// bounce in the next tick.
void ContactFinder::addPairsWith(std::uint32_t body)
{
    Grid &grid = m_queue.grid;
    const Circle circle = circleAround(restOfMove(body), body);
    const std::uint8_t group = m_config.kindOf(m_world.bodies[body]).group;
    grid.addPairsWith(circle, m_memory.groups.partnersOf(group));

    const bool isSolid = m_world.bodies[body].has(Property::Solid);
    const std::vector<std::uint32_t> &strays = isSolid ? m_memory.strays : m_memory.solidStrays;
    if (!grid.budget.spend(2 * std::ssize(strays)))
        return;
    for (const std::uint32_t stray : strays) {
        const Circle other = circleAround(restOfMove(stray), stray);
        if (length(m_field.offset(circle.centre, other.centre)) <= circle.radius + other.radius)
            grid.pairs.emplace_back(std::minmax(body, stray));
    }
}

void ContactFinder::searchAgain(std::span<const std::uint32_t> bodies)
{
    std::vector<Grid::Pair> &pairs = m_queue.grid.pairs;
    pairs.clear();
    for (const std::uint32_t index : bodies) {
        Body &body = m_world.bodies[index];
        if (!body.gone)
            addPairsWith(index);
        // Stop the body here, because a path that could not be searched might lead through a wall.
        if (m_queue.grid.budget.isSpent())
            body.follow({restOfMove(index).start}, m_queue.now());
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    for (const auto &[a, b] : pairs) {
        if (a != b && !m_world.bodies[a].gone && !m_world.bodies[b].gone)
            test({a, b}, restOfMove(a), restOfMove(b));
    }
}

bool ContactFinder::wasOverloaded() const
{
    return m_gridWasOverloaded || m_queue.grid.budget.isSpent() || m_hits.budget.isSpent() ||
           m_walls.budget.isSpent() || m_bounces.budget.isSpent();
}

} // namespace sw
