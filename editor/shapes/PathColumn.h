#pragma once

#include "editor/shapes/PathCommands.h"

namespace sw {

/// The list of paths, with their count above it and buttons for the selected paths below it. The buttons that combine
/// paths show only while several are selected.
QWidget *makePathColumn(Document &document, ShapeHandles &shape, HandleTool &tool, PathCommands &commands,
                        QWidget *lastButton);

} // namespace sw
