#include "editor/collision/PairWatch.h"

#include "engine/collision/Exact.h"

namespace sw {
namespace {

constexpr int hitTicks = ticksPerSecond;

/// Another rock takes over only after this many ticks, and only when its gap is this share of the shown one's.
constexpr int leastTicks = ticksPerSecond / 3;
constexpr double clearlyNearer = 0.9;

/// The distance from the ship's centre to a body's outline; infinite if that is plainly over `limit`.
double gapTo(const Body &body, const Body &ship, const Rules &rules, double limit)
{
    const Pose pose = rules.poseOf(body);
    const Vec eye = body.position + rules.field().offset(body.position, ship.position);
    if (pose.hull->isEmpty() || length(eye - body.position) - pose.radius() > limit)
        return infinity;
    return length(nearestPointOf(pose, eye) - eye);
}

} // namespace

void PairWatch::follow(const World &world, const Rules &rules, const Events &events)
{
    if (!takeHit(world, events) && (!m_pair.isHit || world.tick - m_chosenAt >= hitTicks))
        takeNearest(world, rules);
}

bool PairWatch::takeHit(const World &world, const Events &events)
{
    bool taken = false;
    for (const Event &event : events) {
        if (event.type != EventType::Hit)
            continue;
        const bool swapped = event.body.isRock() || event.other.kind == Kind::Ship ||
                             (event.body.kind == Kind::Saucer && !event.other.isRock());
        const Body &red = swapped ? event.other : event.body;
        // Only the ship's own hit cuts another short.
        const bool holding = m_pair.isHit && world.tick - m_chosenAt < hitTicks;
        if (holding && (red.kind != Kind::Ship || m_pair.red.kind == Kind::Ship))
            continue;
        m_pair = {red, swapped ? event.body : event.other, true};
        m_chosenAt = world.tick;
        taken = true;
    }
    return taken;
}

void PairWatch::takeNearest(const World &world, const Rules &rules)
{
    const Player &player = world.player;
    const Body &ship = world.ship() ? *world.ship() : player.lastSeen;
    const Body *shown = m_pair.green && !m_pair.isHit ? world.find(m_pair.green->id) : nullptr;
    const Body *nearest = shown;
    if (!shown || world.tick - m_chosenAt >= leastTicks) {
        double least = shown ? clearlyNearer * gapTo(*shown, ship, rules, infinity) : infinity;
        for (const Body &body : world.bodies) {
            const double gap = body.isRock() || body.kind == Kind::Saucer ? gapTo(body, ship, rules, least) : infinity;
            if (gap < least) {
                least = gap;
                nearest = &body;
            }
        }
    }
    if (nearest != shown)
        m_chosenAt = world.tick;
    m_pair = {ship};
    if (nearest) {
        m_pair.green = *nearest;
        m_pair.green->position = ship.position + rules.field().offset(ship.position, nearest->position);
    }
}

} // namespace sw
