#include "engine/render/Column.h"

#include <algorithm>
#include <cmath>

namespace sw {

Column::Column(Page &page, Align align, double from, double to)
    : m_page(page), m_align(align), m_top(page.room().safe.min.y + 0.75 * page.room().margin())
{
    const Room &room = page.room();
    const Box span = room.spanBetween(m_top, m_top + room.pitchOf(14));
    // A column at the page's edge has no limit on that side, so it can widen below a button in the corner.
    m_left = from == 0 ? -infinity : span.min.x + from * span.size().x;
    m_right = to == 1 ? infinity : span.min.x + to * span.size().x;
}

bool Column::isFull() const
{
    constexpr double lowestLine = 200;
    return m_top > lowestLine;
}

Box Column::spanOf(double height) const
{
    const Box span = m_page.room().spanBetween(m_top, m_top + height);
    return {{std::max(span.min.x, m_left), span.min.y}, {std::min(span.max.x, m_right), span.max.y}};
}

Box Column::partOf(const Box &span, double inset, double width) const
{
    const double left = m_align == Align::Right ? span.max.x - inset - width : span.min.x + inset;
    return {{left, span.min.y}, {left + width, span.max.y}};
}

void Column::line(const std::string &text, double height, double opacity)
{
    const Room &room = m_page.room();
    const double leastWidth = 4 * room.heightOf(height);
    // Measure twice, because a text that wraps may reach down to a button that its first line does not meet.
    Box span = spanOf(room.pitchOf(height));
    Vec size(0, 0);
    for (int attempt = 0; attempt < 2 && span.size().x >= leastWidth; ++attempt) {
        size = m_page.sizeOf(text, {.height = height, .widest = span.size().x});
        span = spanOf(size.y);
    }
    if (span.size().x < leastWidth || isFull())
        return;
    const double inset = m_align == Align::Centre ? (span.size().x - size.x) / 2 : 0;
    if (m_page.isClear(partOf(span, inset, size.x)))
        m_page.writeIn(text, span, {height, opacity, m_align});
    m_top = span.max.y;
}

void Column::bar(const std::string &name, double share)
{
    const Room &room = m_page.room();
    const Box span = spanOf(room.pitchOf(14));
    const double width = std::min(110 * std::sqrt(room.zoom()), 0.3 * span.size().x);
    const double gap = 10 * room.zoom();
    const double rest = std::min(span.size().x - width - gap, 200 * room.zoom());
    // A name that would be squeezed out of shape gets a line of its own.
    const bool isStacked = m_page.sizeOf(name, {.height = 14, .widest = infinity}).x > 1.3 * rest;
    if (isStacked)
        line(name);
    const Box row = isStacked ? spanOf(room.heightOf(14)) : span;
    const double inset = m_align == Align::Centre ? (row.size().x - width - (isStacked ? 0 : rest)) / 2 : 0;
    const Box place = partOf(row, inset, width);
    const Vec half(width / 2, 6 * std::sqrt(room.zoom()));
    if (width <= 0 || isFull())
        return;
    m_top = row.max.y;
    if (!m_page.isClear(isStacked ? place : partOf(row, inset, width + gap + rest)))
        return;
    m_page.bar({place.centre() - half, place.centre() + half}, share);
    const bool isRight = m_align == Align::Right;
    if (!isStacked)
        m_page.write(name, {isRight ? place.min.x - gap : place.max.x + gap, place.centre().y},
                     {14, 0.85, isRight ? Align::Right : Align::Left, rest});
}

void Column::icons(std::span<const FlatPath> picture, int count)
{
    constexpr int mostIcons = 6;
    const Room &room = m_page.room();
    const double size = std::max(11.0, 0.6 * room.letter);
    const double pitch = 2.45 * size;
    const Box span = spanOf(3 * size);
    const bool isCounted = count > mostIcons || count * pitch > span.size().x;
    const int shown = isCounted ? 1 : count;
    m_top = span.max.y;
    const Box all = partOf(span, 0, shown * pitch);
    if (count <= 0 || !m_page.isClear(all))
        return;
    for (int i = 0; i < shown; ++i)
        m_page.stamp(picture, partOf(span, i * pitch, 2 * size).centre(), size);
    m_page.mark(Mark::Type::Instrument, all.grown(-1));
    if (isCounted)
        m_page.writeIn("×" + std::to_string(count), partOf(span, pitch + 3, 4 * room.heightOf(14)),
                       {14, 0.85, m_align});
}

} // namespace sw
