#pragma once

#include "editor/handles/Viewport.h"
#include "engine/content/Level.h"

#include <QString>

#include <map>

class QPainter;

namespace sw {

/// Where ships were lost in one level, by the name of what killed them.
using Deaths = std::map<QString, std::vector<Vec>>;
using DeathMap = std::map<LevelId, Deaths>;

/// A dot for each, in a colour for each killer, and a key with their counts in the top left corner.
void paintDeaths(QPainter &painter, const Viewport &viewport, const Deaths &deaths);

} // namespace sw
