// One row of a menu, in the box that the layout has given it.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

/// The part of the row that can be pressed. That is the whole row on a touch screen or in a table, and otherwise only
/// the part around the text.
Box targetOf(const MenuItem &item, const Box &row, const Page &page);

void drawRow(Page &page, const MenuItem &item, const Box &row, bool isCurrent);

/// Draws the text and the columns of a table's row or heading. If the table has arrows, every row leaves room for them.
void drawCells(Page &page, const MenuItem &item, const Box &row, bool hasArrows, const Page::Style &style);

} // namespace sw
