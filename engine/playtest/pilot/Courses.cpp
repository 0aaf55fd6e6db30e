#include "engine/playtest/pilot/Courses.h"

namespace sw {
namespace {

// In field units a second.
constexpr double courseSpeed = 170;
constexpr double carefulSpeed = 40;

/// A course is laid again at every glance, so it need not be longer than a pilot looks ahead.
constexpr std::size_t mostPoints = 32;

void extendTo(std::vector<Vec> &points, Vec end)
{
    const Segment line{points.back(), end};
    const int steps = static_cast<int>(std::min(length(line.span()) / Course::spacing, 1e6)) + 1;
    for (int step = 1; step <= steps && points.size() < mostPoints; ++step)
        points.push_back(line.at(static_cast<double>(step) / steps));
}

std::vector<Vec> wayTo(Vec spot, WallMap::Ways &ways, const Outlook &outlook)
{
    const WallMap &map = outlook.map;
    const Vec here = outlook.scene.ship.position;
    std::vector<Vec> points;
    const double room = std::min({map.clearanceAt(spot), map.clearanceAt(here), WallMap::openSpace / 2});
    if (!map.isRoomy({here, spot}, std::max(room, 5.0)))
        points = ways.backFrom(here, mostPoints, map);
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 1; i + 1 < points.size(); ++i)
            points[i] = (points[i - 1] + points[i] + points[i + 1]) / 3.0;
    }
    if (points.empty())
        points.push_back(here);
    extendTo(points, spot);
    return points;
}

/// Makes the course as fast as the ship can go and still slow down in time for tight places, bends and the end.
void setSpeeds(Course &course, double arrival, const Outlook &outlook)
{
    const std::vector<Vec> &points = course.points;
    const Scene &scene = outlook.scene;
    const double spare = std::max(outlook.handling.acceleration() - length(pullAt(scene.ship.position, scene)), 20.0);
    const double braking = spare * (outlook.handling.thrust > 0 ? 0.16 : 0.5);
    course.speeds.assign(points.size(), arrival);
    for (std::size_t i = points.size() - 1; i-- > 0;) {
        const Vec before = points[i] - points[i < 3 ? 0 : i - 3];
        const Vec after = points[std::min(i + 3, points.size() - 1)] - points[i];
        const double bend = i == 0 ? 0 : length(unit(after) - unit(before));
        const double next = course.speeds[i + 1];
        course.speeds[i] =
            std::min({std::max(courseSpeed, arrival), std::max(55 + 2 * outlook.map.clearanceAt(points[i]), arrival),
                      std::sqrt(0.5 * spare * 3 * Course::spacing / std::max(bend, 0.01)),
                      std::sqrt(next * next + 2 * braking * length(points[i + 1] - points[i]))});
    }
}

} // namespace

Vec pullAt(Vec point, const Scene &scene)
{
    const LevelConfig &config = scene.config;
    Vec sum = config.gravity();
    for (const Body &body : scene.world.inUse.has(Property::Strength) ? scene.world.bodies : std::span<const Body>()) {
        if (body.has(Property::Strength) && body.id != scene.ship.id) {
            const Vec way = config.field().offset(point, body.position);
            const double strength = config.traitsOf(body)[Property::Strength];
            sum += unit(way) * (strength * 1e4 / std::max(lengthSquared(way), body.size * body.size));
        }
    }
    return scene.ship.isFree() ? sum * config.traitsOf(scene.ship)[Property::Weight] : Vec(0, 0);
}

bool isSinking(const Scene &scene, const Handling &handling)
{
    if (handling.acceleration() == 0 || !scene.world.inUse.has(Property::Strength))
        return false;
    constexpr int steps = 8;
    constexpr double seconds = 0.25; // The length of each step.
    const Vec gravity = scene.config.gravity() * scene.config.traitsOf(scene.ship)[Property::Weight];
    Vec position = scene.ship.position;
    Vec velocity = scene.ship.velocity;
    for (int step = 0; step <= steps; ++step) {
        const Vec pull = pullAt(position, scene);
        if (length(pull - gravity) > 0.3 * handling.acceleration())
            return true;
        velocity += pull * seconds;
        position += velocity * seconds;
    }
    return false;
}

std::shared_ptr<const Course> haltAt(Vec position)
{
    return std::make_shared<const Course>(Course{{position}, {0}});
}

std::shared_ptr<const Course> courseTo(Vec spot, WallMap::Ways &ways, const Outlook &outlook)
{
    Course course{.points = wayTo(spot, ways, outlook), .tick = outlook.scene.world.tick};
    setSpeeds(course, course.points.size() < mostPoints ? carefulSpeed / 2 : courseSpeed / 2, outlook);
    return std::make_shared<const Course>(std::move(course));
}

std::shared_ptr<const Course> courseToTouch(const Body &body, Vec spot, WallMap::Ways &ways, const Outlook &outlook)
{
    const Scene &scene = outlook.scene;
    const Motive &motive = outlook.motives.of(body);
    const Vec here = scene.ship.position;
    const Vec there = here + scene.wayTo(body.position);
    const bool lands = motive.tilt < 90;
    const bool isAbove =
        lands && std::abs(here.x - there.x) < 0.5 * body.size && here.y > spot.y - 30 && here.y < there.y;
    Course course{.points = isAbove ? std::vector{Vec(there.x, here.y)} : wayTo(spot, ways, outlook),
                  .drift = body.has(Property::Fixed) ? Vec(0, 0) : body.velocity,
                  .tick = scene.world.tick};
    extendTo(course.points, there);
    if (course.points.size() >= mostPoints) {
        setSpeeds(course, courseSpeed / 2, outlook);
        return std::make_shared<const Course>(std::move(course));
    }
    course.tilt = lands ? 0.6 * motive.tilt : 180;
    const bool isDelicate = length(pullAt(here, scene)) > 10 || outlook.map.clearanceAt(there) < WallMap::openSpace;
    const double usual = isDelicate ? carefulSpeed : 90;
    setSpeeds(course, std::max(std::min(usual, 0.45 * motive.fastest), 1.3 * motive.slowest), outlook);
    if (std::isfinite(motive.fastest)) {
        const std::size_t slowPoints = std::min<std::size_t>(course.points.size(), lands ? 6 : 4);
        std::ranges::fill(std::span(course.speeds).last(slowPoints), course.speeds.back());
    }
    return std::make_shared<const Course>(std::move(course));
}

} // namespace sw
