// Reads and writes counters and rules as JSON.
#pragma once

#include "engine/content/Kind.h"
#include "engine/json/ValueJson.h"

namespace sw {

Rules readRules(const JsonCursor &cursor);
std::vector<Counter> readCounters(const JsonCursor &cursor);

JsonNode ruleNode(const Rule &rule);
JsonNode counterNode(const Counter &counter);

} // namespace sw
