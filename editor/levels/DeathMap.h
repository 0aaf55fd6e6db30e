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
    std::vector<Box> unreached; ///< The areas that the search for a win never reached.
};

using DeathMap = std::map<LevelId, Deaths>;

/// Paints a dot for each lost ship, coloured by what killed it. Also hatches the areas that were never reached, and
/// puts a legend in the top left corner.
void paintDeaths(QPainter &painter, const Viewport &viewport, const Deaths &deaths);

} // namespace sw
