#pragma once

class QMenu;

namespace sw {

/// Lets the user type in the menu to list the entries that match, including those of its submenus. Call it once the
/// menu is filled. An entry is also found by the text in its action's `data`.
void addSearch(QMenu &menu);

/// A menu that grows while it is open does not move back onto the screen by itself.
void keepOnScreen(QMenu &menu);

} // namespace sw
