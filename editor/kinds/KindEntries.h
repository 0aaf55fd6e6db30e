#pragma once

#include "editor/kinds/Templates.h"
#include "editor/widgets/ThumbnailList.h"
#include "engine/arcade/GameConfig.h"

class QMenu;

namespace sw {

/// A kind as the Kinds tab and the level's palette list it.
ThumbnailList::Entry entryOf(Kind kind, const GameConfig &gameConfig);

/// An entry for each template, with its picture.
void addTemplates(QMenu &menu, const std::vector<Template> &templates,
                  const std::function<void(const Template &)> &choose);

} // namespace sw
