// Any declared value, be it a setting or a property, from JSON and back.
#pragma once

#include "engine/content/Property.h"
#include "engine/json/JsonCursor.h"

namespace sw {

/// Nothing for a value that is absent or wrong.
std::optional<Value> readValue(const JsonCursor &cursor, const ValueInfo &info);
JsonNode valueNode(const Value &value, const ValueInfo &info);

/// Whether some properties stand alone, or change others that are inherited.
enum class Stating {
    Whole, ///< What is required must be there, and a null says no more than leaving the key out.
    Changes, ///< Anything may be left out, and a null takes the inherited value away.
};

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties,
                          Stating stating = Stating::Whole);
void addProperties(JsonNode &object, const Properties &values);

} // namespace sw
