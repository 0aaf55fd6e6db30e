// A transition is a `set` or an `add` that reaches its value in even steps, `over` some seconds.
#pragma once

#include "engine/arcade/rules/RuleContext.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {

/// `value` is the effect's amount.
void startTransition(Tick &tick, const Variable &variable, const effect::Change &change, double value, int ticks,
                     const RuleContext &context);

/// Advances each transition by one step, except those of a position or an angle.
void advanceTransitions(Tick &tick);

/// Advances the transitions of positions and angles by one step. It runs after the bodies' own moves and replaces them,
/// so the step is swept for collisions.
void glide(Tick &tick);

/// After an edit of the project, gives each transition the value and the duration that its rule now has.
void followTransitions(Tick &tick);

} // namespace sw
