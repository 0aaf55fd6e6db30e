// How a body enters the state hash. Stored replays hold such hashes, so this encoding can never change: it still has
// four built-in kinds, and tells their variants by flags.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/math/Hasher.h"

namespace sw::old {

/// `small` and `hostile` did nothing on a body of another kind, but entered the hash. The upgrade keeps them aside.
std::uint8_t marksOf(const PlacedBody &placed);

/// The number that stands for a quantity which a timer could be of.
std::optional<std::uint32_t> codeOf(Quantity quantity);

/// Whether this encoding tells a kind from all others. It takes a wall for a rock, and all of a project's own for one.
bool tellsApart(Kind kind);

void addToHash(Hasher &hasher, const Body &body);

} // namespace sw::old
