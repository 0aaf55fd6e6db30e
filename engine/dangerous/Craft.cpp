#include "engine/dangerous/Craft.h"

namespace sw {
namespace {

/// The cruise drive keeps the nearest large body this many seconds away.
constexpr double cruiseWarning = 2.5;
/// The throttle holds at a stop for this long, so that stopping needs no fine timing.
constexpr int restTicks = ticksPerSecond / 2;

double nextRate(double rate, double stick, double fastest, const Settings &settings)
{
    const double wanted = std::clamp(stick, -1.0, 1.0) * fastest;
    if (wanted * rate < 0)
        return 0;
    if (std::abs(wanted) <= std::abs(rate)) {
        const double excess = (rate - wanted) / settings.number("dangerous.damping");
        return std::abs(excess) < 1e-6 ? wanted : wanted + excess;
    }
    const double gain = fastest / (settings.number("dangerous.response") * ticksPerSecond);
    return std::clamp(wanted, rate - gain, rate + gain);
}

void throttle(Craft &craft, double lever, const Settings &settings)
{
    craft.restTicks = lever == 0 ? 0 : std::max(craft.restTicks - 1, 0);
    const double top = settings.number("dangerous.topSpeed") * craft.agility;
    const double next = craft.speed + std::clamp(lever, -1.0, 1.0) * settings.number("dangerous.acceleration") *
                                          craft.agility / ticksPerSecond;
    if (craft.speed != 0 && craft.speed * next <= 0)
        craft.restTicks = restTicks;
    craft.speed = craft.restTicks > 0 ? 0 : std::clamp(next, -top / 2, top);
}

} // namespace

void fly(Craft &craft, const SpaceInput &input, const Settings &settings, double clearance)
{
    craft.before = craft.pose;
    craft.rollRate =
        nextRate(craft.rollRate, input.roll, settings.number("dangerous.rollRate") * craft.agility, settings);
    craft.climbRate =
        nextRate(craft.climbRate, input.climb, settings.number("dangerous.pitchRate") * craft.agility, settings);
    const Quaternion turn = turnAbout(forwardAxis, -craft.rollRate / ticksPerSecond) *
                            turnAbout(rightAxis, -craft.climbRate / ticksPerSecond);
    // On the right, the turn happens in the ship's own axes.
    Quaternion &orientation = craft.pose.orientation;
    orientation = normalize(input.fixedAxes ? turn * orientation : orientation * turn);

    throttle(craft, input.cruise ? 1 : input.throttle, settings);
    const double safe = clearance / (cruiseWarning * std::max(std::abs(craft.speed), 1.0));
    const double wanted = input.cruise && craft.speed > 0 ? craft.boost * 1.04 : craft.boost / 1.12;
    craft.boost = std::max(std::min({wanted, safe, settings.number("dangerous.cruise")}), 1.0);
    craft.pose.position += craft.velocity() / double{ticksPerSecond};
}

} // namespace sw
