#pragma once

#include "editor/handles/Viewport.h"
#include "engine/content/Level.h"

#include <QString>

#include <map>

class QPainter;

namespace sw {

/// What a playtest has to show on one level.
struct Deaths {
    std::map<QString, std::vector<Vec>> places; ///< Where ships were lost, by the name of what killed them.
    std::vector<Box> unreached; ///< Where a search for a win never got to.
};

using DeathMap = std::map<LevelId, Deaths>;

/// A dot for each ship, in a colour for each killer, hatching over what was never reached, and a key in the top left
/// corner.
void paintDeaths(QPainter &painter, const Viewport &viewport, const Deaths &deaths);

} // namespace sw
