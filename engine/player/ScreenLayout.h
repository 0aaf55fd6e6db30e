// Lays out every screen with a menu, in both games. It tries one column, and then two if the room is wide. If the
// screen still does not fit, it leaves out the least needed paragraphs. As a last resort it splits the menu into pages.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

/// All boxes are in view units.
struct ScreenLayout {
    /// The layout keeps pointers into `screen`. `page` is used only to measure text. If the menu is split into pages,
    /// the layout holds the page with the `current` item.
    ScreenLayout(const MenuScreen &screen, const Page &page, std::size_t current);

    std::vector<std::pair<const Paragraph *, Box>> paragraphs;
    Box note;
    Box heading;
    std::size_t firstItem = 0;
    std::vector<Box> rows; ///< The boxes of the items that are shown, starting with `firstItem`.
    Box pager; ///< The row that leads to the next page. It is empty if all items fit.
};

/// The height of a menu's text.
double itemHeight(const Room &room);
/// The width of the arrow at each end of a row that Left and Right adjust.
double arrowWidth(const Room &room);
/// Whether a table's row of this width has its cells below its name, and not beside it.
bool stacksCells(double width, const Room &room);

} // namespace sw
