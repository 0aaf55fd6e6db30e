#include "engine/asteroids/Meetings.h"

#include "engine/asteroids/Placement.h"

#include <tuple>

namespace sw {
namespace {

/// Bodies on one side pass through each other.
enum Side : std::uint8_t { PlayersSide, SaucersSide, Rocks, Scenery };

/// A rock bounces off at most this many others in one cell of the grid. Only a heap of overlapping rocks has more.
constexpr std::size_t mostBouncePartners = 48;

Side sideOf(const Body &body)
{
    if (body.isRock())
        return body.traits.fixed ? Scenery : Rocks;
    return body.kind == Kind::Saucer || (body.kind == Kind::Bullet && body.traits.hostile) ? SaucersSide : PlayersSide;
}

} // namespace

std::span<const Meeting> MeetingFinder::alongLastMove(const World &world, const Rules &rules)
{
    const bool bouncing = rules.flag("collision.rockBounce");
    const bool shipsAreSafe = world.phase != Phase::Playing;
    m_motions.clear();
    m_circles.clear();
    m_meetings.clear();
    m_pairsTested = 0;
    for (const Body &body : world.bodies) {
        const Pose start{&rules.figureOf(body).hull, body.positionAt(0), body.size, body.angleAt(0)};
        const auto index = static_cast<std::uint32_t>(m_motions.size());
        m_motions.push_back({start, body.travel, body.turn});
        const bool safe = body.id == world.player.ship && (world.player.godTicks > 0 || shipsAreSafe);
        const Side side = sideOf(body) == Scenery && !bouncing ? Rocks : sideOf(body);
        if (!body.gone && !safe)
            m_circles.push_back({body.positionAt(0.5), start.radius() + length(body.travel) / 2, index, side});
    }

    const Field field = rules.field();
    const auto method = rules.choice<Method>("collision.method");
    for (const Grid::Pair &pair : m_grid.findPairs(m_circles, field, {0, 0, bouncing ? mostBouncePartners : 0, 0})) {
        const Body &a = world.bodies[pair.first];
        const Body &b = world.bodies[pair.second];
        // A bounce needs the direction of the surface, which pixels do not give.
        const bool needsOutlines = a.isRock() && b.isRock() && method == Method::Pixel;
        if (a.kind != Kind::Bullet || b.kind != Kind::Bullet)
            test(pair, field, needsOutlines ? Method::Exact : method);
    }
    std::ranges::sort(m_meetings, {},
                      [](const Meeting &meeting) { return std::tuple(meeting.contact.time, meeting.a, meeting.b); });
    return m_meetings;
}

void MeetingFinder::test(Grid::Pair pair, const Field &field, Method method)
{
    const Motion &a = m_motions[pair.first];
    const Motion &b = m_motions[pair.second];
    const Vec travel = b.travel - a.travel;
    const Vec midway = b.start.position - a.start.position + travel / 2.0;
    const Vec reach = field.repeatedReach(a.start.radius() + b.start.radius() + touchTolerance) +
                      Vec(std::abs(travel.x), std::abs(travel.y)) / 2.0;
    ++m_pairsTested;
    std::optional<Meeting> first;
    field.forEachImage(midway, reach, [&](Vec shift) {
        if (first && first->contact.time == 0)
            return;
        Motion image = b;
        image.start.position += shift;
        const std::optional<Contact> contact = firstContact(a, image, method, m_buffer);
        if (contact && (!first || contact->time < first->contact.time))
            first = Meeting{pair.first, pair.second, shift, *contact};
    });
    if (first)
        m_meetings.push_back(*first);
}

std::vector<Grid::Pair> MeetingFinder::atStart(const Rules &rules)
{
    std::vector<Pose> poses;
    m_circles.clear();
    for (const PlacedBody &placed : rules.level().bodies) {
        const auto index = static_cast<std::uint32_t>(poses.size());
        poses.push_back(rules.poseOf(bodyFrom(placed, index, rules)));
        m_circles.push_back({placed.position, poses.back().radius(), index});
    }

    const Field field = rules.field();
    const auto method = rules.choice<Method>("collision.method");
    std::vector<Grid::Pair> overlaps;
    for (const Grid::Pair &pair : m_grid.findPairs(m_circles, field, {Grid::everyNeighbour})) {
        const Pose &a = poses[pair.first];
        const Pose &b = poses[pair.second];
        bool touches = false;
        field.forEachImage(
            b.position - a.position, field.repeatedReach(a.radius() + b.radius() + touchTolerance), [&](Vec shift) {
                touches = touches || touching(a, {b.hull, b.position + shift, b.size, b.angle}, method, m_buffer);
            });
        if (touches)
            overlaps.push_back(pair);
    }
    std::ranges::sort(overlaps);
    return overlaps;
}

} // namespace sw
