#include "engine/arcade/rules/Touches.h"

#include "engine/arcade/Pairs.h"
#include "engine/arcade/rules/Rebound.h"
#include "engine/arcade/rules/RuleRunner.h"

namespace sw {
namespace {

/// In a tick, apart from those of the players' ships.
constexpr std::size_t mostReported = 200;

} // namespace

/// A shot fired at point-blank range would otherwise pass a shield, or die without its `destroyed` rules.
bool Touches::holdIfNew(const Collision &collision, bool touches)
{
    World &world = m_tick.world;
    bool held = false;
    for (const std::uint32_t index : {collision.a, collision.b}) {
        Body &body = world.bodies[index];
        const bool hasLastWords = (m_tick.config.kindOf(body).rules->triggers & bitOf(Trigger::Destroyed)) != 0;
        if (!m_tick.isNew(body) || !(touches || hasLastWords))
            continue;
        body = m_tick.asNow(index);
        body.angle = normalisedAngle(body.angle);
        body.travel = {0, 0};
        body.turn = 0;
        m_finder.forget(index);
        held = true;
    }
    return held;
}

bool Touches::settle(const Collision &collision)
{
    const World &world = m_tick.world;
    const std::array pair{collision.a, collision.b};
    const bool touches = canTouch(world.bodies[pair[0]], world.bodies[pair[1]], m_tick.config);
    if (holdIfNew(collision, touches))
        return true;
    if (!touches)
        return false;

    const auto [entry, isFirstMeeting] = m_met.try_emplace(std::uint64_t{pair[0]} << 32 | pair[1]);
    if (isFirstMeeting && (m_reported++ < mostReported || world.isAPlayersShip(world.bodies[pair[0]]) ||
                           world.isAPlayersShip(world.bodies[pair[1]])))
        m_tick.events.push_back(eventOf(EventType::Touched, collision, world));

    Shares &shares = entry->second;
    Rebound rebound(m_tick, collision, m_tests);
    for (int which = 0; which < 2; ++which) {
        const auto bounce = [&](double share) {
            shares[which] = share;
            rebound.turnBack(which, share);
        };
        if (isFirstMeeting)
            runRulesOf(m_tick, {pair[which], pair[1 - which], bounce}, bitOf(Trigger::Touch));
        // Once the level is over no rule runs, but a ship must not sink through the ground that it landed on.
        if (const auto share =
                world.phase == Phase::Playing ? shares[which] : bounceOf(m_tick, pair[which], pair[1 - which]))
            bounce(*share);
    }
    for (int which = 0; which < 2; ++which) {
        if (shares[which])
            rebound.part(which, m_finder);
    }
    return shares[0] || shares[1] || world.bodies[pair[0]].gone || world.bodies[pair[1]].gone;
}

} // namespace sw
