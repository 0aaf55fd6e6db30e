#include "engine/player/MenuRow.h"

#include "engine/player/ScreenLayout.h"

namespace sw {
namespace {

Box insetBy(double inset, const Box &box)
{
    return {box.min + Vec(inset, 0), box.max - Vec(inset, 0)};
}

} // namespace

Box targetOf(const MenuItem &item, const Box &row, const Page &page)
{
    const Room &room = page.room();
    if (room.finger > 0 || !item.columns.empty())
        return row;
    const double end = item.adjust ? arrowWidth(room) + 12 : 12;
    const double width = page.sizeOf(item.text, {.height = itemHeight(room), .widest = row.size().x}).x;
    return insetBy(std::max((row.size().x - width) / 2 - end, 0.0), row);
}

void drawCells(Page &page, const MenuItem &item, const Box &row, bool hasArrows, const Page::Style &style)
{
    const Room &room = page.room();
    const Box inside = insetBy(hasArrows ? arrowWidth(room) : arrowWidth(room) / 4, row);
    const bool isStacked = stacksCells(row.size().x, room);
    const double height = room.isCramped() ? Room::smallText : style.height;
    const double step = isStacked ? room.pitchOf(height) / 2 : 0;
    const double nameWidth = isStacked ? 0 : 0.36 * inside.size().x;
    page.write(item.text, {inside.min.x, inside.centre().y - step},
               {height, style.opacity, Align::Left, isStacked ? inside.size().x : nameWidth});
    const double width = (inside.size().x - nameWidth) / static_cast<double>(item.columns.size());
    Vec place(inside.min.x + nameWidth, inside.centre().y + step);
    for (const std::string &cell : item.columns) {
        place.x += width;
        page.write(cell, place, {height, style.opacity, Align::Right, 0.9 * width});
    }
}

void drawRow(Page &page, const MenuItem &item, const Box &row, bool isCurrent)
{
    const Room &room = page.room();
    const Box target = targetOf(item, row, page);
    const bool isAButton = room.finger > 0;
    const Page::Style style{itemHeight(room), isCurrent ? 1 : (isAButton ? 0.85 : 0.65)};
    page.mark(Mark::Type::Target, target);
    if (isAButton) {
        const Ink ink{.line = page.ink().faded(isCurrent ? 0.8 : 0.3).line,
                      .fill = page.ink().faded(isCurrent ? 0.14 : 0.05).line,
                      .glows = false};
        page.trace(cornersOf(target.grown(-room.finger / 22)), true, ink);
    }

    const double end = item.adjust ? arrowWidth(room) : room.letter / 2;
    if (item.columns.empty())
        page.writeIn(item.text, insetBy(end, row), style);
    else
        drawCells(page, item, row, item.adjust != nullptr, style);
    if (item.adjust) {
        page.write("<", {target.min.x + end / 2, row.centre().y}, style);
        page.write(">", {target.max.x - end / 2, row.centre().y}, style);
    }
    if (isCurrent && !isAButton)
        page.rule({target.min.x + 12, row.max.y}, target.max - Vec(12, 0), 0.6);
}

} // namespace sw
