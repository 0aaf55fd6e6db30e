#include "engine/arcade/rules/BodyMotion.h"

#include "engine/arcade/rules/Attachments.h"

namespace sw {
namespace {

void rememberHeading(Body &body)
{
    if (body.velocity != Vec(0, 0) && (!body.details || body.details->course != body.velocity))
        body.details.edit().course = body.velocity;
}

/// The body's heading, as a unit vector.
Vec wayOf(const Body &body, const Tick &tick)
{
    const Vec course = body.velocity == Vec(0, 0) && body.details ? body.details->course : body.velocity;
    return length(course) > 0 ? course / length(course) : direction(tick.angleOf(body));
}

/// An edge that stops or bounces a body also limits a jump, unless the body is already outside or is new in this tick.
double placeWithinTheEdges(const Body &body, int axis, double place, const Tick &tick)
{
    const double half = tick.config.field().extent[axis] / 2;
    if (std::abs(place) <= half)
        return place;
    const Edge edge = tick.config.traitsOf(body).edges().towards(axis, place);
    const bool isHeld = (edge == Edge::Stop || edge == Edge::Bounce) && std::abs(body.position[axis]) <= half;
    return isHeld && !tick.isNew(body) ? std::copysign(half, place)
                                       : std::clamp(place, -limits::position, limits::position);
}

void jumpTo(Tick &tick, Body &body, int axis, double wanted)
{
    haltAtTheContact(tick, body);
    Vec place = body.position;
    place[axis] = placeWithinTheEdges(body, axis, wanted, tick);
    if (body.isAttached())
        shiftAttached(tick.world, body, place - body.position, 0);
    if (body.isOnTrack())
        body.details.edit().onTrack.reset();
    body.position = place;
    tick.census.noteJump();
}

void turnTo(Tick &tick, Body &body, double angle)
{
    haltAtTheContact(tick, body);
    if (body.isAttached())
        shiftAttached(tick.world, body, {0, 0}, turnBetween(body.angle, angle));
    body.angle = normalisedAngle(angle);
    body.turn = 0;
    tick.census.noteJump();
}

} // namespace

double headingOf(const Body &body, const Tick &tick)
{
    const bool hasMoved = body.velocity != Vec(0, 0) || (body.details && body.details->course != Vec(0, 0));
    // Rounded to nine places, so that a heading which a rule has set reads as that very number.
    return hasMoved ? signedAngle(std::round(heading(wayOf(body, tick)) * 1e9) / 1e9) : signedAngle(tick.angleOf(body));
}

void setMotion(Tick &tick, Body &body, Quantity quantity, double value)
{
    setMotion(tick, {&body, 1}, quantity, &value);
}

void setMotion(Tick &tick, std::span<Body> bodies, Quantity quantity, const double *values)
{
    const auto forEach = [bodies, values](auto set) {
        for (std::size_t i = 0; i < bodies.size(); ++i)
            set(bodies[i], values[i]);
    };
    const int axis = quantity == Quantity::X || quantity == Quantity::Vx ? 0 : 1;
    if (quantity <= Quantity::Y)
        return forEach([&tick, axis](Body &body, double place) { jumpTo(tick, body, axis, place); });
    if (quantity == Quantity::Angle)
        return forEach([&tick](Body &body, double angle) { turnTo(tick, body, angle); });
    if (tick.config.uses().keepsHeadings)
        std::ranges::for_each(bodies, rememberHeading);
    const auto limited = [](double speed) { return std::clamp(speed, -limits::speed, limits::speed); };
    if (quantity <= Quantity::Vy)
        return forEach([&limited, axis](Body &body, double speed) { body.velocity[axis] = limited(speed); });
    if (quantity == Quantity::Speed)
        return forEach([&](Body &body, double speed) { body.velocity = wayOf(body, tick) * limited(speed); });
    forEach([](Body &body, double angle) {
        body.details.edit().course = direction(angle);
        body.velocity = withinSpeedLimit(direction(angle) * length(body.velocity));
    });
}

void haltAtTheContact(Tick &tick, Body &body)
{
    if (tick.now.value_or(1) == 1 || tick.isNew(body))
        return;
    body.follow({{.position = tick.placeOf(body), .angle = tick.angleOf(body)}}, 1);
    if (tick.halted.empty() || tick.halted.back() != tick.world.indexOf(body))
        tick.halted.push_back(tick.world.indexOf(body));
}

void rememberHeadings(Tick &tick)
{
    if (tick.config.uses().keepsHeadings)
        std::ranges::for_each(tick.world.bodies, rememberHeading);
}

} // namespace sw
