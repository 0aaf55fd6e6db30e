#include "engine/render/space/Raster.h"

#include "engine/dangerous/Solid.h"

#include <cassert>

namespace sw {
namespace {

/// A frame takes no more, so that no model can exhaust memory. An ordinary one has about ten thousand.
constexpr std::size_t mostMarks = 1'000'000;

/// Edges past this many stay as they are. So many are too small to look jagged.
constexpr std::size_t mostOutlines = 40'000;

/// A picture of fewer pixels is painted sooner than another thread wakes.
constexpr int fewestParallelPixels = 400'000;

} // namespace

void Raster::begin(const Lens &lens, Colour background, double weight)
{
    m_lens = lens;
    m_height = static_cast<int>(lens.size.y);
    m_background = background | 0xff000000;
    m_weight = weight;
    m_marks = 0;
    m_covers.clear();
    m_outlines.clear();
    m_bands.resize(bandCount(m_height));
    for (std::vector<Mark> &marks : m_bands)
        marks.clear();
}

template <class Kind>
[[gnu::always_inline]] inline void Raster::note(const Kind &mark, int top, int end)
{
    for (int band = top / bandHeight; band * bandHeight < end && ++m_marks < mostMarks; ++band)
        m_bands[band].emplace_back(mark);
}

void Raster::fill(std::span<const Vec3> polygon, Colour colour)
{
    // On the face's plane, 1 / z = plane · ray.
    const Vec3 normal = areaOf(polygon);
    const double offset = sw::dot(normal, polygon.front());
    if (offset == 0)
        return;
    const Vec3 plane = normal * (1 / (offset * m_lens.focalLength));
    const Vec3 firstRay(0.5 - m_lens.size.x / 2, m_lens.size.y / 2 - 0.5, m_lens.focalLength);
    Band::Trapezoid rows{
        .top = m_height, .nearness = {plane.x, -plane.y, sw::dot(plane, firstRay)}, .colour = colour | 0xff000000};

    m_lens.projectPolygon(polygon, m_corners);
    m_edges.clear();
    int end = 0;
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        // Always from the top, so that two faces agree about the edge that they share.
        const std::array ends{m_corners[i], m_corners[i + 1 == m_corners.size() ? 0 : i + 1]};
        const int downwards = ends[0].y < ends[1].y ? 1 : 0;
        const Vec upper = ends[1 - downwards];
        const Vec lower = ends[downwards];
        if (m_smooths)
            keepOutline({upper, lower}, rows.nearness);
        const int top = firstPixelFrom(upper.y, m_height);
        const int past = firstPixelFrom(lower.y, m_height);
        if (top == past)
            continue;
        const double slope = (lower.x - upper.x) / (lower.y - upper.y);
        m_edges.push_back(
            {{top, static_cast<float>(upper.x + (top + 0.5 - upper.y) * slope), static_cast<float>(slope)},
             past,
             2 * downwards - 1});
        rows.top = std::min(rows.top, top);
        end = std::max(end, past);
    }

    // The same edges cross each row until one of them ends or another begins.
    for (; rows.top < end && m_marks < mostMarks; rows.top = rows.end) {
        rows.end = end;
        m_crossing.clear();
        for (const Edge &edge : m_edges) {
            if (edge.end > rows.top)
                rows.end = std::min(rows.end, edge.side.top > rows.top ? edge.side.top : edge.end);
            if (edge.side.top <= rows.top && rows.top < edge.end)
                m_crossing.push_back(&edge);
        }
        // More than two may change their order from one row to the next.
        if (m_crossing.size() > 2) {
            rows.end = rows.top + 1;
            std::ranges::sort(m_crossing, {}, [&rows](const Edge *edge) { return edge->side.at(rows.top); });
        }
        noteRows(rows);
    }
}

void Raster::keepOutline(Segment edge, glm::vec3 nearness)
{
    if (const Box picture{{0, 0}, m_lens.size}; !picture.contains(edge.from) || !picture.contains(edge.to)) {
        const auto part = edge.partIn(picture);
        if (!part)
            return;
        edge = *part;
    }
    const auto nearnessAt = [nearness](Vec point) {
        return nearness.x * (point.x - 0.5) + nearness.y * (point.y - 0.5) + nearness.z;
    };
    if (lengthSquared(edge.span()) > 2 && m_outlines.size() < mostOutlines)
        m_outlines.push_back({edge.from, edge.to, {nearnessAt(edge.from), nearnessAt(edge.to)}});
}

void Raster::smoothEdges()
{
    for (const Band::Outline &outline : m_outlines)
        note(outline, firstPixelFrom(outline.from.y - 1, m_height), firstPixelFrom(outline.to.y + 1, m_height));
    m_outlines.clear();
}

/// Between the crossing edges, by the non-zero rule.
[[gnu::always_inline]] inline void Raster::noteRows(Band::Trapezoid rows)
{
    int winding = 0;
    for (std::size_t i = 0; i + 1 < m_crossing.size(); ++i) {
        winding += m_crossing[i]->winding;
        rows.sides = {m_crossing[i]->side, m_crossing[i + 1]->side};
        if (winding != 0)
            note(rows, rows.top, rows.end);
    }
}

void Raster::line(Vec3 from, Vec3 to, Colour colour, double opacity)
{
    if (from.z < to.z)
        std::swap(from, to);
    if (from.z < Lens::nearPlane)
        return;
    if (to.z < Lens::nearPlane)
        to = atNearPlane(from, to);
    const Segment seen{m_lens.project(from), m_lens.project(to)};
    const auto part = seen.partIn({{0, 0}, m_lens.size});
    if (!part || lengthSquared(seen.span()) < 1e-12)
        return;
    const Box box = part->box().grown(m_weight + 1);
    note(Band::Stroke{seen, {1 / from.z, 1 / to.z}, static_cast<float>(m_weight), static_cast<float>(opacity), colour},
         firstPixelFrom(box.min.y, m_height), firstPixelFrom(box.max.y, m_height));
}

void Raster::dot(Vec3 point, Colour colour, double opacity)
{
    if (point.z < Lens::nearPlane)
        return;
    const Vec pixel = m_lens.project(point);
    if (!Box{{0, 0}, m_lens.size}.contains(pixel))
        return;
    const glm::ivec2 first(pixel);
    const auto side = static_cast<int>(m_weight);
    for (int y = first.y; y < std::min(first.y + side, m_height); ++y) {
        for (int x = first.x; x < first.x + side; ++x)
            note(Band::Dot{x, y, static_cast<float>(1 / point.z), static_cast<float>(opacity), colour}, y, y + 1);
    }
}

void Raster::cover(std::function<void(Band &)> paint)
{
    note(Cover{m_covers.size()}, 0, m_height);
    m_covers.push_back(std::move(paint));
}

void Raster::paintBand(const PixelView &target, int index) const
{
    thread_local std::vector<float> nearness;
    Band band(target, index, m_background, nearness);
    band.testsDepth = m_testsDepth;
    const auto draw = [&]<class Kind>(const Kind &mark) {
        if constexpr (std::is_same_v<Kind, Cover>)
            m_covers[mark.index](band);
        else
            band.draw(mark);
    };
    for (const Mark &mark : m_bands[index])
        std::visit(draw, mark);
}

void Raster::paint(const PixelView &target, const ParallelFor &parallelFor) const
{
    assert(target.width == static_cast<int>(m_lens.size.x) && target.height == m_height);
    const auto task = [&](int index) { paintBand(target, index); };
    if (target.width * target.height < fewestParallelPixels)
        serialFor(bandCount(m_height), task);
    else
        parallelFor(bandCount(m_height), task);
}

} // namespace sw
