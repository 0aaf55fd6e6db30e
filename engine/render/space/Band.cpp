#include "engine/render/space/Band.h"

#include "engine/render/Lanes.h"

namespace sw {
namespace {

/// A line counts as this much nearer than it is, so that it shows on the face that it borders.
constexpr float lineLead = 1.01F;

/// For each row, the first pixel whose centre is at or past an edge, from 0 to `width`.
Ints firstPixelsPast(const Band::Side &side, Ints rows, int width)
{
    const Floats limit = Floats{} + static_cast<float>(width);
    Floats fromRight = limit + 0.5F - (toFloats(rows - side.top) * side.slope + side.start);
    fromRight = fromRight > 0 ? fromRight : Floats{};
    return width - __builtin_convertvector(fromRight < limit ? fromRight : limit, Ints);
}

} // namespace

Band::Band(const PixelView &picture, int index, Colour background, std::vector<float> &nearness)
    : top(index * bandHeight), end(std::min(top + bandHeight, picture.height)), m_picture(picture)
{
    picture.fill(top, end, background);
    const auto size = static_cast<std::size_t>(end - top) * picture.stride;
    nearness.resize(std::max(size, nearness.size()));
    m_nearness = nearness.data();
}

Band::~Band()
{
    for (int y = top; y < end && m_firstUsed < m_endUsed; ++y)
        std::fill(nearnessOf(y) + m_firstUsed, nearnessOf(y) + m_endUsed, 0.0F);
}

void Band::draw(const Trapezoid &trapezoid)
{
    const int lastSquare = m_picture.width - lanes;
    if (lastSquare < 0)
        return;
    const glm::vec3 plane = trapezoid.nearness;
    const Pixels colour = Pixels{} + trapezoid.colour;
    const std::ptrdiff_t stride = m_picture.stride;
    const int past = std::min(trapezoid.end, end);
    // Squares of four rows by four columns. Most faces are small, and a loop for each row would be mispredicted.
    for (int y = std::max(trapezoid.top, top); y < past; y += lanes) {
        const Ints rows = laneIndices + y;
        const Ints one = firstPixelsPast(trapezoid.sides[0], rows, m_picture.width);
        const Ints other = firstPixelsPast(trapezoid.sides[1], rows, m_picture.width);
        const Ints firsts = rows < past ? (one < other ? one : other) : Ints{} + m_picture.width;
        const Ints ends = rows < past ? (one < other ? other : one) : Ints{};
        const Floats atRowStarts = toFloats(rows) * plane.y + plane.z;
        const int height = std::min(past - y, lanes);
        Colour *const pixels = row(y).data();
        float *const known = nearnessOf(y);
        const int right = std::max({ends[0], ends[1], ends[2], ends[3]});
        const int left = std::min({firsts[0], firsts[1], firsts[2], firsts[3]});
        m_firstUsed = std::min(m_firstUsed, left);
        m_endUsed = std::max(m_endUsed, right);
        for (int square = left & -lanes; square < right; square += lanes) {
            // The last square of a row overlaps the one before it, so as to stay inside the picture.
            const int x = std::min(square, lastSquare);
            const Ints columns = laneIndices + x;
            const Floats alongRow = toFloats(columns) * plane.x;
            for (int i = 0; i < lanes; ++i) {
                // A row past the end changes nothing, and goes over the last one again.
                const std::ptrdiff_t at = std::min(i, height - 1) * stride + x;
                const Floats nearness = alongRow + atRowStarts[i];
                const auto before = load<Floats>(known + at);
                const Ints shown = ~(columns < firsts[i]) & (columns < ends[i]) & (nearness > before);
                store(known + at, shown ? nearness : before);
                store(pixels + at, shown ? colour : load<Pixels>(pixels + at));
            }
        }
    }
}

void Band::draw(const Dot &dot)
{
    if (dot.x >= 0 && dot.x < m_picture.width && dot.y >= top && dot.y < end &&
        dot.nearness * lineLead >= nearnessOf(dot.y)[dot.x]) {
        Colour &pixel = row(dot.y)[dot.x];
        pixel = blend(pixel, dot.colour, static_cast<std::uint32_t>(256 * std::clamp(dot.opacity, 0.0F, 1.0F)));
    }
}

void Band::draw(const Stroke &stroke)
{
    const Segment &line = stroke.line;
    const int along = std::abs(line.span().x) > std::abs(line.span().y) ? 0 : 1;
    const double reach = (stroke.weight * length(line.span()) / std::abs(line.span()[along]) + 1) / 2;
    const auto part = line.partIn({{0, top - reach}, {m_picture.width, end + reach}});
    if (!part)
        return;
    const Box box = Box::between(line.at(part->first), line.at(part->second));
    const int limit = along == 0 ? m_picture.width : end;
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
