#pragma once

#include "editor/kinds/Templates.h"
#include "editor/widgets/ThumbnailList.h"
#include "engine/arcade/GameConfig.h"
#include "engine/render/Drawing.h"

class QMenu;

namespace sw {

/// The shape that represents a built-in kind that states no shape. For a wall, which always gets a shape of its own,
/// this is the box.
ShapeId usualShapeOf(Kind builtIn, const Project &project);

/// A body of the kind, with the values that the editor gives it when placing it.
PlacedBody usualBodyOf(Kind kind, const GameConfig &gameConfig, LevelId level);

/// Whether a shape drawn in these colours would be invisible in the game.
bool isInvisible(const Shape &shape, const Ink &ink);

/// The entry for a kind in the Kinds tab's list and in the level's palette.
ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig);

/// Adds a menu entry with a picture for each template.
void addTemplates(QMenu &menu, const std::vector<Template> &templates,
                  const std::function<void(const Template &)> &choose);
/// Adds submenus for the players, the enemies and the backgrounds, followed by entries for the other kinds.
void addKindTemplates(QMenu &menu, const std::function<void(const Template &)> &choose);

} // namespace sw
