#include "engine/asteroids/Hits.h"

#include "engine/asteroids/Destruction.h"
#include "engine/asteroids/Pairs.h"
#include "engine/asteroids/rules/Touches.h"

namespace sw {
namespace {

/// After a hit that both survive.
constexpr int graceTicks = ticksPerSecond / 2;

/// Bounds the memory for a heap. The pairs past it hit again at once.
constexpr std::size_t mostRecentHits = limits::bodies;

/// The gap left between rocks that bounced, in field units. It is above the sweep's error, so they start apart.
constexpr double skin = 0.08;

/// How far rocks that already overlap are eased apart in a tick, in field units.
constexpr double easing = 0.6;

void hit(Tick &tick, const Collision &collision)
{
    World &world = tick.world;
    const BodyPair pair(world.bodies[collision.a].id, world.bodies[collision.b].id);
    if (world.recentHits.contains(pair))
        return;
    tick.events.push_back(eventOf(EventType::Hit, collision, world));

    const auto hurt = [&](std::uint32_t victim, std::uint32_t culprit) {
        const Body &by = world.bodies[culprit];
        const auto scorer = by.side == Side::Player ? std::optional<std::size_t>(by.owner) : std::nullopt;
        if (world.bodies[victim].traits.indestructible)
            return;
        if (by.isPlayersBullet() && by.spawner == BodyId::None && !by.own.place && world.phase == Phase::Playing)
            ++world.progress.shotsThatHit;
        setHealth(tick, {victim, culprit, scorer}, world.bodies[victim].health - 1);
    };
    // The ship goes last, so that what it rams with its last life still scores.
    const auto [first, last] = world.bodies[collision.a].kind == Kind::Ship ? std::pair(collision.b, collision.a)
                                                                            : std::pair(collision.a, collision.b);
    hurt(first, last);
    hurt(last, first);
    if (tick.dooms.empty() && world.recentHits.size() < mostRecentHits &&
        !(world.bodies[collision.a].traits.indestructible && world.bodies[collision.b].traits.indestructible))
        world.recentHits[pair] = world.tick + graceTicks;
    destroyTheDoomed(tick);
}

/// One of the two is gone already. A bullet that reaches a rock in the tick in which it broke is spent on the debris,
/// and scores nothing. Debris stops at a wall.
void meetDebris(Tick &tick, CollisionFinder &finder, std::uint32_t gone, std::uint32_t other)
{
    const Body &debris = tick.world.bodies[gone];
    const Body &body = tick.world.bodies[other];
    if (debris.isRock() && body.kind == Kind::Bullet && !body.traits.indestructible && body.health <= 1)
        remove(tick, other);
    if (tick.world.revision >= revision::solidWalls && body.isWall())
        finder.forget(gone);
}

/// How a rock gives way to a push at a point. A fixed rock does not.
struct ContactArm {
    Body &body;
    Vec arm; ///< From its centre to the point.
    double inverseMass = body.traits.fixed ? 0 : 1 / (body.size * body.size);
    double inverseInertia = 2 * inverseMass / (body.size * body.size); ///< Of a disc.

    Vec velocity() const { return body.velocity + perpendicular(arm) * (body.spin * radiansPerDegree); }
    double yield(Vec normal) const { return inverseMass + inverseInertia * cross(arm, normal) * cross(arm, normal); }

    void push(Vec impulse)
    {
        body.velocity += impulse * inverseMass;
        body.spin = std::clamp(body.spin + cross(arm, impulse) * inverseInertia / radiansPerDegree, -limits::spin,
                               limits::spin);
    }

    void shift(Vec by)
    {
        body.position += by;
        body.travel += by;
    }

    /// Undoes the move after `time`, except for the part that the pair makes together.
    void stopAt(double time, Vec commonTravel)
    {
        if (body.traits.fixed)
            return;
        shift((commonTravel - body.travel) * (1 - time));
        body.angle = normalisedAngle(body.angleAt(time));
        body.turn *= time;
    }
};

/// An elastic bounce of two rocks where their outlines meet. It keeps their momentum and, unless one is a fixed rock
/// that spins, their energy. A rock's mass is its size squared.
void bounceRocks(Tick &tick, CollisionFinder &finder, const Collision &collision, NarrowPhase &tests)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    Body &a = world.bodies[collision.a];
    Body &b = world.bodies[collision.b];
    Contact contact = collision.contact;
    const bool overlapping = contact.normal == Vec(0, 0) || contact.time == 0;
    const Pose poseA{&config.figureOf(a).hull, a.positionAt(contact.time), a.size, a.angleAt(contact.time)};
    const Pose poseB{&config.figureOf(b).hull, b.positionAt(contact.time) + collision.shift, b.size,
                     b.angleAt(contact.time)};
    if (contact.normal == Vec(0, 0)) {
        const NarrowPhase::Overlap overlap = tests.overlapOf(poseA, poseB);
        contact.point = overlap.point;
        contact.normal = overlap.normal;
    }

    ContactArm first{a, contact.point - poseA.position};
    ContactArm second{b, contact.point - poseB.position};
    const double closing = dot(first.velocity() - second.velocity(), contact.normal);
    if (closing > 0) {
        const Vec impulse =
            contact.normal * (2 * closing / (first.yield(contact.normal) + second.yield(contact.normal)));
        first.push(-impulse);
        second.push(impulse);
        a.bounced = b.bounced = true;
    }

    const double shareA = first.inverseMass / (first.inverseMass + second.inverseMass);
    // A fixed rock stops the other whatever its velocity, unless that began the tick inside it and is moving out.
    const bool blocked = world.revision >= revision::solidWalls && (a.traits.fixed || b.traits.fixed) &&
                         (contact.time > 0 || collision.search > 0 || dot(a.travel - b.travel, contact.normal) > 0);
    const bool stopped = closing > 0 || blocked;
    if (stopped) {
        const Vec commonTravel = a.travel * (1 - shareA) + b.travel * shareA;
        first.stopAt(contact.time, commonTravel);
        second.stopAt(contact.time, commonTravel);
    }
    const Vec gap = contact.normal * (overlapping ? easing : skin);
    first.shift(-gap * shareA);
    second.shift(gap * (1 - shareA));

    if (closing > 0)
        tick.events.push_back({EventType::Bounced, a.size < b.size ? a : b, {}, closing});
    if (world.revision >= revision::solidWalls) {
        const Pose unshiftedB{poseB.hull, poseB.position - collision.shift, b.size, poseB.angle};
        finder.deflect(world, collision.a, collision.b, poseA, stopped && b.traits.fixed);
        finder.deflect(world, collision.b, collision.a, unshiftedB, stopped && a.traits.fixed);
    }
}

} // namespace

void collide(Tick &tick, CollisionFinder &finder)
{
    World &world = tick.world;
    const LevelConfig &config = tick.config;
    std::erase_if(world.recentHits, [&world](const auto &entry) { return entry.second <= world.tick; });
    NarrowPhase overlaps(collisionBudget(world));
    Touches touches(tick, finder, overlaps);
    finder.search(world, config);
    while (const std::optional<Collision> collision = finder.next(world, config)) {
        tick.now = collision->contact.time;
        if (const bool firstIsGone = world.bodies[collision->a].gone; firstIsGone || world.bodies[collision->b].gone) {
            meetDebris(tick, finder, firstIsGone ? collision->a : collision->b,
                       firstIsGone ? collision->b : collision->a);
            continue;
        }
        if (config.kinds().triggers() != 0 && touches.settle(*collision))
            continue;
        const Body &a = world.bodies[collision->a];
        const Body &b = world.bodies[collision->b];
        if (canBounce(a, b, config) && !overlaps.budget.isSpent())
            bounceRocks(tick, finder, *collision, overlaps);
        else if (canHit(a, b, isVersus(world, config)) && !isSafe(a, world) && !isSafe(b, world))
            hit(tick, *collision);
    }
    tick.now = 1;
    if (finder.wasOverloaded() || overlaps.budget.isSpent())
        tick.events.push_back({EventType::Overloaded});
}

} // namespace sw
