// Up to version 2 there were four built-in kinds, and three of them had a variant: a fixed and indestructible rock, a
// small saucer and a hostile bullet. Each variant is now a kind of its own.
#pragma once

#include "engine/json/upgrade/Upgrade.h"

#include <set>

namespace sw {

using Variants = std::set<Kind>;

/// Gives each placed variant the name of its own kind. Returns those that there were.
Variants nameVariants(JsonNode &root);

/// States what used to go without saying, so that the project means what it meant. `placed` is from `nameVariants`.
void keepMeaningOfKinds(Project &project, const Variants &placed, Reading reading);

} // namespace sw
