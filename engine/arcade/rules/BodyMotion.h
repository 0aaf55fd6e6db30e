// A body's place, velocity and angle, as rules read and set them.
#pragma once

#include "engine/arcade/Tick.h"

namespace sw {

constexpr bool isPlaceOrVelocity(Quantity quantity)
{
    return quantity >= Quantity::X && quantity <= Quantity::Vy;
}

/// Whether it is one of the quantities that `setMotion` takes.
constexpr bool isMotion(Quantity quantity)
{
    return quantity >= Quantity::X && quantity <= Quantity::Angle;
}

/// Writes one value for each body.
inline void copyPlaceOrVelocity(std::span<const Body> bodies, Quantity quantity, const Tick &tick, double *values)
{
    const auto copy = [bodies, values](auto valueOf) { std::ranges::transform(bodies, values, valueOf); };
    const int axis = quantity == Quantity::X || quantity == Quantity::Vx ? 0 : 1;
    if (quantity >= Quantity::Vx)
        copy([axis](const Body &body) { return body.velocity[axis]; });
    else if (tick.now)
        copy([axis, &tick](const Body &body) { return tick.placeOf(body)[axis]; });
    else
        copy([axis](const Body &body) { return body.position[axis]; });
}

/// The direction of travel. At rest it is the last that the body had, and at first its angle.
double headingOf(const Body &body, const Tick &tick);

/// A new place or angle is a jump, and is not swept.
void setMotion(Tick &tick, Body &body, Quantity quantity, double value);
/// The same for several bodies, with a value for each.
void setMotion(Tick &tick, std::span<Body> bodies, Quantity quantity, const double *values);

/// If a rule changes a body at a contact so that the rest of its move no longer holds, this ends the move there.
void haltAtTheContact(Tick &tick, Body &body);

/// Notes the way that each body goes, before a wall or drag can bring it to rest. Only some games need that.
void rememberHeadings(Tick &tick);

} // namespace sw
