// Counters, rules, and the properties that they and kinds state, from JSON and back.
#pragma once

#include "engine/content/Kind.h"
#include "engine/formats/json/JsonCursor.h"

namespace sw {

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties);
Rules readRules(const JsonCursor &cursor);
std::vector<Counter> readCounters(const JsonCursor &cursor);

// These add nothing to an object if there is nothing to say.
void addProperties(JsonNode &object, const Properties &values);
void addRules(JsonNode &object, const Rules &rules);
void addCounters(JsonNode &object, const std::vector<Counter> &counters);

} // namespace sw
