// The parts of a replay that belong to Dangerous.
#pragma once

#include "engine/formats/json/JsonCursor.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// All but the seed.
void writeDeparture(JsonNode &root, const Departure &departure);
void readDeparture(JsonMembers &members, Departure &departure);

/// `[ticks, roll, climb, throttle, letters]` and, for a tick with a view, a destination or an order, an object of
/// those.
JsonNode runNode(const VoyageReplay::Run &run);
VoyageReplay::Run readVoyageRun(const JsonCursor &cursor);

} // namespace sw
