#include "engine/render/FillLayer.h"

#include "engine/render/Lanes.h"

namespace sw {

void FillLayer::begin(const PixelView &target)
{
    m_target = target;
    m_colours.clear();
    m_bands.resize(bandCount(target.height));
    for (std::vector<Edge> &edges : m_bands)
        edges.clear();
}

void FillLayer::add(std::span<const Vec> polygon, const Transform &toPixels, Colour colour)
{
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec upper = toPixels(polygon[i]);
        Vec lower = toPixels(polygon[i + 1 == polygon.size() ? 0 : i + 1]);
        const int downwards = upper.y < lower.y ? 1 : 0;
        if (downwards == 0)
            std::swap(upper, lower);
        const int top = firstPixelFrom(upper.y, m_target.height);
        const int end = firstPixelFrom(lower.y, m_target.height);
        if (top == end)
            continue;
        const double slope = (lower.x - upper.x) / (lower.y - upper.y);
        for (int band = top / bandHeight; band * bandHeight < end; ++band)
            m_bands[band].push_back({upper.x + (top + 0.5 - upper.y) * slope, slope, top, end, downwards,
                                     static_cast<std::uint32_t>(m_colours.size())});
    }
    m_colours.push_back(premultiplied(colour));
}

void FillLayer::paintBand(int index)
{
    const std::vector<Edge> &edges = m_bands[index];
    const int top = index * bandHeight;
    for (auto edge = edges.begin(); edge != edges.end();) {
        const std::uint32_t polygon = edge->polygon;
        for (; edge != edges.end() && edge->polygon == polygon; ++edge) {
            for (int y = std::max(edge->top, top); y < std::min(edge->end, top + bandHeight); ++y) {
                const int x = firstPixelFrom(edge->start + (y - edge->top) * edge->slope, m_target.width);
                m_crossings[y % m_crossings.size()].push_back(2 * x + edge->downwards);
            }
        }
        for (int y = top; y < top + bandHeight; ++y) {
            if (!m_crossings[y % m_crossings.size()].empty())
                fillRow(y, m_colours[polygon]);
        }
    }
}

void FillLayer::fillRow(int y, Colour colour)
{
    std::vector<int> &crossings = m_crossings[y % m_crossings.size()];
    std::ranges::sort(crossings);
    int winding = 0;
    int left = 0;
    for (const int crossing : crossings) {
        if (winding == 0)
            left = crossing / 2;
        winding += crossing % 2 == 1 ? 1 : -1;
        if (winding == 0)
            FourLanes::blendOver(m_target.row(y).subspan(left, crossing / 2 - left),
                                 [colour](std::size_t) { return FourLanes::Pixels{} + colour; });
    }
    crossings.clear();
}

} // namespace sw
