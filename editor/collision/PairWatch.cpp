#include "editor/collision/PairWatch.h"

#include "engine/collision/Buffer.h"
#include "engine/collision/NarrowPhase.h"

namespace sw {
namespace {

constexpr int hitTicks = ticksPerSecond;

/// Another rock takes over only after this many ticks, and only when its gap is this share of the shown one's.
constexpr int leastTicks = ticksPerSecond / 3;
constexpr double clearlyNearer = 0.9;

/// Of the hits of one tick, and of the bodies that graze the subject. Only a heap has more.
constexpr std::size_t mostAtOnce = 32;

/// The distance from the subject's centre to a body's outline; infinite if that is plainly over `limit`.
double gapTo(const Body &body, const Body &subject, const LevelConfig &config, double limit, Budget &budget)
{
    const Pose pose = config.poseOf(body);
    const Vec eye = body.position + config.field().offset(body.position, subject.position);
    if (pose.hull->isEmpty() || length(eye - body.position) - pose.radius() > limit ||
        !budget.spend(std::ssize(pose.hull->edges())))
        return infinity;
    return length(nearestPointOf(pose, eye) - eye);
}

bool isPlayers(const Body &body)
{
    return body.kind == Kind::Ship || body.isPlayersBullet();
}

bool mayMeet(const Body &a, const Body &b)
{
    return a.id != b.id && (a.isRock() || b.isRock() || isPlayers(a) != isPlayers(b));
}

/// On the subject's side of any portal.
Body beside(const Body &subject, Body body, const LevelConfig &config)
{
    body.position = subject.position + config.field().offset(subject.position, body.position);
    return body;
}

WatchedPair frozen(WatchedPair pair, const LevelConfig &config)
{
    pair.method = config.choice<Method>("collision.method");
    pair.figures = {config.figureOf(pair.red).shared_from_this(),
                    pair.green ? config.figureOf(*pair.green).shared_from_this() : nullptr};
    return pair;
}

WatchedPair contactOf(const Event &hit, BodyId subject, const Events &events, std::int64_t tick)
{
    const auto rank = [subject](const Body &body) {
        return std::tuple(body.id == subject, body.kind == Kind::Ship, isPlayers(body), !body.isRock());
    };
    const bool swapped = rank(hit.other) > rank(hit.body);
    const bool deadly = std::ranges::any_of(events, [&hit](const Event &event) {
        return event.type == EventType::LifeLost && (event.body.id == hit.body.id || event.body.id == hit.other.id);
    });
    return {swapped ? hit.other : hit.body, swapped ? hit.body : hit.other,
            deadly ? WatchedPair::Type::Death : WatchedPair::Type::Hit, tick, hit.contact};
}

} // namespace

std::vector<WatchedPair> PairWatch::follow(const World &world, const LevelConfig &config, const Events &events)
{
    const auto isHolding = [&] { return m_pair.isHit() && world.tick - m_chosenAt < hitTicks; };
    std::vector<WatchedPair> contacts;
    for (const Event &event : events) {
        if (event.type != EventType::Hit ||
            (contacts.size() >= mostAtOnce && event.body.kind != Kind::Ship && event.other.kind != Kind::Ship) ||
            contacts.size() >= 2 * mostAtOnce)
            continue;
        const WatchedPair &contact =
            contacts.emplace_back(frozen(contactOf(event, m_subject, events, world.tick), config));
        if (m_subject != BodyId::None && contact.red.id != m_subject)
            continue;
        // Only the ship's own hit cuts another short.
        if (!isHolding() || (contact.red.kind == Kind::Ship && m_pair.red.kind != Kind::Ship))
            hold(contact);
    }
    if (!world.find(m_subject))
        m_subject = BodyId::None;
    const Body *subject = m_subject == BodyId::None ? world.ship() : world.find(m_subject);
    if (const auto miss = subject ? newNearMiss(world, config, *subject) : std::nullopt)
        contacts.push_back(*miss);
    if (!isHolding())
        takeNearest(world, config, subject ? *subject : world.player.lastSeen);
    return contacts;
}

void PairWatch::hold(const WatchedPair &contact)
{
    m_pair = contact;
    m_chosenAt = contact.tick;
}

void PairWatch::setSubject(BodyId id)
{
    m_subject = id;
    m_pair = {};
    m_grazing.clear();
}

std::optional<WatchedPair> PairWatch::newNearMiss(const World &world, const LevelConfig &config, const Body &subject)
{
    const std::vector<BodyId> before = std::exchange(m_grazing, {});
    const Pose own = config.poseOf(subject);
    NarrowPhase tests;
    std::optional<WatchedPair> miss;
    for (const Body &body : world.bodies) {
        if (!mayMeet(subject, body) || m_grazing.size() >= mostAtOnce)
            continue;
        const Body other = beside(subject, body, config);
        if (!circlesTouch(own, config.poseOf(other)))
            continue;
        m_grazing.push_back(body.id);
        if (!miss && std::ranges::count(before, body.id) == 0 && !tests.pixelsTouch(own, config.poseOf(other)))
            miss = frozen({subject, other, WatchedPair::Type::NearMiss, world.tick}, config);
    }
    return miss;
}

void PairWatch::takeNearest(const World &world, const LevelConfig &config, const Body &subject)
{
    const Body *shown = m_pair.green && !m_pair.isHit() ? world.find(m_pair.green->id) : nullptr;
    const Body *nearest = shown;
    if (!shown || world.tick - m_chosenAt >= leastTicks) {
        Budget budget;
        double least = shown ? clearlyNearer * gapTo(*shown, subject, config, infinity, budget) : infinity;
        for (const Body &body : world.bodies) {
            const double gap = body.kind != Kind::Bullet && mayMeet(subject, body)
                                   ? gapTo(body, subject, config, least, budget)
                                   : infinity;
            if (gap < least) {
                least = gap;
                nearest = &body;
            }
        }
    }
    if (nearest != shown)
        m_chosenAt = world.tick;
    m_pair = frozen({subject, nearest ? std::optional(beside(subject, *nearest, config)) : std::nullopt,
                     WatchedPair::Type::Nearest, world.tick},
                    config);
}

BodyId bodyAt(Vec point, double reach, const World &world, const LevelConfig &config)
{
    Budget budget;
    BodyId nearest = BodyId::None;
    for (const Body &body : world.bodies) {
        if (const double gap = gapTo(body, {.position = point}, config, reach, budget); gap <= reach) {
            reach = gap;
            nearest = body.id;
        }
    }
    return nearest;
}

} // namespace sw
