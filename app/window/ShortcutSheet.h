#pragma once

class QMainWindow;
class QWidget;

namespace sw {

class Player;

/// Lists the current shortcuts of a window's actions, and the key bindings of both games. A standalone game lists only
/// its own keys.
void showShortcutSheet(QMainWindow &window, const QWidget &editor, Player &player);

} // namespace sw
