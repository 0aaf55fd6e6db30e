// Brings a project of an older version up to the present one, once, as it is read. Nothing outside this folder knows of
// old versions.
#pragma once

#include "engine/content/Project.h"
#include "engine/json/JsonCursor.h"

namespace sw {

/// What becomes of a key that a file's own version did not know, and that the present version does.
enum class Reading {
    AsMeant, ///< It is read, since whoever typed it meant it.
    AsPlayed, ///< It stays without effect, so that a replay's project is the one that its game was played under.
};

/// Reads and validates an older project. A key that must not be read is kept, with a `$` in front.
Project upgrade(const JsonCursor &root, int version, Reading reading, Problems &problems);

} // namespace sw
