#include "engine/render/FillLayer.h"

#include "engine/render/Lanes.h"

namespace sw {
namespace {

constexpr int fineSamples = 4; ///< Along each side of an antialiased pixel.

void blendRun(std::span<Colour> run, FourLanes::Pixels colour)
{
    FourLanes::blendOver(run, [colour](std::size_t) { return colour; });
}

} // namespace

void FillLayer::begin(const PixelView &target)
{
    m_target = target;
    m_polygons.clear();
    m_bands.resize(bandCount(target.height));
    for (std::vector<Edge> &edges : m_bands)
        edges.clear();
}

void FillLayer::add(std::span<const Vec> polygon, const Transform &toPixels, Colour colour, bool antialiased)
{
    const int samples = antialiased ? fineSamples : 1;
    const int rowsPerBand = bandHeight * samples;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec upper = toPixels(polygon[i]) * static_cast<double>(samples);
        Vec lower = toPixels(polygon[i + 1 == polygon.size() ? 0 : i + 1]) * static_cast<double>(samples);
        const int downwards = upper.y < lower.y ? 1 : 0;
        if (downwards == 0)
            std::swap(upper, lower);
        const int top = firstPixelFrom(upper.y, m_target.height * samples);
        const int end = firstPixelFrom(lower.y, m_target.height * samples);
        if (top == end)
            continue;
        const double slope = (lower.x - upper.x) / (lower.y - upper.y);
        for (int band = top / samples / bandHeight; band * rowsPerBand < end; ++band)
            m_bands[band].push_back({upper.x + (top + 0.5 - upper.y) * slope, slope, top, end, downwards,
                                     static_cast<std::uint32_t>(m_polygons.size())});
    }
    m_polygons.push_back({premultiplied(colour), samples});
}

void FillLayer::paintBand(int index)
{
    const std::vector<Edge> &edges = m_bands[index];
    const int top = index * bandHeight;
    for (auto edge = edges.begin(); edge != edges.end();) {
        const std::uint32_t polygon = edge->polygon;
        const auto [colour, samples] = m_polygons[polygon];
        for (; edge != edges.end() && edge->polygon == polygon; ++edge) {
            const int end = std::min(edge->end, (top + bandHeight) * samples);
            for (int row = std::max(edge->top, top * samples); row < end; ++row) {
                const int x = firstPixelFrom(edge->start + (row - edge->top) * edge->slope, m_target.width * samples);
                const int y = samples == 1 ? row : row / fineSamples;
                m_crossings[y % m_crossings.size()].push_back(2 * (x * samples + row - y * samples) + edge->downwards);
            }
        }
        for (int y = top; y < top + bandHeight; ++y) {
            if (m_crossings[y % m_crossings.size()].empty())
                continue;
            if (samples == 1)
                fillRow(y, colour);
            else
                fillRowAntialiased(y, colour);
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
            blendRun(m_target.row(y).subspan(left, crossing / 2 - left), FourLanes::Pixels{} + colour);
    }
    crossings.clear();
}

void FillLayer::fillRowAntialiased(int y, Colour colour)
{
    const auto paint = [&](int first, int end, int samples) {
        const auto share = static_cast<std::uint32_t>(256 * samples / (fineSamples * fineSamples));
        if (samples > 0)
            blendRun(m_target.row(y).subspan(first, end - first),
                     FourLanes::scaled(FourLanes::Pixels{} + colour, FourLanes::Pixels{} + share));
    };
    std::vector<int> &crossings = m_crossings[y % m_crossings.size()];
    std::ranges::sort(crossings);
    std::array<int, fineSamples> windings{};
    int rowsInside = 0;
    int pixel = 0;
    int covered = 0; // The pixel's samples that are inside, if no more edges cross it.
    for (const int crossing : crossings) {
        const int column = crossing / 2 / fineSamples;
        if (const int next = column / fineSamples; next > pixel) {
            paint(pixel, pixel + 1, covered);
            covered = rowsInside * fineSamples;
            paint(pixel + 1, next, covered);
            pixel = next;
        }
        int &winding = windings[crossing / 2 % fineSamples];
        const int wasInside = winding != 0 ? 1 : 0;
        winding += crossing % 2 == 1 ? 1 : -1;
        const int change = (winding != 0 ? 1 : 0) - wasInside;
        rowsInside += change;
        covered += change * (fineSamples - column % fineSamples);
    }
    paint(pixel, pixel + 1, covered);
    crossings.clear();
}

} // namespace sw
