#include "engine/playtest/pilot/WallMap.h"

#include "engine/math/Hasher.h"

namespace sw {
namespace {

constexpr double finestCell = 16; ///< Field units.
constexpr double mostCells = 12'000;

/// Bounds the work on a level of very many walls. The rest are left to the pilot's foresight.
constexpr std::size_t mostEdges = 20'000;
constexpr std::size_t mostWells = 16;

/// A pull of more than this share of the ship's thrust is hard to get out of.
constexpr double strongPull = 0.35;

/// The clearance that counts where the pull is that strong. It leaves a way in, for a prize that lies near a sun.
constexpr float roomInAWell = 4;

} // namespace

void WallMap::survey(const Scene &scene, const Motives &motives, const Handling &handling)
{
    const LevelConfig &config = scene.config;
    const Body &ship = scene.ship;
    m_keepsClear = handling.goesEverywhere() && !handling.slides[0].setsSpeed;
    m_obstacles.clear();
    m_wells.clear();
    Hasher hasher;
    hasher.add(config.field().extent, ship.size, m_keepsClear);
    std::size_t edges = 0;
    for (const Body &body : scene.world.bodies) {
        const double pull = config.traitsOf(body)[Property::Strength] * config.traitsOf(ship)[Property::Weight];
        if (pull > 0 && body.isFoe() && m_wells.size() < mostWells) {
            const double thrust = std::max(handling.acceleration(), 1.0);
            m_wells.emplace_back(body.position, 100 * std::sqrt(pull / (strongPull * thrust)));
            hasher.add(body.position, m_wells.back().second);
        }
        if (body.id == ship.id || !motives.isAnObstacle(body) || (edges += config.figureOf(body).points) > mostEdges)
            continue;
        m_obstacles.push_back(
            {body.id, config.figureOf(body).shared_from_this(), config.poseOf(body), body.spin != 0, body.isFoe()});
        hasher.add(body.position, body.size, config.figureOf(body).outline);
    }
    if (std::exchange(m_signature, hasher.value()) != hasher.value())
        draw(scene);
}

bool WallMap::allowSqueezing()
{
    // At this distance from any edge, no two neighbouring cells can be on different sides of a wall.
    const double fromAnEdge = std::max(0.72 * m_side, 0.55 * m_shipRadius);
    const auto leastRoom = static_cast<float>(fromAnEdge - m_shipRadius);
    if (m_clearances.empty() || leastRoom >= m_leastRoom)
        return false;
    m_leastRoom = leastRoom;
    ++m_edition;
    return true;
}

void WallMap::draw(const Scene &scene)
{
    const LevelConfig &config = scene.config;
    const Body &ship = scene.ship;
    ++m_edition;
    m_area = config.field().box();
    const Vec extent = m_area.size();
    m_side = std::max(finestCell, std::sqrt(extent.x * extent.y / mostCells));
    m_columns = static_cast<int>(std::ceil(extent.x / m_side));
    m_rows = static_cast<int>(std::ceil(extent.y / m_side));
    m_shipRadius = scene.radiusOf(ship);
    m_leastRoom = static_cast<float>(std::max({m_side / 2 - 7, 0.72 * m_side - m_shipRadius, 1.0}));
    const Edges edges = config.traitsOf(ship).edges();
    m_clearances.clear();
    if (m_obstacles.empty() && m_wells.empty() && std::ranges::count(edges, Edge::Remove) == 0)
        return;
    m_clearances.assign(static_cast<std::size_t>(m_columns) * m_rows, openSpace);
    for (const auto &[centre, reach] : m_wells)
        lower({centre, centre}, reach);
    for (float &clearance : m_clearances)
        clearance = std::max(clearance, roomInAWell);
    for (const Obstacle &obstacle : m_obstacles) {
        const Pose &pose = obstacle.pose;
        // An obstacle that spins may be anywhere in its circle. A long arm, though, has to be timed rather than
        // avoided.
        if (obstacle.spins) {
            lower({pose.position, pose.position}, m_shipRadius + std::min(pose.radius(), openSpace));
            continue;
        }
        const Transform toField = pose.toField();
        for (const Segment &edge : pose.hull->edges())
            lower(toField(edge), m_shipRadius);
    }
    for (int axis = 0; axis < 2; ++axis) {
        for (const double side : {m_area.min[axis], m_area.max[axis]}) {
            Segment border{m_area.min, m_area.max};
            border.from[axis] = border.to[axis] = side;
            if (edges.towards(axis, side) == Edge::Remove)
                lower(border, 0);
        }
    }
}

void WallMap::lower(const Segment &edge, double radius)
{
    const Box near = edge.box().grown(radius + openSpace);
    const int first = cellOf(near.min);
    const int last = cellOf(near.max);
    for (int row = first / m_columns; row <= last / m_columns; ++row) {
        for (int cell = row * m_columns + first % m_columns; cell <= row * m_columns + last % m_columns; ++cell)
            m_clearances[cell] =
                std::min(m_clearances[cell], static_cast<float>(edge.distanceTo(centreOf(cell)) - radius));
    }
}

int WallMap::cellOf(Vec point) const
{
    const Vec place = (m_area.nearestTo(point) - m_area.min) / m_side;
    return std::min(static_cast<int>(place.y), m_rows - 1) * m_columns +
           std::min(static_cast<int>(place.x), m_columns - 1);
}

Vec WallMap::centreOf(int cell) const
{
    const int row = cell / m_columns;
    return m_area.min + (Vec(cell % m_columns, row) + 0.5) * m_side;
}

double WallMap::clearanceAt(Vec point) const
{
    return m_clearances.empty() ? openSpace : m_clearances[cellOf(point)];
}

bool WallMap::isRoomy(const Segment &line, double room) const
{
    const int steps =
        m_clearances.empty() ? -1 : std::min(static_cast<int>(length(line.span()) / m_side) + 1, m_columns + m_rows);
    for (int step = 1; step <= steps; ++step) {
        if (clearanceAt(line.at(static_cast<double>(step) / steps)) < room)
            return false;
    }
    return true;
}

bool WallMap::isInSight(const Segment &line, BodyId target) const
{
    return std::ranges::none_of(m_obstacles, [&](const Obstacle &obstacle) {
        const Pose &pose = obstacle.pose;
        if (!obstacle.stopsBullets || obstacle.spins || obstacle.id == target ||
            line.distanceTo(pose.position) > pose.radius())
            return false;
        const Segment local = pose.toField().inverse()(line);
        const double margin = 4 / pose.size;
        return pose.hull->anyEdgeNear(local.box().grown(margin),
                                      [&](const Hull::Edge &edge) { return touch(local, edge, margin); });
    });
}

} // namespace sw
