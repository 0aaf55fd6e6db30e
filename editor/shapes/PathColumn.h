#pragma once

#include "editor/shapes/PathCommands.h"

namespace sw {

/// The list of paths, with a line above that counts them and the buttons for the selected ones below. The buttons that
/// combine paths show only while several are selected.
QWidget *makePathColumn(Document &document, ShapeHandles &shape, HandleTool &tool, PathCommands &commands,
                        QWidget *lastButton);

} // namespace sw
