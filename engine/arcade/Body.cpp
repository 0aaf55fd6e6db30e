#include "engine/arcade/Body.h"

#include "engine/math/Trig.h"

namespace sw {

const RuleText *BodyDetails::findRuleText() const
{
    const RuleValue *set = findRuleValue({Quantity::Property, static_cast<std::size_t>(Property::BodyText)});
    for (const RuleText &text : texts) {
        if (set && set->value == nameCode(text.pattern))
            return &text;
    }
    return nullptr;
}
namespace {

/// A speed below this, in units a second, is set to 0. Drag alone never quite stops a body, and arithmetic on denormal
/// numbers is slow.
constexpr double standstill = 1e-12;

} // namespace

void Body::follow(const Motion &rest, double time)
{
    position = rest.start.position + rest.travel;
    angle = normalisedAngle(rest.start.angle + rest.turn);
    travel = time < 1 ? rest.travel / (1 - time) : Vec(0, 0);
    turn = time < 1 ? rest.turn / (1 - time) : 0;
}

void move(Body &body)
{
    const bool isFixed = body.has(Property::Fixed);
    const Vec slowed = body.drag == 1 ? body.velocity : body.velocity / body.drag;
    for (int axis = 0; axis < 2; ++axis) {
        const double speed = std::clamp(slowed[axis], -limits::speed, limits::speed);
        body.velocity[axis] = isFixed || std::abs(speed) < standstill ? 0 : speed;
    }
    body.travel = body.velocity / double{ticksPerSecond};
    body.turn += body.spin / ticksPerSecond;
    body.position += body.travel;
    body.angle = normalisedAngle(body.angle + body.turn);
    body.glided = body.tied = false;
    ++body.age;
    if (body.ticksLeft)
        --*body.ticksLeft;
    if (body.flash > 0)
        --body.flash;
    if (body.emerging > 0)
        --body.emerging;
}

Vec afterThrust(Vec velocity, Vec push, double topSpeed)
{
    const double limit = std::max(topSpeed, length(velocity));
    const Vec pushed = velocity + push;
    const double speed = length(pushed);
    return speed > limit ? pushed * (limit / speed) : pushed;
}

void wrap(Body &body, const Field &field, double reach, int axis)
{
    const double margin = field.wrap == Wrap::Classic ? reach : 0;
    const double period = field.extent[axis] + 2 * margin;
    const double beyond = std::abs(body.position[axis]) - (field.extent[axis] / 2 + margin);
    if (beyond > 0)
        body.position[axis] -= std::copysign(period * std::ceil(beyond / period), body.position[axis]);
}

} // namespace sw
