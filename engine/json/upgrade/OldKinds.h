// Up to version 2 there were four built-in kinds, and three of them had a variant: a fixed and indestructible rock, a
// small saucer and a hostile bullet. Each variant is now a kind of its own.
#pragma once

#include "engine/json/upgrade/Upgrade.h"

#include <set>

namespace sw {

using Variants = std::set<Kind>;

/// Gives each placed variant the name of its own kind. Returns the variants that were found.
Variants nameVariants(JsonNode &root);

/// Writes out the behaviour that old versions implied, so that the project plays as it did. `placed` comes from
/// `nameVariants`.
void keepMeaningOfKinds(Project &project, const Variants &placed, Reading reading);

} // namespace sw
