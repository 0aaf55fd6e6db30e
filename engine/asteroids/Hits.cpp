#include "engine/asteroids/Hits.h"

#include "engine/asteroids/Bounce.h"
#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Rocks.h"

namespace sw {
namespace {

/// Counts the rocks when a score first needs that, and then keeps up with the hits.
class RockCount
{
public:
    int of(const World &world)
    {
        if (m_count < 0)
            m_count = world.breakableRocks();
        return m_count;
    }

    void noteSplit(std::size_t pieces) { m_count += m_count < 0 ? 0 : static_cast<int>(pieces) - 1; }

private:
    int m_count = -1;
};

int worthOf(const Body &body, const World &world, const Rules &rules, RockCount &rocks)
{
    if (body.kind == Kind::Saucer)
        return body.traits.small ? rules.integer("score.smallSaucer") : rules.integer("score.largeSaucer");
    if (!body.isRock())
        return 0;
    if (rules.choice<Scoring>("score.rocks") == Scoring::ByCrowd)
        return std::max(1, rocks.of(world) / rules.integer("score.rocksPerPoint"));
    switch (classOf(body, rules)) {
    case RockClass::Large:
        return rules.integer("score.largeRock");
    case RockClass::Medium:
        return rules.integer("score.mediumRock");
    case RockClass::Small:
        break;
    }
    return rules.integer("score.smallRock");
}

Body asAt(Body body, double time, Vec shift)
{
    body.position = body.positionAt(time) + shift;
    body.angle = body.angleAt(time);
    return body;
}

/// Breaks the body at `index`, which `culprit` hit.
void destroy(World &world, const Rules &rules, std::uint32_t index, double time, const Body &culprit, RockCount &rocks,
             Events &events)
{
    const Body victim = asAt(world.bodies[index], time, {0, 0});
    if (victim.traits.indestructible)
        return;
    const bool playersDoing = culprit.isPlayersBullet() || culprit.kind == Kind::Ship;
    const int points = playersDoing && !world.isFinished() ? worthOf(victim, world, rules, rocks) : 0;
    world.bodies[index].gone = true;
    events.push_back({EventType::Destroyed, victim, culprit, static_cast<double>(points)});
    award(world, rules, points, events);
    if (victim.isRock()) {
        const std::size_t before = world.bodies.size();
        split(world, rules, victim);
        rocks.noteSplit(world.bodies.size() - before);
    } else if (victim.id == world.player.ship) {
        loseLife(world, victim, events);
    }
}

void hit(World &world, const Rules &rules, const Meeting &meeting, RockCount &rocks, Events &events)
{
    const double time = meeting.contact.time;
    const Body a = asAt(world.bodies[meeting.a], time, {0, 0});
    const Body b = asAt(world.bodies[meeting.b], time, meeting.shift);
    events.push_back({EventType::Hit, a, b, time});
    // The ship goes last, so that what it rams with its last life still scores.
    if (a.kind != Kind::Ship)
        destroy(world, rules, meeting.a, time, b, rocks, events);
    destroy(world, rules, meeting.b, time, a, rocks, events);
    if (a.kind == Kind::Ship)
        destroy(world, rules, meeting.a, time, b, rocks, events);
}

/// A bullet that reaches a rock in the tick in which it broke is spent on the debris, and scores nothing.
void spendOnDebris(Body &bullet, const Body &other)
{
    if (bullet.kind == Kind::Bullet && other.isRock() && other.gone && !bullet.traits.indestructible)
        bullet.gone = true;
}

} // namespace

void resolve(World &world, const Rules &rules, std::span<const Meeting> meetings, Events &events)
{
    RockCount rocks;
    Allowance allowance = allowanceFor(world);
    for (const Meeting &meeting : meetings) {
        Body &a = world.bodies[meeting.a];
        Body &b = world.bodies[meeting.b];
        if (a.gone || b.gone) {
            spendOnDebris(a, b);
            spendOnDebris(b, a);
        } else if (!a.isRock() || !b.isRock()) {
            hit(world, rules, meeting, rocks, events);
        } else if (const double closing = allowance.isSpent() ? 0 : bounce(a, b, meeting, rules, allowance);
                   closing > 0) {
            events.push_back({EventType::Bounced, a.size < b.size ? a : b, {}, closing});
        }
    }
}

} // namespace sw
