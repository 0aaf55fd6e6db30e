// Timers for a `set` that lasts `for` some seconds, after which the earlier value comes back.
#pragma once

#include "engine/arcade/rules/Variables.h"

namespace sw {

/// Call this before the new value is written, because it records the value to restore.
void startTimer(Tick &tick, const Variable &variable, int ticks, CopyOnWrite<TimerLabel> label);

/// Restores the earlier value of each variable whose time is up.
void expireTimers(Tick &tick);

/// Undoes every change that rules have made to a player's settings.
void resetSettings(World &world, std::size_t player);

} // namespace sw
