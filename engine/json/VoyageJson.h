// The parts of a replay that belong to Dangerous. They overload those of Asteroids, in ReplayJson.cpp.
#pragma once

#include "engine/json/JsonCursor.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// All but the seed.
void writeStart(JsonNode &root, const Departure &departure);
void readStart(JsonMembers &members, Departure &departure, std::int64_t version);

/// `[ticks, roll, climb, throttle, letters]` and, for a tick with a view, a destination or an order, an object of
/// those.
JsonNode inputsNode(const VoyageReplay &replay);
void readInputs(const JsonCursor &cursor, std::int64_t version, VoyageReplay &replay);

} // namespace sw
