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

inline double placeOrVelocityOf(const Body &body, Quantity quantity, const Tick &tick)
{
    const Vec both = quantity <= Quantity::Y ? tick.placeOf(body) : body.velocity;
    return quantity == Quantity::X || quantity == Quantity::Vx ? both.x : both.y;
}

/// The direction of travel. At rest it is the last that the body had, and at first its angle.
double headingOf(const Body &body, const Tick &tick);

/// A new place or angle is a jump, and is not swept.
void setMotion(Tick &tick, Body &body, Quantity quantity, double value);

/// If a rule changes a body at a contact so that the rest of its move no longer holds, this ends the move there.
void haltAtTheContact(Tick &tick, Body &body);

/// Notes the way that each body goes, before a wall or drag can bring it to rest. Only some games need that.
void rememberHeadings(Tick &tick);

} // namespace sw
