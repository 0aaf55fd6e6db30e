// The one layout of every screen with a menu, in both games. It tries one column, and in a wide room two. If neither
// fits, it leaves out the paragraphs that are needed least, and at last shows the menu a page at a time.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

/// All boxes are in view units.
struct ScreenLayout {
    /// It points into the screen. The page only measures. If the menu has pages, it shows that of the `current` item.
    ScreenLayout(const MenuScreen &screen, const Page &page, std::size_t current);

    std::vector<std::pair<const Paragraph *, Box>> paragraphs;
    Box note;
    Box heading;
    std::size_t firstItem = 0;
    std::vector<Box> rows; ///< From the first item on.
    Box pager; ///< The row that leads to the next page. It is empty if all items fit.
};

/// The height of a menu's text.
double itemHeight(const Room &room);
/// Of each end of a row that Left and Right turn.
double arrowWidth(const Room &room);
/// Whether a table's row of this width has its cells below its name, and not beside it.
bool stacksCells(double width, const Room &room);

} // namespace sw
