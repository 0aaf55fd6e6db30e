#include "engine/playtest/Navigator.h"

#include <utility>

namespace sw {
namespace {

constexpr int ticksBetweenSurveys = 40;
constexpr std::size_t mostCandidates = 6;

// In field units, and those a second.
constexpr double courseSpeed = 170;
constexpr double approachHeight = 80;
constexpr double farthestShot = 380;

// In seconds with nothing to show for it.
constexpr double timeToFlank = 3.5;
constexpr double timeToGiveUp = 25;

Vec pullAt(const World &world, const LevelConfig &config, const Body &ship)
{
    Vec sum = config.gravity();
    for (const Body &body : world.bodies) {
        if (const double strength = config.traitsOf(body)[Property::Strength]; strength != 0 && body.id != ship.id) {
            const Vec way = config.field().offset(ship.position, body.position);
            sum += unit(way) * (strength * 1e4 / std::max(lengthSquared(way), body.size * body.size));
        }
    }
    return sum * config.traitsOf(ship)[Property::Weight];
}

/// The strongest pull of the suns that a ship would feel if it coasted for two seconds.
double deepestPull(const World &world, const LevelConfig &config, Body ship)
{
    constexpr double seconds = 0.25;
    double deepest = 0;
    for (int step = 0; step <= 8; ++step) {
        const Vec pull = pullAt(world, config, ship);
        deepest = std::max(deepest, length(pull - config.gravity() * config.traitsOf(ship)[Property::Weight]));
        ship.velocity += pull * seconds;
        ship.position += ship.velocity * seconds;
    }
    return deepest;
}

void extendTo(std::vector<Vec> &points, Vec end)
{
    const Segment line{points.back(), end};
    const int steps = std::min(static_cast<int>(length(line.span()) / Course::spacing) + 1, 200);
    for (int step = 1; step <= steps; ++step)
        points.push_back(line.at(static_cast<double>(step) / steps));
}

} // namespace

double Navigator::View::gunRange() const
{
    const double reach = 0.8 * settings.number("bullets.speed") * settings.number("bullets.lifetime");
    return ship.has(Property::Gun) && settings.number("bullets.most") > 0 ? std::min(reach, farthestShot) : 0;
}

std::shared_ptr<const Course> Navigator::halt(Vec position)
{
    return std::make_shared<const Course>(Course{{position}, {0}});
}

bool Navigator::hasAShotAt(const View &view, const Body &body) const
{
    const Vec way = view.config.field().offset(view.ship.position, body.position);
    return view.gunRange() > 0 && length(way) - body.size < view.gunRange() &&
           m_map.isInSight({view.ship.position, view.ship.position + way}, body.id);
}

/// With the length of the way there.
std::optional<std::pair<double, Vec>> Navigator::nearestSpot(const View &view, const Body &body, bool isToShoot)
{
    const Vec here = view.ship.position;
    const Vec there = here + view.config.field().offset(here, body.position);
    if (isToShoot && hasAShotAt(view, body))
        return std::pair(length(there - here) / 4, here);
    std::optional<std::pair<double, Vec>> best;
    const auto consider = [&](Vec spot, double more) {
        if (const double distance = m_map.distanceTo(spot) + more; distance < (best ? best->first : infinity))
            best = {distance, spot};
    };
    const Pose pose = view.config.poseOf(body);
    const double shipRadius = view.config.poseOf(view.ship).radius();
    if (!isToShoot && m_motives.of(body).tilt < 90) {
        consider(nearestPointOf(pose, body.position - Vec(0, 10 * body.size)) * Vec(0, 1) +
                     Vec(body.position.x, -approachHeight),
                 0);
    } else if (!isToShoot && !m_motives.isAnObstacle(body)) {
        consider(there, 0);
    }
    for (int turn = 0;
         turn < 16 && (isToShoot || !best || best->second != there) && (isToShoot || m_motives.of(body).tilt >= 90);
         ++turn) {
        const Vec outwards = direction(turn * 22.5);
        for (const double share : {0.35, 0.75}) {
            const Vec outline = pose.hull->isEmpty()
                                    ? body.position
                                    : nearestPointOf(pose, body.position + outwards * (2 * share * pose.radius()));
            const Vec spot = isToShoot ? there + outwards * (body.size + share * view.gunRange())
                                       : outline + outwards * (shipRadius + m_map.cellSide());
            if (view.config.field().box().contains(spot) &&
                m_map.isInSight({spot, isToShoot ? there : outline}, body.id))
                consider(spot, isToShoot ? 100 : 3 * length(spot - body.position));
        }
    }
    return best;
}

void Navigator::chooseTarget(const View &view)
{
    struct Candidate {
        double appeal;
        double worth;
        const Body *body;
        bool isToShoot;
    };
    const auto appealAt = [](double worth, double distance) { return worth / (1 + distance / 300); };
    std::vector<Candidate> candidates;
    for (const Body &body : view.world.bodies) {
        const double toTouch = body.id == view.ship.id ? 0 : m_motives.toTouch(body);
        const double toShoot = view.gunRange() > 0 ? m_motives.toShoot(body) : 0;
        const double loyalty = body.id == m_target.id ? 1.3 : (body.id == m_shunned ? 0.01 : 1);
        if (const double worth = std::max(toTouch, toShoot) * loyalty; worth > 0)
            candidates.push_back(
                {appealAt(worth, length(view.config.field().offset(view.ship.position, body.position))), worth, &body,
                 toShoot > toTouch});
    }
    std::ranges::sort(candidates, {}, [](const Candidate &each) { return std::pair(-each.appeal, each.body->id); });
    const BodyId before = std::exchange(m_target, {}).id;
    double bestAppeal = 0;
    std::size_t reachable = 0;
    for (std::size_t i = 0; i < std::min(candidates.size(), 5 * mostCandidates) && reachable < mostCandidates; ++i) {
        const auto &[appeal, worth, body, isToShoot] = candidates[i];
        const auto spot = appeal > bestAppeal / 2 ? nearestSpot(view, *body, isToShoot) : std::nullopt;
        reachable += spot ? 1 : 0;
        if (spot && appealAt(worth, spot->first) > bestAppeal) {
            bestAppeal = appealAt(worth, spot->first);
            m_target = {body->id, isToShoot, spot->second};
        }
    }
    if (m_target.id != before) {
        m_lastProgress = view.world.tick;
        m_flank.reset();
    }
}

/// Of the foes that can be shot, the one that will get here soonest, if that is soon.
const Body *Navigator::worstThreat(const View &view) const
{
    const Body *worst = nullptr;
    double soonest = 2;
    for (const Body &body : view.world.bodies) {
        if (!body.isFoe() || body.has(Property::Fixed) || body.isAttached() || m_motives.toShoot(body) == 0)
            continue;
        const Vec way = view.config.field().offset(body.position, view.ship.position);
        const Vec closing = body.velocity - view.ship.velocity;
        const bool seeks = body.has(Property::Target) && body.has(Property::Thrust);
        const double speed = std::max(dot(closing, unit(way)), seeks ? 70.0 : 1.0);
        const double seconds = (length(way) - body.size) / speed;
        if (seconds < soonest && (seeks || std::abs(cross(unit(closing), way)) < body.size + 30) &&
            hasAShotAt(view, body)) {
            soonest = seconds;
            worst = &body;
        }
    }
    return worst;
}

void Navigator::followProgress(const View &view, const Body &target)
{
    const std::int64_t now = view.world.tick;
    const bool hasArrived = m_flank && length(*m_flank - view.ship.position) < 50;
    if (std::exchange(m_targetsHealth, target.health) != target.health || hasArrived) {
        m_lastProgress = now;
        m_flank.reset();
    }
    const double idle = toSeconds(now - m_lastProgress);
    if (target.id == m_motives.rival)
        return; // It has no armour to go round, and there is nobody else to turn to.
    if (m_target.isToShoot && idle > timeToFlank && (m_flank || hasAShotAt(view, target))) {
        // Something that moves with it is in the way, so it goes round.
        const Vec from = unit(view.ship.position - target.position) * (target.size + view.gunRange() / 2);
        m_flank.reset();
        for (const double turn : {-130.0, 130.0, -70.0, 70.0}) {
            const Vec spot = target.position + Rotation::of(turn)(from);
            if (view.config.field().box().grown(-30).contains(spot) && m_map.distanceTo(spot) < 3 * farthestShot)
                m_flank = spot;
        }
        m_lastProgress = now;
    } else if (idle > timeToGiveUp) {
        m_shunned = std::exchange(m_target, {}).id;
    }
}

std::vector<Vec> Navigator::wayTo(const View &view, Vec spot)
{
    std::vector<Vec> points{view.ship.position};
    const double room =
        std::min({m_map.clearanceAt(spot), m_map.clearanceAt(view.ship.position), WallMap::openSpace / 2});
    if (!m_map.isRoomy({view.ship.position, spot}, std::max(room, 5.0)) && std::isfinite(m_map.distanceTo(spot))) {
        points = m_map.wayTo(spot);
        for (int pass = 0; pass < 3; ++pass) {
            for (std::size_t i = 1; i + 1 < points.size(); ++i)
                points[i] = (points[i - 1] + points[i] + points[i + 1]) / 3.0;
        }
    }
    extendTo(points, spot);
    return points;
}

/// As fast as it can go and still slow down in time for the tight places, the bends and the end.
void Navigator::setSpeeds(const View &view, Course &course, double arrival) const
{
    const std::vector<Vec> &points = course.points;
    const double spare = std::max(view.settings.number("ship.thrust") - length(view.pull), 20.0);
    const double braking = spare * (view.settings.steersDirectly() ? 0.5 : 0.16);
    course.speeds.assign(points.size(), arrival);
    for (std::size_t i = points.size() - 1; i-- > 0;) {
        const Vec before = points[i] - points[i < 3 ? 0 : i - 3];
        const Vec after = points[std::min(i + 3, points.size() - 1)] - points[i];
        const double bend = i == 0 ? 0 : length(unit(after) - unit(before));
        const double next = course.speeds[i + 1];
        course.speeds[i] =
            std::min({std::max(courseSpeed, arrival), std::max(55 + 2 * m_map.clearanceAt(points[i]), arrival),
                      std::sqrt(0.5 * spare * 3 * Course::spacing / std::max(bend, 0.01)),
                      std::sqrt(next * next + 2 * braking * length(points[i + 1] - points[i]))});
    }
}

std::shared_ptr<const Course> Navigator::courseTo(const View &view, const Body &target)
{
    const Motive &motive = m_motives.of(target);
    const Vec here = view.ship.position;
    const Vec there = here + view.config.field().offset(here, target.position);
    Course course{.tick = view.world.tick};
    if (m_target.isToShoot) {
        course.points = wayTo(view, m_flank.value_or(m_target.spot));
        setSpeeds(view, course, 40);
        return std::make_shared<const Course>(std::move(course));
    }
    const bool lands = motive.tilt < 90;
    const Vec spot = lands ? Vec(there.x, m_target.spot.y) : (target.has(Property::Fixed) ? m_target.spot : there);
    const bool isAbove =
        lands && std::abs(here.x - there.x) < 0.5 * target.size && here.y > spot.y - 30 && here.y < there.y;
    course.points = isAbove ? std::vector{Vec(there.x, here.y)} : wayTo(view, spot);
    extendTo(course.points, there);
    course.drift = target.has(Property::Fixed) ? Vec(0, 0) : target.velocity;
    course.tilt = lands ? 0.6 * motive.tilt : 180;
    const double usual = length(view.pull) > 10 || m_map.clearanceAt(there) < WallMap::openSpace ? 40 : 90;
    setSpeeds(view, course, std::max(std::min(usual, 0.45 * motive.fastest), 1.3 * motive.slowest));
    for (std::size_t back = 0;
         std::isfinite(motive.fastest) && back < std::min<std::size_t>(course.points.size(), lands ? 6 : 4); ++back)
        course.speeds.end()[-1 - static_cast<std::ptrdiff_t>(back)] = course.speeds.back();
    return std::make_shared<const Course>(std::move(course));
}

Plan Navigator::propose(const World &world, const LevelConfig &config, const Body &ship)
{
    const View view{world, config, ship, {config, world.players[m_player]}, pullAt(world, config, ship)};
    const bool isStale = std::abs(world.tick - m_surveyed) >= ticksBetweenSurveys ||
                         m_motives.kinds.size() != config.kinds().rows().size();
    if (isStale || (m_target.id != BodyId::None && !world.find(m_target.id))) {
        m_surveyed = world.tick;
        m_motives = Motives(world, config, m_player);
        m_map.survey(world, config, m_motives, ship);
        chooseTarget(view);
    }
    if (const Body *target = world.find(m_target.id))
        followProgress(view, *target);
    const Body *target = world.find(m_target.id);
    const bool hasAShot = target && m_target.isToShoot && hasAShotAt(view, *target);
    const Body *threat = worstThreat(view);

    Plan plan{.pull = view.pull};
    if (threat || hasAShot)
        plan.mark = Mark(threat ? *threat : *target, world, config);
    const double thrust = view.settings.number("ship.thrust");
    const bool sinks = thrust > 0 && deepestPull(world, config, ship) > 0.3 * thrust;
    if (sinks && (!target || m_target.isToShoot)) // It can shoot from farther out.
        plan.course = halt(ship.position - unit(view.pull) * 100.0);
    else if (target && (!hasAShot || m_flank))
        plan.course = courseTo(view, *target);
    else // With nothing to do it keeps away from the edges, where things come in unseen.
        plan.course =
            halt(target ? ship.position
                        : Box{config.field().extent * -0.25, config.field().extent * 0.25}.nearestTo(ship.position));
    plan.special = target && m_motives.of(*target).withSpecial && !m_target.isToShoot &&
                   length(target->position - ship.position) < target->size + 60 && world.tick / 30 % 3 != 0;

    // A ship that aims cannot also steer, so it takes turns at the two. Under gravity it soon has to catch itself.
    const bool falls = length(config.gravity()) > 10;
    const double drifting = falls ? (m_isAiming ? 75 : 35) : (m_isAiming || threat ? 190 : 110);
    m_isAiming = plan.mark && !sinks && !view.settings.steersDirectly() && (threat || !m_flank) &&
                 length(ship.velocity) < drifting;
    if (m_isAiming)
        plan.course = nullptr;
    return plan;
}

} // namespace sw
