#include "engine/collision/Buffer.h"

#include "engine/collision/NarrowPhase.h"

namespace sw {
namespace {

/// The pair's offset is rounded to this many steps a unit, which hides the rounding errors of far-off positions.
constexpr double offsetSteps = 1 << 16;

Transform toGrid(const Pose &pose, const Pose &other)
{
    const Vec offset = (pose.position - other.position) * offsetSteps;
    return Transform::of(Vec(std::round(offset.x), std::round(offset.y)) / (2 * offsetSteps), pose.size, pose.angle);
}

PixelRect boundsOnGrid(const Pose &pose, const Pose &other)
{
    const Transform transform = toGrid(pose, other);
    Box box;
    for (const Vec vertex : pose.hull->vertices())
        box.add(transform(vertex));
    return PixelRect::covering(box);
}

} // namespace

bool NarrowPhase::pixelsTouch(const Pose &red, const Pose &green)
{
    if (green.hull->edges().size() > red.hull->edges().size())
        return pixelsTouch(green, red);
    const Transform redToGrid = toGrid(red, green);
    const Transform greenToGrid = toGrid(green, red);
    const Transform greenToRed = redToGrid.inverse() * greenToGrid;
    const auto shareAPixel = [&](const Segment &ofRed, const Segment &ofGreen, const Segment &) {
        const EdgePixels first(redToGrid(ofRed));
        const EdgePixels second(greenToGrid(ofGreen));
        const int lastRow = std::min(first.lastRow(), second.lastRow());
        for (int row = std::max(first.firstRow(), second.firstRow()); row <= lastRow && budget.spend(1); ++row) {
            const EdgePixels::Run a = first.runIn(row);
            const EdgePixels::Run b = second.runIn(row);
            if (std::max(a.first, b.first) <= std::min(a.last, b.last))
                return true;
        }
        return false;
    };
    return anyNearEdges(red, green, greenToRed, pixelReach, shareAPixel) ||
           oneIsInsideTheOther(red, green, greenToRed) || budget.isSpent();
}

std::pair<PixelRect, PixelRect> Buffer::boundsOf(const Pose &red, const Pose &green)
{
    return {boundsOnGrid(red, green), boundsOnGrid(green, red)};
}

bool Buffer::test(const Pose &red, const Pose &green)
{
    const auto [aroundRed, aroundGreen] = boundsOf(red, green);
    draw(red, green, aroundRed.intersected(aroundGreen));
    return sharedPixels() > 0;
}

void Buffer::draw(const Pose &red, const Pose &green, const PixelRect &rect)
{
    const std::int64_t steps =
        Bitmap::stepsToDraw(*red.hull, red.size, rect) + Bitmap::stepsToDraw(*green.hull, green.size, rect);
    m_rect = steps <= Budget::usual ? rect : PixelRect();
    m_red.reset(m_rect);
    m_green.reset(m_rect);
    m_red.draw(*red.hull, toGrid(red, green));
    m_green.draw(*green.hull, toGrid(green, red));
}

} // namespace sw
