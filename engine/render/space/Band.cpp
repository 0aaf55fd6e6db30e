#include "engine/render/space/Band.h"

#include "engine/render/Lanes.h"

namespace sw {
namespace {

/// A line counts as this much nearer than it is, so that it shows on the face that it borders.
constexpr float lineLead = 1.01F;

} // namespace

Band::Band(QRgb *picture, int width, int firstRow, int endRow, Colour background, std::vector<float> &nearness)
    : top(firstRow), end(endRow), m_picture(picture), m_width(width), m_stride(wholeLanes(width))
{
    const auto size = static_cast<std::size_t>(end - top) * m_stride;
    std::fill_n(row(top).data(), size, background);
    nearness.assign(size, 0);
    m_nearness = nearness.data();
}

void Band::draw(const Trapezoid &trapezoid)
{
    const auto [one, other] = trapezoid.sides;
    const glm::vec3 plane = trapezoid.nearness;
    const Pixels colour = Pixels{} + trapezoid.colour;
    const int width = m_width;
    const std::ptrdiff_t stride = m_stride;
    int y = std::max(trapezoid.top, top);
    QRgb *pixels = row(y).data();
    float *known = nearnessOf(y);
    for (const int last = std::min(trapezoid.end, end); y < last; ++y, pixels += stride, known += stride) {
        const int first = firstPixelFrom(std::min(one.at(y), other.at(y)), width);
        const int past = firstPixelFrom(std::max(one.at(y), other.at(y)), width);
        const float atRowStart = plane.z + plane.y * static_cast<float>(y);
        for (int x = first & -lanes; x < past; x += lanes) {
            const Ints columns = laneIndices + x;
            const Floats nearness = toFloats(columns) * plane.x + atRowStart;
            const auto before = load<Floats>(known + x);
            const Ints shown = (columns >= first) & (columns < past) & (nearness > before);
            store(known + x, shown ? nearness : before);
            store(pixels + x, shown ? colour : load<Pixels>(pixels + x));
        }
    }
}

void Band::draw(const Dot &dot)
{
    if (dot.x >= 0 && dot.x < m_width && dot.y >= top && dot.y < end &&
        dot.nearness * lineLead >= nearnessOf(dot.y)[dot.x]) {
        QRgb &pixel = row(dot.y)[dot.x];
        pixel = blend(pixel, dot.colour, static_cast<std::uint32_t>(256 * std::clamp(dot.opacity, 0.0F, 1.0F)));
    }
}

void Band::draw(const Stroke &stroke)
{
    const Segment &line = stroke.line;
    const int along = std::abs(line.span().x) > std::abs(line.span().y) ? 0 : 1;
    const double reach = (stroke.weight * length(line.span()) / std::abs(line.span()[along]) + 1) / 2;
    const auto part = line.partIn({{0, top - reach}, {m_width, end + reach}});
    if (!part)
        return;
    const Box box = Box::between(line.at(part->first), line.at(part->second));
    const int limit = along == 0 ? m_width : end;
    const int past = firstPixelFrom(box.max[along], limit);
    for (int major = firstPixelFrom(box.min[along], limit); major < past; ++major) {
        const double fraction = (major + 0.5 - line.from[along]) / line.span()[along];
        const double centre = line.at(fraction)[1 - along] - 0.5;
        const auto nearness =
            static_cast<float>(stroke.nearness[0] + (stroke.nearness[1] - stroke.nearness[0]) * fraction);
        for (auto minor = static_cast<int>(std::ceil(centre - reach)); minor < centre + reach; ++minor) {
            const auto cover = static_cast<float>(std::min(reach - std::abs(minor - centre), 1.0));
            draw(Dot{along == 0 ? major : minor, along == 0 ? minor : major, nearness, stroke.opacity * cover,
                     stroke.colour});
        }
    }
}

} // namespace sw
