#pragma once

class QMainWindow;
class QWidget;

namespace sw {

class Player;

/// Lists the shortcuts that a window's actions have now, and the keys of both games as they are bound. A game that
/// stands alone gets its own keys only.
void showShortcutSheet(QMainWindow &window, const QWidget &editor, Player &player);

} // namespace sw
