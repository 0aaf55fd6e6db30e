// The numbers that rules read and change: counters, a player's score, lives and settings, a body's health, and more.
#pragma once

#include "engine/arcade/rules/RuleRunner.h"

namespace sw {

double valueOf(Tick &tick, QuantityRef quantity, const RuleContext &context);

/// An amount's value, which is always finite. Only a range draws a random number.
double draw(Tick &tick, const Amount &amount, const RuleContext &context);

/// What a quantity other than health stands for, for one player.
Variable variableOf(const Tick &tick, QuantityRef quantity, std::size_t player);

/// Each cuts the value to the variable's range. `player` scores for a body that this destroys.
void add(Tick &tick, const Variable &variable, double amount, std::size_t player);
void set(Tick &tick, const Variable &variable, std::optional<double> value, std::optional<int> ticks,
         std::size_t player);

/// Gives the value from before to each variable whose time is up.
void expireTimers(Tick &tick);

/// Passes edits of the counters on to the running game. A counter keeps its value, and a new one has its start.
void followCounters(World &world, const KindTable &kinds);

/// Starts a player's counters afresh for a new life or, with `Reset::Level`, for a new level.
void resetCounters(World &world, const KindTable &kinds, std::size_t player, Reset occasion);

/// Takes back all that rules have set of a player's settings.
void resetSettings(World &world, std::size_t player);

} // namespace sw
