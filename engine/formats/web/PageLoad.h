#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QString>

namespace sw {

/// Why a game may be too heavy for a browser, which has one thread and often a phone's processor; empty if nothing
/// says so. It looks at each level's start and at the first seconds of play, for a fraction of a second in all.
QString loadWarning(const Project &project, GameId game, qsizetype pageBytes);

} // namespace sw
