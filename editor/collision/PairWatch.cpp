#include "editor/collision/PairWatch.h"

#include "editor/levels/LevelPicture.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/collision/SolidSweep.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr int hitTicks = ticksPerSecond;

/// Another rock replaces the shown one only after this many ticks, and only when its gap is at most this share of the
/// shown one's.
constexpr int leastTicks = ticksPerSecond / 3;
constexpr double clearlyNearer = 0.9;

/// The most hits of one tick, and the most bodies grazing the subject, that are looked at. Only a heap has more.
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

/// Rocks that pass through each other are still worth comparing.
bool mayMeet(const Body &a, const Body &b, const World &world, const LevelConfig &config)
{
    return a.id != b.id && ((a.active & b.active).has(Property::Splits) || yieldingOf(a, b, config).any() ||
                            canHit(a, b, isVersus(world, config)) || canTouch(a, b, config));
}

/// Moves a copy of the body to the subject's side of any portal.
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
    const auto nameOf = [&](const Body &body) { return std::string(config.kindOf(body).name); };
    pair.names = {nameOf(pair.red), nameOf(pair.green.value_or(Body()))};
    return pair;
}

/// A bounce that comes with a hit or a touch is shown as that hit or touch.
bool isOnlyABounce(const Event &bounce, const Events &events)
{
    return bounce.type == EventType::Bounced && std::ranges::none_of(events, [&bounce](const Event &event) {
               return (event.type == EventType::Hit || event.type == EventType::Touched) &&
                      event.body.id == bounce.body.id && event.other.id == bounce.other.id;
           });
}

WatchedPair contactOf(const Event &hit, BodyId subject, const Events &events, std::int64_t tick)
{
    const auto rank = [subject](const Body &body) {
        return std::tuple(body.id == subject, body.has(Property::Control), body.side == Side::Player,
                          !body.has(Property::Solid), !body.has(Property::Splits));
    };
    const bool swapped = rank(hit.other) > rank(hit.body);
    const bool deadly = std::ranges::any_of(events, [&hit](const Event &event) {
        return event.type == EventType::LifeLost && (event.body.id == hit.body.id || event.body.id == hit.other.id);
    });
    using enum WatchedPair::Type;
    const WatchedPair::Type type = hit.type == EventType::Hit ? Hit : (hit.type == EventType::Touched ? Touch : Bounce);
    WatchedPair pair{swapped ? hit.other : hit.body, swapped ? hit.body : hit.other, deadly ? Death : type, tick,
                     hit.contact};
    // Solid bodies count as touching across a thin skin, which is closed here so that the buffer agrees.
    if (hit.contact.isSolid)
        pair.red.position += hit.contact.normal * (swapped ? -solidSkin : solidSkin);
    return pair;
}

} // namespace

std::vector<WatchedPair> PairWatch::follow(const World &world, const LevelConfig &config, const Events &events)
{
    const auto isHolding = [&] { return m_pair.isHit() && world.tick - m_chosenAt < hitTicks; };
    std::vector<WatchedPair> contacts;
    const bool overloaded = has(events, EventType::Overloaded);
    const std::vector<BodyPair> touchedBefore = std::exchange(m_touching, {});
    for (const Event &event : events) {
        // A body that rests on another touches it in every tick, and only the first is news.
        bool isNews = event.type == EventType::Hit;
        const bool isOfAShip = (event.body.active | event.other.active).has(Property::Control);
        const bool isOfTheSubject =
            m_subject == BodyId::None ? isOfAShip : event.body.id == m_subject || event.other.id == m_subject;
        if (event.type == EventType::Touched || (isOfTheSubject && isOnlyABounce(event, events))) {
            const BodyPair pair(event.body.id, event.other.id);
            isNews = std::ranges::count(touchedBefore, pair) == 0 && std::ranges::count(m_touching, pair) == 0;
            m_touching.push_back(pair);
        }
        if (!isNews || contacts.size() >= (isOfAShip ? 2 * mostAtOnce : mostAtOnce))
            continue;
        WatchedPair &contact = contacts.emplace_back(frozen(contactOf(event, m_subject, events, world.tick), config));
        // The project's method may have been edited since the tick.
        if (event.contact.method != Method::Circle || !overloaded)
            contact.method = event.contact.method;
        if (m_subject != BodyId::None && contact.red.id != m_subject)
            continue;
        // Only a hit on the ship replaces a hit that is still being held.
        if (!isHolding() || (contact.red.has(Property::Control) &&
                             (!m_pair.red.has(Property::Control) || m_pair.type <= WatchedPair::Type::Touch)))
            hold(contact);
    }
    if (!world.find(m_subject))
        m_subject = BodyId::None;
    const Body *subject = m_subject == BodyId::None ? world.ship() : world.find(m_subject);
    if (const auto miss = subject ? newNearMiss(world, config, *subject) : std::nullopt)
        contacts.push_back(*miss);
    if (!isHolding())
        takeNearest(world, config, subject ? *subject : world.players[0].lastSeen);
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
        if (!mayMeet(subject, body, world, config) || m_grazing.size() >= mostAtOnce)
            continue;
        const Body other = beside(subject, body, config);
        if (!circlesTouch(own, config.poseOf(other)))
            continue;
        m_grazing.push_back(body.id);
        // A body that bounces stops a hair short of the other, and that is no miss.
        if (std::ranges::count(m_touching, BodyPair(std::minmax(subject.id, body.id))) > 0)
            continue;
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
            const double gap = !body.has(Property::Shot) && mayMeet(subject, body, world, config)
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

QString reasonForNoHit(const Body &a, const Body &b, const World &world, const LevelConfig &config,
                       const Events &events)
{
    const auto befell = [&](EventType type) {
        return std::ranges::any_of(events, [&](const Event &event) {
            return event.type == type && (event.body.id == a.id || event.body.id == b.id);
        });
    };
    if (!world.find(a.id) || !world.find(b.id))
        return {};
    if (!canHit(a, b, isVersus(world, config)))
        return Text::tr("No hit: these two do not hurt each other.");
    if (isSafe(a, world) || isSafe(b, world))
        return world.phase == Phase::Playing ? Text::tr("No hit: the ship is in god mode.")
                                             : Text::tr("No hit: the level is over.");
    if (befell(EventType::GodModeEnded))
        return Text::tr("No hit: this was god mode's last tick.");
    if (a.age == 0 || b.age == 0 || befell(EventType::ShipArrived))
        return Text::tr("No hit yet: one has only just appeared.");
    return {};
}

BodyId bodyAt(Vec point, double reach, const World &world, const LevelConfig &config)
{
    Budget budget;
    BodyId nearest = BodyId::None;
    for (const Body &body : world.bodies) {
        // A text has no outline, and yields to any body whose outline is within reach.
        if (nearest == BodyId::None && textCovers(body, point, config))
            nearest = body.id;
        if (const double gap = gapTo(body, {.position = point}, config, reach, budget); gap <= reach) {
            reach = gap;
            nearest = body.id;
        }
    }
    return nearest;
}

} // namespace sw
