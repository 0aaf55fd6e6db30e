#include "editor/levels/Placing.h"

#include "editor/document/Edits.h"
#include "engine/arcade/Placement.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/math/Random.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

// In field units.
constexpr double gap = 40;
constexpr double gapToAShip = 130;
constexpr double foeToAShip = 330;
constexpr double copyOffset = 40;

constexpr int tries = 300;

struct Obstacle {
    Pose pose;
    bool isAShip = false;
};

/// Of the spots with enough room, the nearest to `wish`; failing that, the roomiest.
Vec clearSpot(const std::vector<Obstacle> &obstacles, double radius, bool isAFoe, const Box &area, Vec wish)
{
    Random random;
    std::pair<double, double> best(-infinity, 0);
    Vec chosen = area.centre();
    const Vec half = glm::max(area.size() * 0.45 - radius, 0.0);
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double x = random.within(half.x);
        const Vec anywhere = area.centre() + Vec(x, random.within(half.y));
        const Vec spot = roundTo(attempt == 0 && area.grown(-radius).contains(wish) ? wish : anywhere, Vec(10));
        double spare = 0;
        for (const auto &[pose, isAShip] : obstacles) {
            const double margin = isAShip ? (isAFoe ? foeToAShip : gapToAShip) : gap;
            if (!pose.hull->isEmpty() && length(spot - pose.position) - pose.radius() - radius - margin < spare)
                spare = std::min(spare, length(nearestPointOf(pose, spot) - spot) - radius - margin);
        }
        if (const std::pair score(spare, -length(spot - wish)); score > best) {
            best = score;
            chosen = spot;
        }
    }
    return chosen;
}

void append(Project &project, LevelId level, const PlacedBody &body, Selection &added)
{
    if (body.kind == Kind::Ship && hasAllShips(project, level))
        return;
    added.insert(project.findLevel(level)->bodies.size());
    editLevel(project, level).bodies.push_back(body);
}

} // namespace

bool hasAllShips(const Project &project, LevelId level)
{
    const SettingKey players = "game.players";
    const Level &stated = *project.findLevel(level);
    return static_cast<double>(std::ranges::count(stated.bodies, Kind::Ship, &PlacedBody::kind)) >=
           stated.overrides.values[players.index].value_or(project.settings.number(players));
}

LevelId ensureLevel(Project &project, LevelId level)
{
    if (project.levels.empty())
        project.levels.emplace_back(
            Level{.id = project.unusedLevelId(), .name = Text::tr("Level %1").arg(1).toStdString()});
    return project.findLevel(level) ? level : project.firstLevel();
}

Selection placeClear(Project &project, LevelId level, std::vector<PlacedBody> bodies, const Box &area,
                     const GameConfig &earlier)
{
    const GameConfig gameConfig(std::make_shared<const Project>(project), &earlier);
    const LevelConfig &config = gameConfig.forLevel(level);
    std::vector<Obstacle> obstacles;
    const auto avoid = [&](const PlacedBody &body) {
        obstacles.push_back({config.poseOf(bodyFrom(body, obstacles.size(), config)), body.kind == Kind::Ship});
    };
    std::ranges::for_each(config.level().bodies, avoid);
    const auto placedShip = std::ranges::find(config.level().bodies, Kind::Ship, &PlacedBody::kind);
    const PlacedBody ship = placedShip == config.level().bodies.end() ? PlacedBody{Kind::Ship} : *placedShip;
    if (placedShip == config.level().bodies.end())
        avoid(ship); // The one that the game adds.

    const Box visible = area.intersected(config.field().box());
    Selection added;
    for (PlacedBody &body : bodies) {
        const Body live = bodyFrom(body, obstacles.size(), config);
        const double radius = config.reachOf(live);
        // Straight ahead of the ship, where thrust alone gets to it.
        const Vec ahead = ship.position + direction(ship.angle) * (gapToAShip + radius + gap);
        body.position = clearSpot(obstacles, radius, live.side >= Side::Enemy,
                                  visible.isEmpty() ? config.field().box() : visible, ahead);
        avoid(body);
        append(project, level, body, added);
    }
    return added;
}

Selection placeAside(Project &project, LevelId level, const std::vector<PlacedBody> &bodies)
{
    const bool takesShips = !hasAllShips(project, level);
    const auto cellOf = [](Vec point) { return std::pair(std::lround(point.x / 10), std::lround(point.y / 10)); };
    std::set<std::pair<long, long>> taken;
    for (const PlacedBody &body : project.findLevel(level)->bodies)
        taken.insert(cellOf(body.position));
    // Towards the middle, so that the copy of a body in a corner stays on the field.
    const Vec first = bodies.empty() ? Vec(0, 0) : bodies.front().position;
    const Vec step(first.x > 0 ? -copyOffset : copyOffset, first.y > 0 ? -copyOffset : copyOffset);
    Vec offset(0, 0);
    const auto liesOnAnother = [&](const PlacedBody &body) {
        return (takesShips || body.kind != Kind::Ship) && taken.contains(cellOf(body.position + offset));
    };
    for (int attempt = 0; attempt < tries && std::ranges::any_of(bodies, liesOnAnother); ++attempt)
        offset += step;
    Selection added;
    for (PlacedBody body : bodies) {
        body.position = Box{Vec(-limits::position), Vec(limits::position)}.nearestTo(movedBy(body.position, offset));
        append(project, level, body, added);
    }
    return added;
}

} // namespace sw
