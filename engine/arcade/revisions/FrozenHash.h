// How a body enters the state hash. Stored replays hold such hashes, so this encoding must never change. It knows four
// built-in kinds, and tells their variants apart by flags.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/math/Hasher.h"

namespace sw::old {

/// In old files, the flags `small` and `hostile` could be on a kind for which they did nothing, and were still hashed.
/// The upgrade keeps them as `$small` and `$hostile`, and this returns them as bits.
std::uint8_t marksOf(const PlacedBody &placed);

/// The fixed number that stands for a timer's quantity in the hash. Only some quantities have one.
std::optional<std::uint32_t> codeOf(Quantity quantity);

/// Whether this encoding tells a kind from all others. It encodes a wall as a rock, and all of a project's own kinds
/// alike.
bool tellsApart(Kind kind);

void addToHash(Hasher &hasher, const Body &body);

} // namespace sw::old
