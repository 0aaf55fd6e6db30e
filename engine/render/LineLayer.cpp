#include "engine/render/LineLayer.h"

#include "engine/math/Trig.h"
#include "engine/render/Lanes.h"

#include <functional>
#include <utility>

namespace sw {
namespace {

/// Pixels of radius. A ring costs as much as the square around it, so a larger one is drawn as a polygon.
constexpr double largestTrueRing = 30;
constexpr double mostRingSides = 2'000;

} // namespace

void LineLayer::begin(const PixelView &target, double persistence)
{
    // Light beyond the target's right edge is never composed, and so never dimmed. A wider target would show it.
    const bool hasNewWidth = std::exchange(m_target, target).width != target.width;
    m_persistence = static_cast<float>(std::clamp(persistence, 0.0, 0.99));
    m_bands.resize(bandCount(target.height));
    for (std::vector<Line> &lines : m_bands)
        lines.clear();
    const int columns = (target.width + tileSize - 1) / tileSize;
    const std::size_t tiles = columns * (m_persistence > 0 ? m_bands.size() : bandTasks);
    m_stride = columns * tileSize;
    if (hasNewWidth || tiles != m_brightest.size()) {
        m_image.assign(tiles * tileSize * tileSize, 0);
        m_brightest.assign(tiles, 0);
    }
}

void LineLayer::add(Segment line, Colour colour, const Falloff &falloff)
{
    // Clipping keeps the numbers small enough for floats.
    if (const Box view = Box{{0, 0}, {m_target.width, m_target.height}}.grown(falloff.reach);
        !view.contains(line.from) || !view.contains(line.to)) {
        const auto part = line.partIn(view);
        if (!part)
            return;
        line = *part;
    }
    const Vec upper(line.to.y >= line.from.y ? line.from.x : line.to.x, std::min(line.from.y, line.to.y));
    note({upper - 0.5, line.from + line.to - 2.0 * upper, premultiplied(colour), falloff});
}

void LineLayer::addRing(Vec centre, double radius, Colour colour, const Falloff &falloff)
{
    if (!Box{{0, 0}, {m_target.width, m_target.height}}.grown(radius + falloff.reach).contains(centre))
        return;
    if (radius <= largestTrueRing) {
        note({centre - 0.5, {0, 0}, premultiplied(colour), falloff, static_cast<float>(radius)});
        return;
    }
    // So many sides stay within a tenth of a pixel of the circle.
    const auto sides = static_cast<int>(std::min(7.1 * std::sqrt(radius) + 1, mostRingSides));
    const Rotation turn = Rotation::of(360.0 / sides);
    Vec spoke(radius, 0);
    for (int side = 0; side < sides; ++side, spoke = turn(spoke))
        add({centre + spoke, centre + turn(spoke)}, colour, falloff);
}

void LineLayer::note(const Line &line)
{
    const float reach = line.falloff.reach + line.radius;
    const int last = std::min(static_cast<int>(line.from.y + line.span.y + reach), m_target.height - 1);
    for (int band = std::max(static_cast<int>(line.from.y - reach + 1), 0) / tileSize; band * tileSize <= last; ++band)
        m_bands[band].push_back(line);
}

template <class L>
void LineLayer::draw(const Line &line, const Band &band)
{
    const glm::vec2 from = line.from;
    const glm::vec2 span = line.span;
    const Falloff falloff = line.falloff;
    const float radius = line.radius;
    const float reach = falloff.reach + radius;
    const float square = std::max(span.x * span.x + span.y * span.y, 1e-12F);
    const int left = std::max(static_cast<int>(from.x + std::min(span.x, 0.0F) - reach + 1), 0);
    const int right = std::min(static_cast<int>(from.x + std::max(span.x, 0.0F) + reach) + 1, m_stride);
    const int top = std::max(static_cast<int>(from.y - reach + 1), band.top);
    const int bottom = std::min(static_cast<int>(from.y + span.y + reach), band.top + band.height - 1);
    if (left >= right || top > bottom)
        return;

    // Every row gets a run of the same width, which the processor predicts: the width of the strip around the line,
    // or of the box around it if that is less.
    const bool isLevel = span.y < 1e-3F;
    const float perRow = isLevel ? 0 : 1 / span.y;
    const float half = isLevel ? 1e5F : std::min(reach * std::sqrt(square) * perRow, 1e5F);
    const int width = (std::min(static_cast<int>(2 * half) + 1, right - left) + L::count - 1) & -L::count;
    const int lastStart = std::min(std::max(right - width, left), m_stride - width);
    const auto startOf = [&](int y) {
        const float start = from.x + (static_cast<float>(y) - from.y) * span.x * perRow - half + 1;
        return static_cast<int>(std::min(std::max(start, static_cast<float>(left)), static_cast<float>(lastStart)));
    };

    const glm::vec2 gauge = span / square;
    const float perReach = 1 / falloff.reach;
    const auto ink = typename L::Pixels{} + line.premultiplied;
    for (int y = top; y <= bottom; ++y) {
        const int start = startOf(y);
        const float dy = static_cast<float>(y) - from.y;
        auto dx = L::toFloats(L::indices() + start) - from.x;
        Colour *const run = row(y - band.top + band.imageTop) + start;
        for (int x = 0; x < width; x += L::count, dx += L::count) {
            const auto along = L::saturated(dx * gauge.x + dy * gauge.y);
            const auto offX = dx - along * span.x;
            const auto offY = dy - along * span.y;
            const auto distance = L::magnitudes(L::squareRoots(offX * offX + offY * offY) - radius);
            auto opacity = L::saturated(falloff.edge - distance);
            if (falloff.halo > 0) {
                const auto nearness = L::saturated(1 - distance * perReach);
                opacity += (1 - opacity) * falloff.halo * nearness * nearness * nearness;
            }
            // The more opaque pixel wins, and of two equally opaque ones the later. Alpha is the top byte.
            const auto lit = L::faded(ink, opacity);
            const auto before = load<typename L::Pixels>(run + x);
            store(run + x, before > (lit | 0x00ffffffU) ? before : lit);
        }
    }
    const auto [first, last] = std::minmax({startOf(top), startOf(bottom)});
    for (int tile = first / tileSize; tile * tileSize < last + width; ++tile)
        band.brightest[tile] = 255;
}

/// It also dims the light for the next frame, while that is in the cache.
template <class L>
void LineLayer::compose(const Band &band)
{
    const auto share = typename L::Pixels{} + static_cast<std::uint32_t>(m_persistence * 256);
    std::uint8_t *const tiles = band.brightest;
    std::uint8_t *const end = tiles + m_stride / tileSize;
    for (std::uint8_t *at = tiles; (at = std::find_if(at, end, std::identity())) != end;) {
        const auto left = static_cast<int>(at - tiles) * tileSize;
        for (; at != end && *at != 0; ++at)
            *at = static_cast<std::uint8_t>(static_cast<float>(*at) * m_persistence);
        const int right = std::min(static_cast<int>(at - tiles) * tileSize, m_target.width);
        for (int y = 0; y < band.height; ++y) {
            Colour *const light = row(band.imageTop + y) + left;
            L::blendOver(m_target.row(band.top + y).subspan(left, right - left), [light, share](std::size_t x) {
                const auto lit = load<typename L::Pixels>(light + x);
                store(light + x, L::scaled(lit, share));
                return lit;
            });
        }
    }
}

void LineLayer::paintBand(int index)
{
    const int top = index * tileSize;
    const int kept = m_persistence > 0 ? index : index % bandTasks;
    const Band band{top, std::min(tileSize, m_target.height - top), kept * tileSize,
                    m_brightest.data() + std::ptrdiff_t{kept} * (m_stride / tileSize)};
    withWidestLanes([&]<class L>(L) {
        for (const Line &line : m_bands[index])
            draw<L>(line, band);
        compose<L>(band);
    });
}

} // namespace sw
