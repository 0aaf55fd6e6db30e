#include "engine/arcade/CollisionFinder.h"

#include "engine/arcade/Pairs.h"
#include "engine/arcade/Placement.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace sw {
namespace {

/// A rock bounces off at most this many later ones of like size. Only a heap of overlapping rocks has more.
constexpr std::size_t mostBouncePartners = 48;

/// A body that rules have bounced this often in a tick is wedged, and stays where it is.
constexpr int mostRebounds = 8;

constexpr std::size_t mostSummaryLines = 500;

/// A bounce with less of the tick than this to go leaves no path worth sweeping.
constexpr double leastTimeLeft = 1e-9;

bool isLater(const Collision &x, const Collision &y)
{
    return std::tuple(x.contact.time, x.a, x.b, x.search) > std::tuple(y.contact.time, y.a, y.b, y.search);
}

Motion motionOf(const Body &body, const LevelConfig &config)
{
    return {{&config.figureOf(body).hull, body.positionAt(0), body.size, body.angleAt(0)}, body.travel, body.turn};
}

} // namespace

Event eventOf(EventType type, const Collision &collision, const World &world)
{
    const auto inPose = [](Body body, const Pose &pose) {
        body.position = pose.position;
        body.angle = pose.angle;
        return body;
    };
    return {.type = type,
            .body = inPose(world.bodies[collision.a], collision.poses[0]),
            .other = inPose(world.bodies[collision.b], collision.poses[1]),
            .contact = collision.contact};
}

std::optional<Collision> sweep(const Motion &a, const Motion &b, const Field &field, Method method, NarrowPhase &tests)
{
    const Vec travel = b.travel - a.travel;
    const Vec midway = b.start.position - a.start.position + travel / 2.0;
    const Vec reach =
        field.repeatedReach(a.start.radius() + b.start.radius() + touchTolerance) + glm::abs(travel) / 2.0;
    std::optional<Collision> first;
    const auto tryImage = [&](Vec shift) {
        if (first && first->contact.time == 0)
            return;
        Motion image = b;
        image.start.position += shift;
        const std::optional<Contact> contact = tests.firstContact(a, image, method);
        if (contact && (!first || contact->time < first->contact.time))
            first = {.shift = shift, .contact = *contact, .poses = {a.at(contact->time), image.at(contact->time)}};
    };
    // In a tiny portal field, a fast body passes thousands of copies of another.
    if (field.wrap == Wrap::Classic ||
        tests.budget.spend(static_cast<std::int64_t>(12 * (reach.x / field.extent.x) * (reach.y / field.extent.y))))
        field.forEachImage(midway, reach, tryImage);
    else
        tryImage(field.offset({0, 0}, midway) - midway);
    return first;
}

void CollisionFinder::search(const World &world, const LevelConfig &config)
{
    const bool bouncing = config.flag("collision.rockBounce");
    m_meetings = config.kinds().meetings(isVersus(world, config));
    // Filling them in place is quicker than appending.
    m_motions.resize(world.bodies.size());
    m_circles.resize(world.bodies.size());
    std::uint32_t index = 0;
    auto circle = m_circles.begin();
    for (const Body &body : world.bodies) {
        const double radius = (m_motions[index] = motionOf(body, config)).start.radius();
        const KindRow &row = config.kindOf(body);
        const std::uint8_t group =
            body.isRock() && body.traits.fixed && bouncing ? std::uint8_t{SceneryGroup} : row.group;
        if (!body.gone && m_meetings[group] != 0 && (row.isInATouch || !isSafe(body, world)))
            *circle++ = {body.positionAt(0.5), radius + length(body.travel) / 2, index, group};
        ++index;
    }
    m_circles.erase(circle, m_circles.end());

    m_field = config.field();
    m_grid.sort(m_circles, m_field);
    m_grid.budget = m_hits.budget = m_bounces.budget = collisionBudget(world);
    m_grid.addPairsOfGroups(m_meetings);
    m_gridWasOverloaded = m_grid.budget.isSpent();
    // Rocks that rules look at have been paired already.
    if (bouncing && (m_meetings[RocksGroup] >> RocksGroup & 1) == 0) {
        m_grid.budget = collisionBudget(world);
        m_grid.addPairsWithin(RocksGroup, mostBouncePartners);
    }

    m_queue.clear();
    m_tested.clear();
    m_deflections.clear();
    m_deflected.clear();
    m_now = 0;
    m_search = 0;
    m_swept = 0;
    for (const Grid::Pair &pair : m_grid.pairs)
        test(pair, m_motions[pair.first], m_motions[pair.second], world, config);
}

/// The two moves cover the tick from `m_now` on.
void CollisionFinder::test(Grid::Pair pair, const Motion &a, const Motion &b, const World &world,
                           const LevelConfig &config)
{
    const Body &first = world.bodies[pair.first];
    const Body &second = world.bodies[pair.second];
    const bool bounces = canBounce(first, second, config);
    if (bounces ? m_bounces.budget.isSpent()
                : !canHit(first, second, isVersus(world, config)) && !canTouch(first, second, config))
        return;
    if (m_search == 0)
        m_tested.push_back(pair);

    // A bounce needs the direction of the surface, which pixels do not give.
    const auto method = config.choice<Method>("collision.method");
    std::optional<Collision> collision =
        sweep(a, b, m_field, bounces && method == Method::Pixel ? Method::Exact : method, bounces ? m_bounces : m_hits);
    if (!collision)
        return;
    std::tie(collision->a, collision->b) = pair;
    collision->search = m_search;
    collision->contact.time = m_now + collision->contact.time * (1 - m_now);
    m_queue.push_back(*collision);
    std::ranges::push_heap(m_queue, isLater);
}

std::optional<Collision> CollisionFinder::next(World &world, const LevelConfig &config)
{
    const auto isCurrent = [this](const Collision &collision) {
        return m_deflections.empty() ||
               collision.search >= std::max(m_deflections[collision.a].search, m_deflections[collision.b].search);
    };
    while (true) {
        // Collisions at one moment all count, as when a ball strikes two others.
        if (m_swept < m_deflected.size() && (m_queue.empty() || m_queue.front().contact.time > m_now))
            searchAgain(world, config);
        if (m_queue.empty())
            break;
        std::ranges::pop_heap(m_queue, isLater);
        const Collision collision = m_queue.back();
        m_queue.pop_back();
        if (isCurrent(collision)) {
            m_now = collision.contact.time;
            return collision;
        }
    }
    // A body is drawn along one straight move, from where it began the tick.
    for (const std::uint32_t index : m_deflected) {
        Body &body = world.bodies[index];
        body.travel = body.position - m_motions[index].start.position;
        body.turn = turnBetween(m_motions[index].start.angle, body.angle);
    }
    return {};
}

void CollisionFinder::deflect(World &world, std::uint32_t rock, std::uint32_t other, const Pose &pose, bool stopped)
{
    Body &body = world.bodies[rock];
    if (body.traits.fixed || 1 - m_now < leastTimeLeft)
        return;
    // From now until the tick's end, `positionAt` and `angleAt` follow the new path.
    if (m_now > 0) {
        body.travel = (body.position - pose.position) / (1 - m_now);
        body.turn = turnBetween(pose.angle, body.angle) / (1 - m_now);
    }
    m_deflections.resize(m_motions.size());
    m_deflections[rock].last = other;
    m_deflections[rock].stopped = stopped;
    m_deflected.push_back(rock);
}

bool CollisionFinder::rebound(std::uint32_t body)
{
    m_deflections.resize(m_motions.size());
    m_deflections[body].last = nobody;
    if (++m_deflections[body].rebounds > mostRebounds || 1 - m_now < leastTimeLeft) {
        forget(body);
        return false;
    }
    m_deflected.push_back(body);
    return true;
}

void CollisionFinder::forget(std::uint32_t body)
{
    m_deflections.resize(m_motions.size());
    m_deflections[body].search = m_search + 1;
}

void CollisionFinder::searchAgain(const World &world, const LevelConfig &config)
{
    ++m_search;
    const auto restOfMove = [&](std::uint32_t index) { return motionOf(world.bodies[index], config).from(m_now); };
    for (; m_swept < m_deflected.size(); ++m_swept) {
        const std::uint32_t index = m_deflected[m_swept];
        const Body &body = world.bodies[index];
        Deflection &deflection = m_deflections[index];
        if (std::exchange(deflection.search, m_search) == m_search || body.gone || deflection.rebounds > mostRebounds)
            continue;
        const Motion move = restOfMove(index);
        const std::uint8_t group = config.kindOf(body).group;
        const Grid::Groups looseRocks = body.isRock() ? Grid::Groups{1} << RocksGroup : 0;
        m_grid.pairs.clear();
        m_grid.addPairsWith({move.at(0.5).position, move.start.radius() + length(move.travel) / 2, index},
                            m_meetings[group] & ~looseRocks);
        for (const Grid::Pair &pair : m_grid.pairs) {
            // A rock that a wall has stopped meets no more walls, so every tick's bounces come to an end.
            const std::uint32_t other = pair.first == index ? pair.second : pair.first;
            const Body &partner = world.bodies[other];
            if (other != index && !partner.gone && other != deflection.last &&
                !(partner.isRock() && deflection.stopped))
                test(pair, restOfMove(pair.first), restOfMove(pair.second), world, config);
        }
    }
}

CollisionFinder::Summary CollisionFinder::summary() const
{
    Summary summary{static_cast<int>(m_motions.size()), static_cast<int>(m_tested.size()), {}, m_grid.cellSize()};
    for (const auto &[a, b] : std::span(m_tested).first(std::min(m_tested.size(), mostSummaryLines))) {
        const Vec from = m_motions[a].at(1).position;
        summary.lines.push_back({from, from + m_field.offset(from, m_motions[b].at(1).position)});
    }
    return summary;
}

bool CollisionFinder::wasOverloaded() const
{
    return m_gridWasOverloaded || m_grid.budget.isSpent() || m_hits.budget.isSpent() || m_bounces.budget.isSpent();
}

std::optional<std::vector<Grid::Pair>> CollisionFinder::atStart(const LevelConfig &config, Budget budget)
{
    std::vector<Pose> poses;
    m_circles.clear();
    for (const PlacedBody &placed : config.level().bodies) {
        const auto index = static_cast<std::uint32_t>(poses.size());
        poses.push_back(config.poseOf(bodyFrom(placed, index, config)));
        m_circles.push_back({placed.position, poses.back().radius(), index});
    }

    const Field field = config.field();
    const auto method = config.choice<Method>("collision.method");
    std::vector<Grid::Pair> overlaps;
    m_grid.sort(m_circles, field);
    m_grid.budget = budget;
    m_grid.addPairsWithin(0, SIZE_MAX);
    NarrowPhase tests(m_grid.budget);
    for (const Grid::Pair &pair : m_grid.pairs) {
        if (tests.budget.isSpent())
            break;
        const Pose &a = poses[pair.first];
        const Pose &b = poses[pair.second];
        bool touches = false;
        field.forEachImage(
            b.position - a.position, field.repeatedReach(a.radius() + b.radius() + touchTolerance), [&](Vec shift) {
                touches = touches || tests.touching(a, {b.hull, b.position + shift, b.size, b.angle}, method);
            });
        if (touches)
            overlaps.push_back(pair);
    }
    std::ranges::sort(overlaps);
    return tests.budget.isSpent() ? std::nullopt : std::optional(overlaps);
}

} // namespace sw
