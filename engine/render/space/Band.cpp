#include "engine/render/space/Band.h"

#include "engine/render/Lanes.h"

namespace sw {
namespace {

/// A line counts as this much nearer than it is, so that it shows on the face that it borders.
constexpr float lineLead = 1.01F;
/// Likewise for an outline, beside which a steep face is already nearer.
constexpr float outlineLead = 1.03F;

/// A number for each of four rows.
using Rows = FourLanes::Ints;

/// For each row, the first pixel whose centre is at or past an edge, from 0 to `width`.
Rows firstPixelsPast(const Band::Side &side, Rows rows, int width)
{
    const auto limit = FourLanes::Floats{} + static_cast<float>(width);
    auto fromRight = limit + 0.5F - (FourLanes::toFloats(rows - side.top) * side.slope + side.start);
    fromRight = fromRight > 0 ? fromRight : FourLanes::Floats{};
    return width - FourLanes::toInts(fromRight < limit ? fromRight : limit);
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
    withWidestLanes([&]<class L>(L) { fill<L>(trapezoid); });
}

template <class L>
void Band::fill(const Trapezoid &trapezoid)
{
    constexpr int blockHeight = FourLanes::count;
    const int lastBlock = m_picture.width - L::count;
    if (lastBlock < 0)
        return;
    const glm::vec3 plane = trapezoid.nearness;
    const auto colour = typename L::Pixels{} + trapezoid.colour;
    const std::ptrdiff_t stride = m_picture.stride;
    const int past = std::min(trapezoid.end, end);
    const auto isUntested = typename L::Ints{} - (testsDepth ? 0 : 1);
    // Blocks of four rows. Most faces are small, and a loop for each row would be mispredicted.
    for (int y = std::max(trapezoid.top, top); y < past; y += blockHeight) {
        const Rows rows = FourLanes::indices() + y;
        const Rows one = firstPixelsPast(trapezoid.sides[0], rows, m_picture.width);
        const Rows other = firstPixelsPast(trapezoid.sides[1], rows, m_picture.width);
        const Rows firsts = rows < past ? (one < other ? one : other) : Rows{} + m_picture.width;
        const Rows ends = rows < past ? (one < other ? other : one) : Rows{};
        const auto atRowStarts = FourLanes::toFloats(rows) * plane.y + plane.z;
        const int height = std::min(past - y, blockHeight);
        Colour *const pixels = row(y).data();
        float *const known = nearnessOf(y);
        const int right = std::max({ends[0], ends[1], ends[2], ends[3]});
        const int left = std::min({firsts[0], firsts[1], firsts[2], firsts[3]});
        m_firstUsed = std::min(m_firstUsed, left);
        m_endUsed = std::max(m_endUsed, right);
        for (int block = left & -L::count; block < right; block += L::count) {
            // The last block of a row overlaps the one before it, so as to stay inside the picture.
            const int x = std::min(block, lastBlock);
            const auto columns = L::indices() + x;
            const auto alongRow = L::toFloats(columns) * plane.x;
            for (int i = 0; i < blockHeight; ++i) {
                // A row past the end changes nothing, and goes over the last one again.
                const std::ptrdiff_t at = std::min(i, height - 1) * stride + x;
                const auto nearness = alongRow + atRowStarts[i];
                const auto before = load<typename L::Floats>(known + at);
                const auto shown = ~(columns < firsts[i]) & (columns < ends[i]) & ((nearness > before) | isUntested);
                store(known + at, shown ? nearness : before);
                store(pixels + at, shown ? colour : load<typename L::Pixels>(pixels + at));
            }
        }
    }
}

void Band::draw(const Outline &outline)
{
    const glm::vec2 span = outline.to - outline.from;
    const int along = std::abs(span.x) > std::abs(span.y) ? 0 : 1;
    const int across = 1 - along;
    const glm::ivec2 least(0, top);
    const glm::ivec2 limit(m_picture.width, end);
    const glm::ivec2 stride(1, m_picture.stride);
    const float slope = span[across] / span[along];
    const float nearnessSlope = (outline.nearness[1] - outline.nearness[0]) / span[along];

    float low = std::min(outline.from[along], outline.to[along]);
    float high = std::max(outline.from[along], outline.to[along]);
    if (along == 0 && std::abs(slope) > 1e-3F) {
        // Only a part of a long, flat edge is in this band's rows.
        const auto columnAt = [&](int y) { return outline.from.x + (static_cast<float>(y) - outline.from.y) / slope; };
        low = std::max(low, std::min(columnAt(top), columnAt(end)));
        high = std::min(high, std::max(columnAt(top), columnAt(end)));
    }
    m_firstUsed = std::min(m_firstUsed, firstPixelFrom(std::min(outline.from.x, outline.to.x) - 2, limit.x));
    m_endUsed = std::max(m_endUsed, firstPixelFrom(std::max(outline.from.x, outline.to.x) + 2, limit.x));

    Colour *const pixels = row(top).data();
    const int past = firstPixelFrom(high, limit[along]);
    for (int major = std::max(firstPixelFrom(low, limit[along]), least[along]); major < past; ++major) {
        const float run = static_cast<float>(major) + 0.5F - outline.from[along];
        const float place = outline.from[across] + slope * run;
        const auto minor = static_cast<int>(place);
        const float fraction = place - static_cast<float>(minor);
        const int side = fraction < 0.5F ? -1 : 1;
        if (std::min(minor, minor + side) < least[across] || std::max(minor, minor + side) >= limit[across])
            continue;
        const int cut = (major - least[along]) * stride[along] + (minor - least[across]) * stride[across];
        const int neighbour = cut + side * stride[across];
        const float hiddenFrom = (outline.nearness[0] + nearnessSlope * run) * outlineLead;
        if (std::signbit(m_nearness[cut]) || m_nearness[cut] > hiddenFrom ||
            std::abs(m_nearness[neighbour]) > hiddenFrom)
            continue;
        m_nearness[cut] = -m_nearness[cut];
        pixels[cut] = blend(pixels[cut], pixels[neighbour],
                            static_cast<std::uint32_t>(256 * std::clamp(std::min(fraction, 1 - fraction), 0.0F, 0.5F)));
    }
}

void Band::showNearness()
{
    // Each doubling of the distance is as much darker, from white at 64 m to the darkest grey at 16 km.
    const auto greyOf = [](float nearness) { return std::clamp(255 + 27 * (std::log2(nearness) + 6), 39.0F, 255.0F); };
    for (int y = top; y < end; ++y) {
        std::ranges::transform(std::span(nearnessOf(y), row(y).size()), row(y).begin(), [&greyOf](float nearness) {
            return 0xff000000 | (nearness > 0 ? 0x010101 * static_cast<Colour>(greyOf(nearness)) : 0);
        });
    }
}

void Band::draw(const Dot &dot)
{
    if (dot.x >= 0 && dot.x < m_picture.width && dot.y >= top && dot.y < end &&
        dot.nearness * lineLead >= std::abs(nearnessOf(dot.y)[dot.x])) {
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
    const Box box = part->box();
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
