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

/// Writes one value for each body into `values`.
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

/// The direction of travel. A body at rest keeps its last direction, and a body that has never moved uses its angle.
double headingOf(const Body &body, const Tick &tick);

/// A new place or angle is a jump, and is not swept.
void setMotion(Tick &tick, Body &body, Quantity quantity, double value);
/// The same for several bodies, with a value for each.
void setMotion(Tick &tick, std::span<Body> bodies, Quantity quantity, const double *values);

/// Ends a body's move at the present contact. Call it when a rule's change makes the rest of the move invalid.
void haltAtTheContact(Tick &tick, Body &body);

/// Records each body's direction before a wall or drag can stop the body. It does nothing unless the rules need this.
void rememberHeadings(Tick &tick);

} // namespace sw
