// Rods between two bodies. A rod keeps its length by moving both bodies, the lighter one more.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// Carries out a `tie` effect.
void tie(Tick &tick, const effect::Tie &tie, const RuleContext &context);

/// Changes the moves of the tied bodies so that each rod keeps its length. The new moves are swept like any others.
void holdTies(Tick &tick);

/// In a field without portals, bodies that rods join wrap together, once all of them have left the field.
void wrapTiedBodies(Tick &tick);

} // namespace sw
