#include "engine/playtest/Plan.h"

namespace sw {
namespace {

/// The share of an error in velocity that is made up in a second.
constexpr double eagerness = 3;

constexpr std::size_t pointsAhead = 3;
constexpr std::size_t uprightPoints = 5;

struct Wish {
    Vec acceleration{0, 0};
    double tilt = 180;
};

Wish wishOn(const Plan &plan, const Body &ship, std::int64_t tick)
{
    const Course &course = *plan.course;
    const Vec position = ship.position - course.drift * toSeconds(tick - course.tick);
    const auto nearest = static_cast<std::size_t>(
        std::ranges::min_element(course.points, {}, [position](Vec point) { return lengthSquared(point - position); }) -
        course.points.begin());
    const std::size_t last = course.points.size() - 1;
    const Vec way = course.points[std::min(nearest + pointsAhead, last)] - position;
    const double speed =
        std::max(course.speeds[nearest], course.speeds.back() == 0 ? std::min(1.2 * length(way), 60.0) : 0);
    const Vec wanted = course.drift + unit(way) * (speed * plan.pace);
    Vec acceleration =
        (wanted - ship.velocity) * eagerness + ship.velocity * ((ship.drag - 1) * ticksPerSecond) - plan.pull;
    // To go down it lets itself fall. Turned over, it could not stop in time.
    if (const double weight = length(plan.pull); weight > 10)
        acceleration += unit(plan.pull) * std::min(-0.3 * weight - dot(acceleration, unit(plan.pull)), 0.0);
    return {acceleration, nearest + uprightPoints > last ? course.tilt : 180};
}

/// Where to point so that a bullet meets the mark. None if it is out of range.
std::optional<Vec> leadOn(const Mark &mark, const Body &ship, const PlayerSettings &settings, std::int64_t tick)
{
    const Vec way = settings.config.field().offset(ship.position, mark.positionAt(tick));
    const Vec drift = mark.velocity - (settings.flag("bullets.inherit") ? ship.velocity : Vec(0, 0));
    const double speed = std::max(settings.number("bullets.speed"), 1.0);
    Vec lead = way;
    for (int guess = 0; guess < 3; ++guess)
        lead = way + drift * (length(lead) / speed);
    return length(lead) - mark.radius < speed * settings.number("bullets.lifetime") ? std::optional(lead)
                                                                                    : std::nullopt;
}

} // namespace

Mark::Mark(const Body &body, const World &world, const LevelConfig &config)
    : id(body.id),
      position(body.position),
      velocity(body.travel * double{ticksPerSecond}),
      radius(config.poseOf(body).radius()),
      tick(world.tick)
{
}

Input Hands::follow(const Plan &plan, const Body &ship, const PlayerSettings &settings, std::int64_t tick)
{
    Input input{.hyperspace = plan.hyperspace, .special = plan.special && !holdsSpecial, .holdSpecial = plan.special};
    holdsSpecial = plan.special;
    const double thrust = settings.number("ship.thrust");
    std::optional<Wish> wish;
    if (tick < plan.burnUntil)
        wish = {direction(plan.burnAngle) * thrust};
    else if (plan.course)
        wish = wishOn(plan, ship, tick);
    const std::optional<Vec> lead = plan.mark ? leadOn(*plan.mark, ship, settings, tick) : std::nullopt;

    double nose = ship.angle;
    if (settings.steersDirectly()) {
        if (wish && thrust > 0 && length(wish->acceleration) > 0.05 * thrust)
            input.stick = Rotation::of(error)(wish->acceleration / std::max(thrust, length(wish->acceleration)));
        nose = wish && wish->tilt < 180 ? 0 : (lead ? heading(*lead) + error : nose);
        input.aim = direction(nose);
    } else {
        // A small correction is not worth turning round for.
        const bool flies = wish && (wish->tilt < 180 || length(wish->acceleration) > std::min(0.2 * thrust, 25.0) ||
                                    length(plan.pull) > 10);
        double wanted = lead ? heading(*lead) + error : ship.angle;
        if (flies)
            wanted = std::clamp(turnBetween(0, heading(wish->acceleration)), -wish->tilt, wish->tilt) + error / 2;
        const double fastest = settings.number("ship.turnRate") / ticksPerSecond;
        input.turn = fastest > 0 ? std::clamp(turnBetween(ship.angle, wanted) / fastest, -1.0, 1.0) : 0;
        nose += input.turn * fastest;
        input.thrust = flies && std::abs(turnBetween(nose, wanted)) < 25 &&
                       dot(direction(nose), wish->acceleration) > std::min(0.5 * thrust, 30 + length(plan.pull));
    }
    const bool isOnTarget = lead && std::abs(turnBetween(nose, heading(*lead) + error)) <
                                        2 + 40 * plan.mark->radius / std::max(length(*lead), 1.0);
    input.fire = isOnTarget && tick - lastShot >= ticksBetweenShots && !settings.flag("bullets.autoFire");
    input.holdFire = isOnTarget && settings.flag("bullets.autoFire");
    lastShot = input.fire ? tick : lastShot;
    return input;
}

} // namespace sw
