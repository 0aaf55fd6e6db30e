#include "engine/recording/StartSpawns.h"

#include "engine/arcade/Levels.h"
#include "engine/recording/Trail.h"

namespace sw {
namespace {

/// A spawned body may spawn others in its own first tick.
constexpr int generations = 4;

/// A copy of the project in which only `start` rules run, and the level neither spawns rocks nor has a goal.
Project withOnlyStartRules(Project project, LevelId id)
{
    const auto keepStartRules = [](Rules &rules) {
        std::erase_if(rules, [](const Rule &rule) { return rule.trigger != Trigger::Start; });
    };
    keepStartRules(project.rules);
    for (Shared<KindDefinition> &kind : project.kinds)
        keepStartRules(kind.edit().rules);
    for (Shared<Level> &shared : project.levels) {
        if (shared->id != id)
            continue;
        Level &level = shared.edit();
        keepStartRules(level.rules);
        level.spawn = false;
        level.goal = {};
    }
    return project;
}

bool hasAStartRuleThatSpawns(const Project &project)
{
    bool found = false;
    forEachRule(project, [&found](const Rule &rule) {
        if (rule.trigger == Trigger::Start)
            forEachEffect(rule, [&found](const Effect &effect) { found = found || effect.verb == Verb::Spawn; });
    });
    return found;
}

} // namespace

std::vector<Body> spawnedAtTheStart(const GameConfig &whole, LevelId level)
{
    if (!whole.project().findLevel(level) || !hasAStartRuleThatSpawns(whole.project()))
        return {};
    const GameConfig gameConfig(std::make_shared<const Project>(withOnlyStartRules(whole.project(), level)), &whole);
    World world = startGame(gameConfig, level, 1);
    std::map<BodyId, Vec> firstPlaces;
    for (const Body &body : world.bodies)
        firstPlaces[body.id] = body.position;

    std::vector<Body> spawned;
    Workspace workspace;
    const int ticks = gameConfig.forLevel(level).uses().waits ? trailTicks(world) : generations;
    for (bool isTooHeavy = false; world.tick < ticks && world.phase == Phase::Playing && !isTooHeavy;) {
        const BodyId lastOld = world.lastId;
        const Events &events = step(world, gameConfig, {}, workspace);
        for (Body body : world.bodies) {
            const bool isAFragment = body.has(Property::Splits) && has(events, EventType::Destroyed);
            if (body.id <= lastOld || body.fired || isAFragment || world.isAPlayersShip(body))
                continue;
            const Body *root = world.find(body.root);
            body.position = root && firstPlaces.contains(root->id)
                                ? body.position - root->position + firstPlaces[root->id]
                                : body.positionAt(0);
            firstPlaces[body.id] = body.position;
            spawned.push_back(std::move(body));
        }
        isTooHeavy = has(events, EventType::Overloaded) || has(events, EventType::RulesOverloaded) ||
                     world.tick >= trailTicks(world);
    }
    return spawned;
}

} // namespace sw
