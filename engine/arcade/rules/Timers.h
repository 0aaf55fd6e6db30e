// A `set` that lasts `for` some seconds, after which the value from before comes back.
#pragma once

#include "engine/arcade/rules/Variables.h"

namespace sw {

/// Call it before the new value is written.
void startTimer(Tick &tick, const Variable &variable, int ticks, CopyOnWrite<TimerLabel> label);

/// Gives the value from before to each variable whose time is up.
void expireTimers(Tick &tick);

/// Takes back all that rules have set of a player's settings.
void resetSettings(World &world, std::size_t player);

} // namespace sw
