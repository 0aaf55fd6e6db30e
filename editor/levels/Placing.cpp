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

/// The spot nearest to `wish` that has enough room. If none has enough, the spot with the most room.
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
    const std::optional<std::size_t> replaced = shipReplacedBy(body, project, level);
    if (!replaced) {
        added.insert(project.findLevel(level)->bodies.size());
        editLevel(project, level).bodies.push_back(body);
    } else if (project.findLevel(level)->bodies[*replaced].kind != body.kind) {
        added.insert(*replaced);
        editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &bodies) {
            const Vec position = bodies[*replaced].position;
            bodies[*replaced] = body;
            bodies[*replaced].position = position;
        });
    }
}

/// Tells which placed bodies a player can fly.
class Controls
{
public:
    Controls(const Project &project, LevelId level) : m_project(project), m_level(level) {}

    bool operator()(const PlacedBody &body)
    {
        const auto [entry, isNew] = m_kinds.try_emplace(body.kind);
        if (isNew)
            entry->second =
                m_project.propertiesOf(body.kind, m_level).choice<Control>(Property::Control) != Control::None;
        return body.isControlled(entry->second);
    }

private:
    const Project &m_project;
    LevelId m_level;
    std::map<Kind, bool> m_kinds;
};

} // namespace

std::vector<std::size_t> placedShipsOf(const Project &project, LevelId level)
{
    Controls isControlled(project, level);
    std::vector<std::size_t> ships;
    for (std::size_t index = 0; const PlacedBody &body : project.findLevel(level)->bodies) {
        if (isControlled(body))
            ships.push_back(index);
        ++index;
    }
    return ships;
}

Kind flownKindIn(const Project &project, LevelId level)
{
    const std::vector<std::size_t> ships = placedShipsOf(project, level);
    return ships.empty() ? usualKind::player : project.findLevel(level)->bodies[ships.front()].kind;
}

std::optional<std::size_t> shipReplacedBy(const PlacedBody &body, const Project &project, LevelId level)
{
    if (!Controls(project, level)(body))
        return {};
    const std::vector<std::size_t> ships = placedShipsOf(project, level);
    if (std::ssize(ships) < project.settingsIn(level).integer("game.players"))
        return {};
    const bool isARival = ships.size() < limits::players && flownKindIn(project, level) == body.kind &&
                          project.propertiesOf(body.kind, level).choice<Control>(Property::Control) == Control::Rules;
    return isARival ? std::nullopt : std::optional(ships.back());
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
        const Body live = bodyFrom(body, obstacles.size(), config);
        obstacles.push_back({config.poseOf(live), live.has(Property::Control)});
    };
    std::ranges::for_each(config.level().bodies, avoid);
    const PlacedBody *placedShip = config.firstControlled();
    const PlacedBody ship = placedShip ? *placedShip : PlacedBody{usualKind::player};
    if (!placedShip)
        avoid(ship); // Avoid the ship that the game will add.

    const Box visible = area.intersected(config.field().box());
    Selection added;
    for (PlacedBody &body : bodies) {
        const Body live = bodyFrom(body, obstacles.size(), config);
        const double radius = config.reachOf(live);
        // Prefer a spot straight ahead of the ship, which the player can reach by thrust alone.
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
    const auto cellOf = [](Vec point) { return std::pair(std::lround(point.x / 10), std::lround(point.y / 10)); };
    std::set<std::pair<long, long>> taken;
    for (const PlacedBody &body : project.findLevel(level)->bodies)
        taken.insert(cellOf(body.position));
    // Step towards the middle, so that the copy of a body in a corner stays on the field.
    const Vec first = bodies.empty() ? Vec(0, 0) : bodies.front().position;
    const Vec step(first.x > 0 ? -copyOffset : copyOffset, first.y > 0 ? -copyOffset : copyOffset);
    Vec offset(0, 0);
    const auto liesOnAnother = [&](const PlacedBody &body) {
        return taken.contains(cellOf(body.position + offset)) && !shipReplacedBy(body, project, level);
    };
    for (int attempt = 0; attempt < tries && std::ranges::any_of(bodies, liesOnAnother); ++attempt)
        offset += step;
    return placeMoved(project, level, bodies, offset);
}

Selection placeMoved(Project &project, LevelId level, const std::vector<PlacedBody> &bodies, Vec offset)
{
    Selection added;
    for (PlacedBody body : bodies) {
        body.position = withinLimits(movedBy(body.position, offset));
        append(project, level, body, added);
    }
    return added;
}

} // namespace sw
