#include "engine/arcade/contacts/Touches.h"

#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

bool mustWait(const Tick &tick, const Collision &collision, int which)
{
    const Body &body = tick.world.bodies[collision.index(which)];
    if (!tick.isNew(body))
        return false;
    const bool hasLastWords = (tick.config.kindOf(body).rules.triggers & bitOf(Trigger::Destroyed)) != 0;
    return hasLastWords || canTouch(body, tick.world.bodies[collision.index(1 - which)], tick.config);
}

Touches::Shares Touches::run(const Collision &collision, std::optional<double> impact,
                             const std::function<void(int which, double share)> &bounce)
{
    const World &world = m_tick.world;
    const auto [entry, isFirstMeeting] = m_met.try_emplace(std::uint64_t{collision.a} << 32 | collision.b);
    if (isFirstMeeting && isWorthReporting(collision, m_met.size() - 1, world))
        m_tick.events.push_back(eventOf(EventType::Touched, collision, world));

    Shares &shares = entry->second;
    for (const int which : {0, 1}) {
        const std::uint32_t body = collision.index(which);
        const std::uint32_t other = collision.index(1 - which);
        const auto bounceOff = [&](double share) {
            shares[which] = share;
            bounce(which, share);
        };
        if (const std::function<void(double)> callback = std::cref(bounceOff); isFirstMeeting)
            runRulesOf(m_tick, {body, other, &callback, impact}, bitOf(Trigger::Touch));
        // Once the level is over no rule runs, but a ship must not sink through the ground that it landed on.
        if (const auto share = world.phase == Phase::Playing ? shares[which] : bounceOf(m_tick, body, other))
            bounceOff(*share);
    }
    return shares;
}

} // namespace sw
