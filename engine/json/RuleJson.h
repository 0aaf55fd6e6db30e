// Counters, rules, and the properties that they and kinds state, from JSON and back.
#pragma once

#include "engine/content/Kind.h"
#include "engine/json/JsonCursor.h"

namespace sw {

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties);
Rules readRules(const JsonCursor &cursor);
std::vector<Counter> readCounters(const JsonCursor &cursor);

void addProperties(JsonNode &object, const Properties &values);
JsonNode ruleNode(const Rule &rule);
JsonNode counterNode(const Counter &counter);

} // namespace sw
