#pragma once

namespace sw {

class MainWindow;

/// Gives the window its actions, menus and toolbar.
void addMenus(MainWindow &window);

} // namespace sw
