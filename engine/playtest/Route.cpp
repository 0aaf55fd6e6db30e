#include "engine/playtest/Route.h"

namespace sw {
namespace {

constexpr int cellsASide = 28;
constexpr int cellCount = cellsASide * cellsASide;
constexpr int cellsAhead = 4;

/// The field as a coarse map. Routes stay on it, and take no portal.
struct Map {
    Vec extent;

    Vec centreOf(int cell) const
    {
        return (Vec(cell % cellsASide, std::floor(cell / double{cellsASide})) + 0.5) * extent / double{cellsASide} -
               extent / 2.0;
    }

    int cellAt(Vec point) const
    {
        const Vec place = (point / extent + 0.5) * double{cellsASide};
        const auto index = [](double value) { return static_cast<int>(std::clamp(value, 0.0, cellsASide - 1.0)); };
        return index(place.y) * cellsASide + index(place.x);
    }
};

bool standsStill(const Body &body)
{
    return body.has(Property::Solid) && body.isScenery() && body.spin == 0;
}

} // namespace

Vec waypointTowards(Vec goal, const Body &ship, const World &world, const LevelConfig &config)
{
    if (std::ranges::none_of(world.bodies, standsStill))
        return goal;
    const Map map{config.field().extent};
    const double room = config.reachOf(ship) + std::max(map.extent.x, map.extent.y) / cellsASide / 2;
    Budget budget;
    const auto isBlocked = [&](Vec point) {
        return !budget.spend(std::ssize(world.bodies)) || std::ranges::any_of(world.bodies, [&](const Body &body) {
            const Pose wall = config.poseOf(body);
            return standsStill(body) && !wall.hull->isEmpty() && length(point - wall.position) < wall.radius() + room &&
                   (!budget.spend(std::ssize(wall.hull->edges())) ||
                    length(nearestPointOf(wall, point) - point) < room);
        });
    };

    // A flood from the goal. Each cell that it reaches remembers the neighbour that it came from.
    std::array<int, cellCount> towardsGoal{};
    towardsGoal.fill(-1);
    std::array<int, cellCount> queue{map.cellAt(goal)};
    towardsGoal[queue[0]] = queue[0];
    const int start = map.cellAt(ship.position);
    for (int next = 0, end = 1; next < end && towardsGoal[start] < 0; ++next) {
        const int cell = queue[next];
        for (const int neighbour : {cell - cellsASide, cell + cellsASide, cell - 1, cell + 1}) {
            const bool onMap =
                neighbour >= 0 && neighbour < cellCount && std::abs(neighbour % cellsASide - cell % cellsASide) <= 1;
            if (!onMap || towardsGoal[neighbour] >= 0)
                continue;
            towardsGoal[neighbour] = cell;
            if (!isBlocked(map.centreOf(neighbour)))
                queue[end++] = neighbour;
        }
    }
    if (towardsGoal[start] < 0)
        return goal;
    int waypoint = start;
    for (int i = 0; i < cellsAhead; ++i)
        waypoint = towardsGoal[waypoint];
    return map.centreOf(waypoint);
}

bool crossesAWall(const Segment &line, const World &world, const LevelConfig &config)
{
    Budget budget(Budget::usual / 10);
    return std::ranges::any_of(world.bodies, [&](const Body &body) {
        if (!standsStill(body) || !budget.spend(10))
            return false;
        const Pose wall = config.poseOf(body);
        const Segment local = wall.toField().inverse()(line);
        return wall.hull->anyEdgeNear(local.box(), budget,
                                      [&local](const Segment &edge) { return touch(local, edge, 0); });
    });
}

} // namespace sw
