#include "engine/recording/Trail.h"

#include "engine/arcade/Levels.h"
#include "engine/recording/StartSpawns.h"

namespace sw {
namespace {

/// Limits the work spent on a trail, because trails are recomputed at every move of a drag. A trail ends early if the
/// world becomes very crowded, or if bodies are wedged into each other.
class Effort
{
public:
    /// Call it after each tick, with that tick's events.
    bool allowsMore(const World &world, const Events &events)
    {
        return m_bounces.spend(events.bounceSteps) && !has(events, EventType::Overloaded) &&
               !has(events, EventType::RulesOverloaded) && trailTicks(world) >= 5;
    }

private:
    Budget m_bounces{Budget::usual / 10};
};

/// If the event is a bounce of this body, records where it happened. Call it before adding the tick's entry to
/// `places`.
void noteBounce(Trail &trail, const Event &event, BodyId id)
{
    if (event.type == EventType::Bounced && (event.body.id == id || event.other.id == id))
        trail.bounces.emplace(trail.places.size(), (event.body.id == id ? event.body : event.other).position);
}

/// `tick` steps the world and gives its events.
template <class Tick>
Trail shipTrail(World &world, std::size_t player, std::int64_t end, Tick tick)
{
    const auto place = [&] { return world.ship(player) ? std::optional(world.ship(player)->position) : std::nullopt; };
    Trail trail{{place()}};
    end = std::min(end, world.tick + trailTicks(world));
    Effort effort;
    for (bool goesOn = effort.allowsMore(world, {}); goesOn && world.tick < end && !trail.death;) {
        const BodyId ship = world.players[player].ship;
        const Events &events = tick();
        for (const Event &event : events)
            noteBounce(trail, event, ship);
        const auto loss = std::ranges::find_if(events, [player](const Event &event) {
            return event.type == EventType::LifeLost && event.body.owner == player;
        });
        if (loss != events.end())
            trail.death = trail.places.size();
        trail.places.push_back(trail.death ? loss->body.position : place());
        goesOn = effort.allowsMore(world, events);
    }
    return trail;
}

} // namespace

int trailTicks(const World &world)
{
    constexpr std::size_t mostBodyTicks = 60'000;
    return static_cast<int>(
        std::min<std::size_t>(mostBodyTicks / (world.bodies.size() + 1), std::size_t{5} * ticksPerSecond));
}

Trail recordedTrail(World world, const History &history, std::size_t player)
{
    ConfigCache configs;
    Workspace workspace;
    return shipTrail(world, player, history.end(), [&]() -> const Events & {
        const History::Entry &entry = history.entryAt(world.tick);
        return step(world, configs.of(entry.project), entry.inputs, workspace);
    });
}

Trail predictedTrail(World world, const History &history, const GameConfig &gameConfig, bool outlasts,
                     std::size_t player)
{
    Workspace workspace;
    return shipTrail(world, player, outlasts ? INT64_MAX : history.end(), [&]() -> const Events & {
        return step(world, gameConfig, world.tick < history.end() ? history.entryAt(world.tick).inputs : Inputs(),
                    workspace);
    });
}

LevelPreview previewOf(const GameConfig &gameConfig, LevelId level)
{
    World world = startGame(gameConfig, level, 1);
    // The placed bodies were made first, so their ids count from 1.
    const PlacedBodies &placed = gameConfig.forLevel(level).level().bodies;
    std::vector<Trail> trails(placed.size());
    Workspace workspace;
    Effort effort;
    for (int ticks = trailTicks(world);
         ticks > 0 && world.progress.level == level && effort.allowsMore(world, workspace.events); --ticks) {
        for (const Body &body : world.bodies) {
            if (const auto index = static_cast<std::size_t>(body.id) - 1; index < trails.size())
                trails[index].places.emplace_back(body.position);
        }
        for (const Event &event : step(world, gameConfig, {}, workspace)) {
            for (const BodyId id : {event.body.id, event.other.id}) {
                if (const auto index = static_cast<std::size_t>(id) - 1; index < trails.size())
                    noteBounce(trails[index], event, id);
            }
            if (const auto index = static_cast<std::size_t>(event.body.id) - 1;
                event.type == EventType::Destroyed && index < trails.size()) {
                trails[index].death = trails[index].places.size();
                trails[index].places.emplace_back(event.body.position);
            }
        }
    }
    return {std::move(trails), spawnedAtTheStart(gameConfig, level)};
}

} // namespace sw
