// Reads and writes any declared value, whether a setting or a property, as JSON.
#pragma once

#include "engine/content/Property.h"
#include "engine/json/JsonCursor.h"

namespace sw {

/// Returns nothing for a value that is absent or invalid.
std::optional<Value> readValue(const JsonCursor &cursor, const ValueInfo &info);
JsonNode valueNode(const Value &value, const ValueInfo &info);

/// Whether a set of properties stands alone, or changes inherited properties.
enum class Stating {
    Whole, ///< Required properties must be present, and a null is the same as leaving the key out.
    Changes, ///< Anything may be left out, and a null takes the inherited value away.
};

Properties readProperties(JsonMembers &members, const std::vector<Property> &properties,
                          Stating stating = Stating::Whole);
void addProperties(JsonNode &object, const Properties &values);

} // namespace sw
