// Upgrades a project of an older version to the present one, as it is read. No code outside this folder deals with old
// versions of the project format.
#pragma once

#include "engine/content/Project.h"
#include "engine/json/JsonCursor.h"

namespace sw {

/// What to do with a key that the file's own version did not know, but the present version does.
enum class Reading {
    AsMeant, ///< The key is read, since whoever typed it meant it to work.
    AsPlayed, ///< The key is ignored, so that a replay plays with the project as it was when recorded.
};

/// Reads and validates an older project. A key that must not be read is kept, with a `$` in front.
Project upgrade(const JsonCursor &root, int version, Reading reading, Problems &problems);

} // namespace sw
