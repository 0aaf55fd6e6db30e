#pragma once

#include "editor/kinds/Templates.h"
#include "editor/widgets/ThumbnailList.h"
#include "engine/arcade/GameConfig.h"
#include "engine/render/Drawing.h"

class QMenu;

namespace sw {

/// The shape that stands for a built-in kind that states none. Each wall has a shape of its own, and begins as a box.
ShapeId usualShapeOf(Kind builtIn, const Project &project);

/// A body of a kind, as the editor places it.
PlacedBody usualBodyOf(Kind kind, const GameConfig &gameConfig, LevelId level);

/// Whether the game shows nothing of a shape in these colours.
bool isInvisible(const Shape &shape, const Ink &ink);

/// A kind as the Kinds tab and the level's palette list it.
ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig);

/// An entry for each template, with its picture.
void addTemplates(QMenu &menu, const std::vector<Template> &templates,
                  const std::function<void(const Template &)> &choose);
/// The players, the enemies and the backgrounds in submenus, and then the other kinds.
void addKindTemplates(QMenu &menu, const std::function<void(const Template &)> &choose);

} // namespace sw
