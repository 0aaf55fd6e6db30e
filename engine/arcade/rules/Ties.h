// Rods between two bodies, which pull on each other by their masses.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The `tie` effect.
void tie(Tick &tick, const effect::Tie &tie, const RuleContext &context);

/// Changes the moves of the tied bodies so that each rod keeps its length. The new moves are swept like any others.
void holdTies(Tick &tick);

/// Where the field is no portal, bodies that rods join wrap together, once all of them have left it.
void wrapTiedBodies(Tick &tick);

} // namespace sw
