#include "engine/collision/Buffer.h"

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

std::pair<PixelRect, PixelRect> Buffer::boundsOf(const Pose &red, const Pose &green)
{
    return {boundsOnGrid(red, green), boundsOnGrid(green, red)};
}

bool Buffer::test(const Pose &red, const Pose &green, Allowance &allowance)
{
    if (!allowance.spend(std::ssize(red.hull->edges()) + std::ssize(green.hull->edges())))
        return true;
    const auto [aroundRed, aroundGreen] = boundsOf(red, green);
    return !drawWithin(red, green, aroundRed.intersected(aroundGreen), allowance) || sharedPixels() > 0;
}

bool Buffer::test(const Pose &red, const Pose &green)
{
    Allowance allowance;
    return test(red, green, allowance);
}

void Buffer::draw(const Pose &red, const Pose &green, const PixelRect &rect)
{
    Allowance allowance;
    drawWithin(red, green, rect, allowance);
}

bool Buffer::drawWithin(const Pose &red, const Pose &green, const PixelRect &rect, Allowance &allowance)
{
    const bool covered = allowance.spend(Bitmap::stepsToDraw(*red.hull, red.size, rect) +
                                         Bitmap::stepsToDraw(*green.hull, green.size, rect));
    m_rect = covered ? rect : PixelRect();
    m_red.reset(m_rect);
    m_green.reset(m_rect);
    m_red.draw(*red.hull, toGrid(red, green));
    m_green.draw(*green.hull, toGrid(green, red));
    return covered;
}

} // namespace sw
