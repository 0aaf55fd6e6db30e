#pragma once

class QMenu;

namespace sw {

/// Lets the user type in the menu to list the entries that match, including those of its submenus. Call it once the
/// menu is filled. A short menu is left as it is.
void addSearch(QMenu &menu);

/// A menu that grows while it is open does not move back onto the screen by itself.
void keepOnScreen(QMenu &menu);

} // namespace sw
