#include "engine/playtest/pilot/Simulator.h"

#include "engine/arcade/rules/Luck.h"

namespace sw {

void Simulator::copy(const World &world, World &copy)
{
    copy = world;
    redrawLuck(copy, m_gameConfig->forLevel(world.progress.level), random.next());
}

void Simulator::copy(const World &world, World &copy, const std::function<bool(const Body &)> &matters)
{
    this->copy(world, copy);
    const KindTable &kinds = m_gameConfig->forLevel(world.progress.level).kinds();
    m_isKindKept.assign(kinds.rows().size(), false);
    for (Body &body : copy.bodies) {
        const std::size_t kind = kinds.indexOf(body.kind);
        body.gone = m_isKindKept[kind] && !body.tied && !world.isAPlayersShip(body) && !matters(body);
        m_isKindKept[kind] = true;
    }
    // A carrier is older than what it carries, so this reaches down a whole chain.
    for (auto body = copy.bodies.rbegin(); body != copy.bodies.rend() && !copy.attachments.empty(); ++body) {
        if (body->isAttached() && body->gone)
            copy.attachments.erase({body->spawner, body->id});
        else if (const Body *carrier = body->isAttached() ? world.find(body->spawner) : nullptr)
            copy.bodies[world.indexOf(*carrier)].gone = false;
    }
    // The level must not add new rocks in place of those that were left out.
    if (std::erase_if(copy.bodies, [](const Body &body) { return body.gone; }) > 0)
        copy.progress.rockWait = INT32_MIN / 2;
}

std::int64_t Simulator::workOfATick(const World &world)
{
    constexpr std::int64_t ofAnEmptyTick = 6;
    return ofAnEmptyTick + std::ssize(world.bodies);
}

const Events &Simulator::step(World &copy, const Input &input)
{
    constexpr int bounceStepsInAUnit = 10;
    if (isWornOut()) {
        m_workspace.events.clear();
        return m_workspace.events;
    }
    Inputs inputs;
    inputs[m_player] = input;
    const Events &events = sw::step(copy, *m_gameConfig, inputs, m_workspace);
    const bool metALimit = has(events, EventType::Overloaded) || has(events, EventType::RulesOverloaded);
    m_work += workOfATick(copy) + (events.bounceSteps + (metALimit ? Budget::usual : 0)) / bounceStepsInAUnit;
    return events;
}

} // namespace sw
