#include "engine/render/space/Raster.h"

#include "engine/dangerous/Solid.h"
#include "engine/math/Segment.h"

namespace sw {
namespace {

/// A line counts as this much nearer than it is, so that it shows on the face that it borders.
constexpr double lineLead = 1.01;

/// The first pixel whose centre is at or past a place, from 0 to `limit`.
int firstPixelFrom(double place, int limit)
{
    return static_cast<int>(std::ceil(std::clamp(place - 0.5, 0.0, static_cast<double>(limit))));
}

} // namespace

void Raster::begin(const Lens &lens, Colour background, double weight)
{
    m_lens = lens;
    m_weight = weight;
    if (const QSize size(static_cast<int>(lens.size.x), static_cast<int>(lens.size.y)); size != m_image.size()) {
        m_image = QImage(size, QImage::Format_RGB32);
        m_nearness.assign(static_cast<std::size_t>(size.width()) * size.height(), 0);
        m_used.assign(size.height(), {});
    }
    m_image.fill(background | 0xff000000);
    m_pixels = reinterpret_cast<QRgb *>(m_image.bits());
    for (std::size_t y = 0; y < m_used.size(); ++y) {
        if (const Used used = std::exchange(m_used[y], {}); used.first < used.end)
            std::fill_n(&m_nearness[y * m_image.width() + used.first], used.end - used.first, 0.0F);
    }
}

void Raster::fill(std::span<const Vec3> polygon, Colour colour)
{
    // On the face's plane, 1 / z = plane · ray.
    const Vec3 normal = areaOf(polygon);
    const double offset = sw::dot(normal, polygon.front());
    if (offset == 0)
        return;
    const Vec3 plane = normal / offset;

    m_lens.projectPolygon(polygon, m_corners);
    m_edges.clear();
    Box box;
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        const Vec from = m_corners[i];
        const Vec to = m_corners[i + 1 == m_corners.size() ? 0 : i + 1];
        const auto [top, bottom] = from.y < to.y ? std::pair(from, to) : std::pair(to, from);
        if (from.y != to.y)
            m_edges.push_back({top, bottom.y, (bottom.x - top.x) / (bottom.y - top.y), from.y < to.y ? 1 : -1});
        box.add(from);
    }

    const int end = firstPixelFrom(box.max.y, m_image.height());
    for (int y = firstPixelFrom(box.min.y, m_image.height()); y < end; ++y) {
        const double middle = y + 0.5;
        m_crossings.clear();
        for (const Edge &edge : m_edges) {
            if (edge.top.y <= middle && middle < edge.bottom)
                m_crossings.emplace_back(edge.top.x + (middle - edge.top.y) * edge.slope, edge.winding);
        }
        std::ranges::sort(m_crossings);
        int winding = 0;
        for (std::size_t i = 0; i + 1 < m_crossings.size(); ++i) {
            winding += m_crossings[i].second;
            if (winding != 0)
                fillRun(y, m_crossings[i].first, m_crossings[i + 1].first, plane, colour | 0xff000000);
        }
    }
}

void Raster::fillRun(int y, double left, double right, Vec3 plane, Colour colour)
{
    const int first = firstPixelFrom(left, m_image.width());
    const int end = firstPixelFrom(right, m_image.width());
    m_used[y] = {std::min(m_used[y].first, first), std::max(m_used[y].end, end)};
    const auto start = static_cast<float>(sw::dot(plane, m_lens.rayThrough({first + 0.5, y + 0.5})));
    const auto step = static_cast<float>(plane.x / m_lens.focalLength);
    float *known = &m_nearness[static_cast<std::size_t>(y) * m_image.width()];
    QRgb *pixels = row(y).data();
    for (int x = first; x < end; ++x) {
        const float nearness = start + step * static_cast<float>(x - first);
        const QRgb shown = nearness > known[x] ? ~0U : 0;
        pixels[x] = (colour & shown) | (pixels[x] & ~shown);
        known[x] = std::max(known[x], nearness);
    }
}

void Raster::plot(int x, int y, double nearness, Colour colour, double opacity)
{
    if (x < 0 || y < 0 || x >= m_lens.size.x || y >= m_lens.size.y)
        return;
    const auto at = static_cast<std::size_t>(y * m_lens.size.x + x);
    if (nearness * lineLead >= m_nearness[at])
        m_pixels[at] = blend(m_pixels[at], colour, static_cast<std::uint32_t>(256 * std::clamp(opacity, 0.0, 1.0)));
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
    const int along = std::abs(seen.span().x) > std::abs(seen.span().y) ? 0 : 1;
    if (!part || seen.span()[along] == 0)
        return;

    const Box box = Box::between(seen.at(part->first), seen.at(part->second));
    const double reach = (m_weight * length(seen.span()) / std::abs(seen.span()[along]) + 1) / 2;
    const int limit = static_cast<int>(m_lens.size[along]);
    const int end = firstPixelFrom(box.max[along], limit);
    for (int major = firstPixelFrom(box.min[along], limit); major < end; ++major) {
        const double fraction = (major + 0.5 - seen.from[along]) / seen.span()[along];
        const double centre = seen.at(fraction)[1 - along] - 0.5;
        const double nearness = 1 / from.z + (1 / to.z - 1 / from.z) * fraction;
        for (auto minor = static_cast<int>(std::ceil(centre - reach)); minor < centre + reach; ++minor)
            plot(along == 0 ? major : minor, along == 0 ? minor : major, nearness, colour,
                 opacity * std::min(reach - std::abs(minor - centre), 1.0));
    }
}

void Raster::dot(Vec3 point, Colour colour, double opacity)
{
    if (point.z < Lens::nearPlane)
        return;
    const Vec pixel = m_lens.project(point);
    if (!Box{{0, 0}, m_lens.size}.contains(pixel))
        return;
    const auto side = static_cast<int>(m_weight);
    for (int i = 0; i < side * side; ++i)
        plot(static_cast<int>(pixel.x) + i % side, static_cast<int>(pixel.y) + i / side, 1 / point.z, colour, opacity);
}

} // namespace sw
