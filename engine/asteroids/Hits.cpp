#include "engine/asteroids/Hits.h"

#include "engine/asteroids/Bounce.h"
#include "engine/asteroids/Lives.h"
#include "engine/asteroids/Walls.h"
#include "engine/asteroids/kinds/Rocks.h"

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

int worthOf(const Body &body, const World &world, const LevelConfig &config, RockCount &rocks)
{
    if (body.kind == Kind::Saucer)
        return body.traits.small ? config.integer("score.smallSaucer") : config.integer("score.largeSaucer");
    if (!body.isRock())
        return 0;
    if (config.choice<Scoring>("score.rocks") == Scoring::Crowd)
        return std::max(1, rocks.of(world) / config.integer("score.rocksPerPoint"));
    switch (classOf(body, config)) {
    case RockClass::Large:
        return config.integer("score.largeRock");
    case RockClass::Medium:
        return config.integer("score.mediumRock");
    case RockClass::Small:
        break;
    }
    return config.integer("score.smallRock");
}

Body asAt(Body body, double time)
{
    body.position = body.positionAt(time);
    body.angle = body.angleAt(time);
    return body;
}

Body inPose(Body body, const Pose &pose)
{
    body.position = pose.position;
    body.angle = pose.angle;
    return body;
}

/// Settles one tick's hits.
struct Hits {
    World &world;
    const LevelConfig &config;
    Events &events;
    RockCount rocks;
    Walls walls{world, config};

    /// Breaks the body at `index`, which `culprit` hit.
    void destroy(std::uint32_t index, double time, const Body &culprit)
    {
        const Body victim = asAt(world.bodies[index], time);
        if (victim.traits.indestructible)
            return;
        const bool playersDoing = culprit.isPlayersBullet() || culprit.kind == Kind::Ship;
        const int points = playersDoing && !world.isFinished() ? worthOf(victim, world, config, rocks) : 0;
        world.bodies[index].gone = true;
        events.push_back({EventType::Destroyed, victim, culprit, static_cast<double>(points)});
        award(world, config, points, events);
        if (victim.isRock()) {
            const std::size_t before = world.bodies.size();
            split(world, config, victim);
            rocks.noteSplit(world.bodies.size() - before);
            for (Body &piece : std::span(world.bodies).subspan(before))
                walls.keepOnSideOf(victim.position, piece);
        } else if (victim.id == world.player.ship) {
            loseLife(world, victim, events);
        }
    }

    void hit(const Collision &collision)
    {
        const double time = collision.contact.time;
        const Body a = inPose(world.bodies[collision.a], collision.poses[0]);
        const Body b = inPose(world.bodies[collision.b], collision.poses[1]);
        events.push_back({.type = EventType::Hit, .body = a, .other = b, .contact = collision.contact});
        // The ship goes last, so that what it rams with its last life still scores.
        if (a.kind != Kind::Ship)
            destroy(collision.a, time, b);
        destroy(collision.b, time, a);
        if (a.kind == Kind::Ship)
            destroy(collision.a, time, b);
    }
};

/// A bullet that reaches a rock in the tick in which it broke is spent on the debris, and scores nothing.
void spendOnDebris(Body &bullet, const Body &other)
{
    if (bullet.kind == Kind::Bullet && other.isRock() && other.gone && !bullet.traits.indestructible)
        bullet.gone = true;
}

} // namespace

void collide(World &world, const LevelConfig &config, CollisionFinder &finder, Events &events)
{
    Hits hits{world, config, events};
    NarrowPhase overlaps(collisionBudget(world));
    finder.search(world, config);
    while (const std::optional<Collision> collision = finder.next(world, config)) {
        Body &a = world.bodies[collision->a];
        Body &b = world.bodies[collision->b];
        if (a.gone || b.gone) {
            spendOnDebris(a, b);
            spendOnDebris(b, a);
            if (world.revision >= revision::solidWalls && (a.gone ? b : a).isWall())
                finder.forget(a.gone ? collision->a : collision->b);
        } else if (!a.isRock() || !b.isRock()) {
            hits.hit(*collision);
        } else if (!overlaps.budget.isSpent()) {
            const Bounce result = bounce(world, config, *collision, overlaps);
            if (result.closing > 0)
                events.push_back({EventType::Bounced, a.size < b.size ? a : b, {}, result.closing});
            if (world.revision >= revision::solidWalls) {
                finder.deflect(world, collision->a, collision->b, result.poses[0], result.stopped && b.traits.fixed);
                finder.deflect(world, collision->b, collision->a, result.poses[1], result.stopped && a.traits.fixed);
            }
        }
    }
    if (finder.wasOverloaded() || overlaps.budget.isSpent())
        events.push_back({EventType::Overloaded});
}

} // namespace sw
