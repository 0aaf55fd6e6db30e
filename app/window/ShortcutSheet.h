#pragma once

#include "engine/player/input/Bindings.h"

class QMainWindow;
class QWidget;

namespace sw {

/// Lists the shortcuts that a window's actions have now, and the keys of both games as they are bound.
void showShortcutSheet(QMainWindow &window, const QWidget &editor, const Bindings &bindings);

} // namespace sw
