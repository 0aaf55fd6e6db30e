#include "engine/asteroids/Meetings.h"

#include "engine/asteroids/Placement.h"

#include <tuple>

namespace sw {
namespace {

/// Bodies on one side pass through each other.
enum Side : std::uint8_t { PlayersSide, SaucersSide, Rocks, Scenery };

/// A rock bounces off at most this many later ones of like size. Only a heap of overlapping rocks has more.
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
    m_grid.sort(m_circles, field);
    m_pairs.clear();
    Allowance search = allowanceFor(world);
    m_grid.addPairsOfGroups(m_pairs, search);
    m_overloaded = search.isSpent();
    if (bouncing)
        m_grid.addPairsWithin(Rocks, mostBouncePartners, m_pairs, search = allowanceFor(world));

    Allowance hits = allowanceFor(world);
    Allowance bounces = allowanceFor(world);
    for (const Grid::Pair &pair : m_pairs) {
        const Body &a = world.bodies[pair.first];
        const Body &b = world.bodies[pair.second];
        if (!a.isRock() || !b.isRock()) {
            if (a.kind != Kind::Bullet || b.kind != Kind::Bullet)
                test(pair, field, method, hits);
        } else if (!bounces.isSpent()) {
            // A bounce needs the direction of the surface, which pixels do not give.
            test(pair, field, method == Method::Pixel ? Method::Exact : method, bounces);
        }
    }
    m_overloaded = m_overloaded || search.isSpent() || hits.isSpent() || bounces.isSpent();
    std::ranges::sort(m_meetings, {},
                      [](const Meeting &meeting) { return std::tuple(meeting.contact.time, meeting.a, meeting.b); });
    return m_meetings;
}

void MeetingFinder::test(Grid::Pair pair, const Field &field, Method method, Allowance &allowance)
{
    const Motion &a = m_motions[pair.first];
    const Motion &b = m_motions[pair.second];
    const Vec travel = b.travel - a.travel;
    const Vec midway = b.start.position - a.start.position + travel / 2.0;
    const Vec reach = field.repeatedReach(a.start.radius() + b.start.radius() + touchTolerance) +
                      Vec(std::abs(travel.x), std::abs(travel.y)) / 2.0;
    ++m_pairsTested;
    std::optional<Meeting> first;
    const auto tryImage = [&](Vec shift) {
        if (first && first->contact.time == 0)
            return;
        Motion image = b;
        image.start.position += shift;
        const std::optional<Contact> contact = firstContact(a, image, method, allowance);
        if (contact && (!first || contact->time < first->contact.time))
            first = Meeting{pair.first, pair.second, shift, *contact};
    };
    // In a tiny portal field, a fast body passes thousands of copies of another.
    if (field.wrap == Wrap::Classic ||
        allowance.spend(static_cast<std::int64_t>(12 * (reach.x / field.extent.x) * (reach.y / field.extent.y))))
        field.forEachImage(midway, reach, tryImage);
    else
        tryImage(field.offset({0, 0}, midway) - midway);
    if (first)
        m_meetings.push_back(*first);
}

std::optional<std::vector<Grid::Pair>> MeetingFinder::atStart(const Rules &rules, Allowance allowance)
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
    m_grid.sort(m_circles, field);
    m_pairs.clear();
    m_grid.addPairsWithin(0, SIZE_MAX, m_pairs, allowance);
    for (const Grid::Pair &pair : m_pairs) {
        if (allowance.isSpent())
            break;
        const Pose &a = poses[pair.first];
        const Pose &b = poses[pair.second];
        bool touches = false;
        field.forEachImage(
            b.position - a.position, field.repeatedReach(a.radius() + b.radius() + touchTolerance), [&](Vec shift) {
                touches = touches || touching(a, {b.hull, b.position + shift, b.size, b.angle}, method, allowance);
            });
        if (touches)
            overlaps.push_back(pair);
    }
    std::ranges::sort(overlaps);
    return allowance.isSpent() ? std::nullopt : std::optional(overlaps);
}

} // namespace sw
