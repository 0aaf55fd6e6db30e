// A `set` or an `add` that gets to its value in even steps, `over` some seconds.
#pragma once

#include "engine/arcade/rules/RuleContext.h"
#include "engine/arcade/rules/Variables.h"

namespace sw {

/// `value` is the effect's amount.
void startTransition(Tick &tick, const Variable &variable, const effect::Change &change, double value, int ticks,
                     const RuleContext &context);

/// Takes a step of each, but for those of a place or an angle.
void advanceTransitions(Tick &tick);

/// Takes a step of those. It comes after the bodies' own moves, and takes their place, so that it is swept.
void glide(Tick &tick);

/// After an edit of the project, gives each the value and the time that its rule now has.
void followTransitions(Tick &tick);

} // namespace sw
