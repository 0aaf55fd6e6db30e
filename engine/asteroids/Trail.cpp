#include "engine/asteroids/Trail.h"

#include "engine/asteroids/Levels.h"

namespace sw {
namespace {

/// Trails are made again at every move of a drag, so they end where the world has grown into a heap.
bool isTooHeavy(const World &world, const Workspace &workspace)
{
    return workspace.finder.wasOverloaded() || trailTicks(world) < 5;
}

} // namespace

int trailTicks(const World &world)
{
    constexpr std::size_t mostBodyTicks = 60'000;
    return static_cast<int>(
        std::min<std::size_t>(mostBodyTicks / (world.bodies.size() + 1), std::size_t{5} * ticksPerSecond));
}

Trail shipTrail(World world, const History &history, const Rulebook *rulebook)
{
    const auto place = [&world] { return world.ship() ? std::optional(world.ship()->position) : std::nullopt; };
    Trail trail{{place()}};
    Rerun rerun;
    Workspace workspace;
    for (int ticks = trailTicks(world); ticks > 0 && !trail.death && !isTooHeavy(world, workspace); --ticks) {
        const bool recorded = world.tick < history.end();
        const History::Entry &entry = history.entryAt(recorded ? world.tick : history.end() - 1);
        const Events &events = step(world, rulebook ? *rulebook : rerun.rulebookOf(entry.project),
                                    recorded ? entry.input : Input(), workspace);
        const auto loss = std::ranges::find(events, EventType::LifeLost, &Event::type);
        if (loss != events.end())
            trail.death = trail.places.size();
        trail.places.push_back(trail.death ? loss->body.position : place());
    }
    return trail;
}

std::vector<Trail> levelTrails(const Rulebook &rulebook, LevelId level)
{
    World world = startGame(rulebook, level, 1);
    // The placed bodies were made first, so their ids count from 1.
    std::vector<Trail> trails(rulebook.rulesOf(level).level().bodies.size());
    Workspace workspace;
    for (int ticks = trailTicks(world); ticks > 0 && world.progress.level == level && !isTooHeavy(world, workspace);
         --ticks) {
        for (const Body &body : world.bodies) {
            if (const auto index = static_cast<std::size_t>(body.id) - 1; index < trails.size())
                trails[index].places.emplace_back(body.position);
        }
        for (const Event &event : step(world, rulebook, {}, workspace)) {
            if (const auto index = static_cast<std::size_t>(event.body.id) - 1;
                event.type == EventType::Destroyed && index < trails.size()) {
                trails[index].death = trails[index].places.size();
                trails[index].places.emplace_back(event.body.position);
            }
        }
    }
    return trails;
}

} // namespace sw
