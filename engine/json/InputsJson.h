// The `inputs` of a replay of Asteroids: for each player, a track for each number of an `Input`.
#pragma once

#include "engine/json/JsonCursor.h"
#include "engine/recording/Replay.h"

namespace sw {

JsonNode inputsNode(const Replay &replay);

/// Fills in the runs of a replay whose players and ticks have been read. `version` is the file's.
void readInputs(const JsonCursor &cursor, std::int64_t version, Replay &replay);

} // namespace sw
