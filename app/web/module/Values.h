// WebAssembly passes only numbers. The page hands over anything else as a JSON value, which it builds on a stack with
// the functions that Values.cpp exports.
#pragma once

#include "engine/content/JsonNode.h"

namespace sw {

JsonNode popValue();
/// Empty for a value that is no text.
std::string popText();

/// Keeps a text for the page to read, until the next call.
const char *reply(std::string text);

} // namespace sw
