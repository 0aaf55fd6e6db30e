#include "engine/collision/Bitmap.h"

#include <bit>

namespace sw {

PixelRect PixelRect::covering(const Box &box)
{
    if (box.isEmpty())
        return {};
    const int left = floorToInt(box.min.x - pixelMargin);
    const int top = floorToInt(box.min.y - pixelMargin);
    return {left, top, floorToInt(box.max.x + pixelMargin) - left + 1, floorToInt(box.max.y + pixelMargin) - top + 1};
}

PixelRect PixelRect::intersected(const PixelRect &other) const
{
    const int x = std::max(left, other.left);
    const int y = std::max(top, other.top);
    const PixelRect common{x, y, std::min(left + width, other.left + other.width) - x,
                           std::min(top + height, other.top + other.height) - y};
    return common.isEmpty() ? PixelRect{} : common;
}

void Bitmap::reset(const PixelRect &rect)
{
    m_rect = rect;
    m_wordsPerRow = static_cast<std::size_t>(rect.width + 63) / 64;
    m_words.assign(m_wordsPerRow * static_cast<std::size_t>(rect.height), 0);
    m_crossings.resize(std::max(m_crossings.size(), static_cast<std::size_t>(rect.height)));
}

void Bitmap::draw(const Hull &hull, const Transform &toPixels)
{
    if (m_rect.isEmpty())
        return;
    // A pixel that the shape touches either has an edge in it or has its centre inside.
    for (const Hull::Outline &outline : hull.outlines()) {
        int first = m_rect.top + m_rect.height;
        int last = m_rect.top;
        for (const Hull::Edge &edge : hull.edges().subspan(outline.firstEdge, outline.edgeCount)) {
            const EdgePixels pixels(toPixels(edge));
            drawEdge(pixels, outline.filled);
            first = std::min(first, pixels.firstRow());
            last = std::max(last, pixels.lastRow());
        }
        for (int row = std::max(first, m_rect.top); row <= std::min(last, m_rect.top + m_rect.height - 1); ++row)
            fillBetweenCrossings(row);
    }
}

std::int64_t Bitmap::stepsToDraw(const Hull &hull, double size, const PixelRect &rect)
{
    const auto edges = static_cast<double>(hull.edges().size());
    const double crossings = std::min(hull.perimeter() * size, edges * rect.height);
    return static_cast<std::int64_t>(edges + (crossings + rect.height) * (2 + rect.width / 1024.0));
}

void Bitmap::drawEdge(const EdgePixels &edge, bool filled)
{
    const int lastRow = std::min(edge.lastRow(), m_rect.top + m_rect.height - 1);
    for (int row = std::max(edge.firstRow(), m_rect.top); row <= lastRow; ++row) {
        const EdgePixels::Run run = edge.runIn(row);
        setRun(row, run.first, run.last);
        const double middle = row + 0.5;
        if (filled && edge.upper.y <= middle && middle < edge.lower.y)
            m_crossings[row - m_rect.top].push_back({floorToInt(edge.xAt(middle) + 0.5), edge.downwards ? 1 : -1});
    }
}

void Bitmap::fillBetweenCrossings(int row)
{
    std::vector<Crossing> &crossings = m_crossings[row - m_rect.top];
    if (crossings.size() == 2) { // Most rows have two, which need no sorting.
        const auto [left, right] = std::minmax(crossings[0].column, crossings[1].column);
        setRun(row, left, right - 1);
    } else {
        std::ranges::sort(crossings, {}, &Crossing::column);
        int winding = 0;
        for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
            winding += crossings[i].winding;
            if (winding != 0)
                setRun(row, crossings[i].column, crossings[i + 1].column - 1);
        }
    }
    crossings.clear();
}

void Bitmap::setRun(int row, int first, int last)
{
    first = std::max(first - m_rect.left, 0);
    last = std::min(last - m_rect.left, m_rect.width - 1);
    if (first > last)
        return;
    constexpr std::uint64_t all = ~std::uint64_t{0};
    std::uint64_t *words = &m_words[static_cast<std::size_t>(row - m_rect.top) * m_wordsPerRow];
    std::uint64_t mask = all << (first % 64);
    for (int word = first / 64; word < last / 64; ++word) {
        words[word] |= mask;
        mask = all;
    }
    words[last / 64] |= mask & (all >> (63 - last % 64));
}

bool Bitmap::at(int x, int y) const
{
    if (!m_rect.contains(x, y))
        return false;
    const auto column = static_cast<std::size_t>(x - m_rect.left);
    return (m_words[static_cast<std::size_t>(y - m_rect.top) * m_wordsPerRow + column / 64] >> (column % 64) & 1) != 0;
}

int Bitmap::countShared(const Bitmap &other) const
{
    int count = 0;
    for (std::size_t i = 0; i < m_words.size(); ++i) {
        if (const std::uint64_t both = m_words[i] & other.m_words[i])
            count += std::popcount(both);
    }
    return count;
}

} // namespace sw
