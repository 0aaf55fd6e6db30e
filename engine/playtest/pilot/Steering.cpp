#include "engine/playtest/pilot/Steering.h"

namespace sw {
namespace {

/// The share of an error in velocity that is made up in a second.
constexpr double eagerness = 3;

constexpr std::size_t pointsAhead = 3;
constexpr std::size_t uprightPoints = 5;

/// A pull of less than this, in units a second squared, is left to the feedback.
constexpr double slightPull = 10;

Vec accelerationFor(Vec velocity, const Move &move, const Body &ship)
{
    Vec acceleration =
        (velocity - ship.velocity) * eagerness + ship.velocity * ((ship.drag - 1) * ticksPerSecond) - move.pull;
    // To go down, the ship lets itself fall. If it turned over to thrust down, it could not stop in time.
    if (const double weight = length(move.pull); weight > slightPull)
        acceleration += unit(move.pull) * std::min(-0.3 * weight - dot(acceleration, unit(move.pull)), 0.0);
    return acceleration;
}

/// Rounds a lever to the precision of a hand, which also keeps replays short.
double rounded(double lever)
{
    return std::round(std::clamp(lever, -1.0, 1.0) * 64) / 64;
}

Vec stickFor(const Bearing &bearing, double error, const Handling &handling)
{
    constexpr double secondsToArrive = 0.07;
    constexpr double deadZone = 0.05;
    constexpr double nearEnough = 10; // For a digital stick, in field units.
    Vec stick(0, 0);
    for (int axis = 0; axis < 2; ++axis) {
        const Handling::Slide &slide = handling.slides[axis];
        if (slide.gain == 0)
            continue;
        if (handling.isDigital)
            stick[axis] = bearing.way[axis] / std::copysign(nearEnough, slide.gain);
        else if (slide.setsSpeed)
            stick[axis] = bearing.way[axis] / secondsToArrive / slide.gain;
        else
            stick[axis] = bearing.acceleration[axis] / slide.gain;
    }
    if (length(stick) < deadZone)
        return {0, 0};
    if (handling.goesEverywhere())
        stick = Rotation::of(error)(stick / std::max(length(stick), 1.0));
    return {rounded(stick.x), rounded(stick.y)};
}

double turnTo(Input &input, double angle, const Scene &scene, const Handling &handling)
{
    if (handling.facesItsAim) {
        input.aim = direction(angle);
        return angle;
    }
    if (handling.turnRate == 0)
        return scene.ship.angle;
    const double fastest = handling.turnRate / ticksPerSecond;
    input.turn = rounded(turnBetween(scene.ship.angle, angle) / fastest);
    return scene.ship.angle + input.turn * fastest;
}

/// Steers a ship that goes where its nose points, as a car or a snake does.
double drive(Input &input, const Bearing &bearing, double error, const Scene &scene, const Handling &handling)
{
    constexpr double steerageWay = 60;
    const double nose = turnTo(input, heading(bearing.way) + error / 2, scene, handling);
    input.thrust = dot(direction(nose), bearing.acceleration) > 0 ||
                   (length(scene.ship.velocity) < steerageWay && length(bearing.way) > scene.ship.size);
    return nose;
}

double turnAndThrust(Input &input, const Bearing &bearing, double error, const Move &move, const Scene &scene,
                     const Handling &handling)
{
    const double wanted =
        std::clamp(turnBetween(0, heading(bearing.acceleration)), -bearing.tilt, bearing.tilt) + error;
    const double nose = turnTo(input, wanted, scene, handling);
    input.thrust = std::abs(turnBetween(nose, wanted)) < 25 &&
                   dot(direction(nose), bearing.acceleration) > std::min(0.5 * handling.thrust, 30 + length(move.pull));
    return nose;
}

} // namespace

Bearing bearingOn(const Course &course, double haste, const Move &move, const Scene &scene)
{
    const Vec position = scene.ship.position - course.drift * toSeconds(scene.world.tick - course.tick);
    const auto nearest = static_cast<std::size_t>(
        std::ranges::min_element(course.points, {}, [position](Vec point) { return lengthSquared(point - position); }) -
        course.points.begin());
    const std::size_t last = course.points.size() - 1;
    const Vec way = course.points[std::min(nearest + pointsAhead, last)] - position;
    const double meant = course.speeds[nearest] * move.pace;
    const bool halts = course.speeds.back() == 0;
    const double speed = halts ? std::min(1.2 * length(way), 60.0) * move.pace : std::max(meant + haste, 0.7 * meant);
    return {accelerationFor(course.drift + unit(way) * speed, move, scene.ship), way,
            nearest + uprightPoints > last ? course.tilt : 180};
}

Bearing bearingOfADash(double angle, const Handling &handling)
{
    constexpr double far = 100;
    return {direction(angle) * handling.acceleration(), direction(angle) * far};
}

Bearing bearingTowards(Vec way, Vec velocity, const Move &move, const Scene &scene, const Handling &handling)
{
    const double braking = handling.acceleration() * (handling.thrust > 0 ? 0.16 : 0.5);
    const double speed = std::min(eagerness * length(way), std::sqrt(2 * braking * length(way)));
    return {accelerationFor(velocity + unit(way) * speed, move, scene.ship), way + velocity * 0.07};
}

Bearing bearingOn(const Pursuit &pursuit, const Sighting &body, const Move &move, const Scene &scene,
                  const Handling &handling)
{
    const Vec place = body.positionAt(scene.world.tick);
    const Vec way = scene.wayTo(place);
    if (!pursuit.pushTo)
        return bearingTowards(way + pursuit.offset, body.velocity, move, scene, handling);

    // The push must also cancel the body's sideways speed.
    const Vec push = unit(unit(*pursuit.pushTo - place) * std::max(150.0, 1.5 * length(body.velocity)) - body.velocity);
    const double apart = body.radius + scene.radiusOf(scene.ship);
    const double behind = dot(unit(way), push);
    if (behind > 0.93)
        return bearingTowards(way - push * (0.5 * apart), body.velocity + push * 50.0, move, scene, handling);
    const Vec side = perpendicular(push) * (dot(way, perpendicular(push)) > 0 ? -1.0 : 1.0);
    const Vec round = behind > 0.4 ? push * -1.5 : side * 1.8 - push * (behind > -0.2 ? 1.4 : 0.3);
    return bearingTowards(way + round * apart, body.velocity, move, scene, handling);
}

double steer(Input &input, const std::optional<Bearing> &bearing, std::optional<double> nose, double error,
             const Move &move, const Scene &scene, const Handling &handling)
{
    const bool goesByItsNose = handling.turnRate != 0 && !handling.slidesAtAll();
    if (bearing && goesByItsNose) {
        if (handling.turnsOnlyOnTheMove || (handling.thrust == 0 && !nose))
            return drive(input, *bearing, error, scene, handling);
        // A small correction is not worth turning round for.
        const bool isNeeded = bearing->tilt < 180 || length(move.pull) > slightPull ||
                              length(bearing->acceleration) > std::min(0.2 * handling.thrust, 25.0);
        if (isNeeded && handling.thrust > 0)
            return turnAndThrust(input, *bearing, error, move, scene, handling);
    } else if (bearing && handling.followsThePointer) {
        input.pointer = glm::round(scene.ship.position + Rotation::of(error)(bearing->way));
    } else if (bearing) {
        input.stick = stickFor(*bearing, error, handling);
        nose = bearing->tilt < 180 ? 0 : nose;
    }
    return nose ? turnTo(input, *nose, scene, handling) : scene.ship.angle;
}

} // namespace sw
