#include "engine/arcade/World.h"

#include <utility>

namespace sw {

Body &World::add(Body body)
{
    body.id = lastId = static_cast<BodyId>(static_cast<std::uint32_t>(lastId) + 1);
    inUse = inUse | body.active;
    return bodies.emplace_back(std::move(body));
}

const Body *World::find(BodyId id) const
{
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id && !found->gone ? &*found : nullptr;
}

Body *World::find(BodyId id)
{
    return const_cast<Body *>(std::as_const(*this).find(id));
}

const Body *World::nearestShip(Vec point, const Field &field) const
{
    const auto distanceTo = [&](const Body *body) {
        return body ? length(field.offset(point, body->position)) : infinity;
    };
    const Body *nearest = nullptr;
    for (const PlayerState &player : players)
        nearest = std::ranges::min(nearest, find(player.ship), {}, distanceTo);
    return nearest;
}

bool World::stillHas(BodyId id) const
{
    return find(id) || std::ranges::any_of(players, [id](const PlayerState &player) {
               return player.state == ShipState::InHyperspace &&
                      (player.lastSeen.id == id || std::ranges::count(player.stowed, id, &Body::id) > 0);
           });
}

const CounterValue *World::findCounter(CounterId id) const
{
    const auto found = std::ranges::find(counters, id, &CounterValue::id);
    return found == counters.end() ? nullptr : &*found;
}

std::int64_t World::score() const
{
    std::int64_t sum = 0;
    for (const PlayerState &player : players)
        sum += player.score;
    return sum;
}

int World::breakableRocks() const
{
    return static_cast<int>(
        std::ranges::count_if(bodies, [](const Body &body) { return body.isBreakableRock() && !body.gone; }));
}

std::size_t World::bytes() const
{
    constexpr std::size_t mapNode = 96;
    std::size_t details = 0;
    for (const Body &body : bodies) {
        if (body.details)
            details += sizeof(BodyDetails) + body.details->counters.size() * sizeof(BodyCounter) +
                       body.details->ruleValues.size() * sizeof(RuleValue) +
                       body.details->trail.size() * sizeof(TrailPoint) +
                       (body.details->traits && !body.details->ruleValues.empty() ? sizeof(Traits) : 0);
    }
    return bodies.size() * sizeof(Body) + details + progress.bursts.size() * sizeof(Burst) +
           lastWaits.size() * sizeof(LastWait) + transitions.size() * (mapNode + sizeof(Transition)) +
           players.size() * sizeof(PlayerState) + counters.size() * sizeof(CounterValue) +
           ruleStates.size() * sizeof(RuleState) +
           (timers.size() + ties.size() + attachments.size() + recentHits.size()) * mapNode;
}

} // namespace sw
