// One row of a menu, in the box that the layout has given it.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

/// The part of its box that can be pressed. A finger has all of it, and a mouse what is written.
Box targetOf(const MenuItem &item, const Box &row, const Page &page);

void drawRow(Page &page, const MenuItem &item, const Box &row, bool isCurrent);

/// The text and the columns of a table's row, or of its heading. All rows of a table with arrows leave room for them.
void drawCells(Page &page, const MenuItem &item, const Box &row, bool hasArrows, const Page::Style &style);

} // namespace sw
