// The parts of a replay that belong to Dangerous. They overload the functions for Asteroids in ReplayJson.cpp and
// InputsJson.h.
#pragma once

#include "engine/json/JsonCursor.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// Writes how the voyage starts, except for the seed.
void writeStart(JsonNode &root, const Departure &departure);
void readStart(JsonMembers &members, Departure &departure, std::int64_t version);

/// Each run is `[ticks, roll, climb, throttle, letters]`. If the input has a view, a destination or an order, an object
/// with those follows.
JsonNode inputsNode(const VoyageReplay &replay);
void readInputs(const JsonCursor &cursor, std::int64_t version, VoyageReplay &replay);

} // namespace sw
