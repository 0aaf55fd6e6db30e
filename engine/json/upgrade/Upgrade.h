// Brings a file of an older version up to the present one, once, as it is read. Nothing else knows of old versions.
#pragma once

#include "engine/json/JsonCursor.h"

namespace sw {

/// What becomes of a key that a file's own version did not know, and that the present version does.
enum class Reading {
    AsMeant, ///< It is read, since whoever typed it meant it.
    AsPlayed, ///< It stays without effect, so that a replay's project is the one that its game was played under.
};

/// The file as the present version would have it. A key that must not be read gets a `$` in front.
JsonNode upgradeKeys(const JsonCursor &root, int version, Reading reading);

} // namespace sw
