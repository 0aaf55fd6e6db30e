#include "engine/content/Trim.h"

#include <algorithm>

namespace sw {
namespace {

constexpr Colour darkestVisible = 0x70; ///< Of a colour's brightest channel.
constexpr double trimShare = 1.0 / 16; ///< Of a path's breadth.

/// A circle's diameter, a square's side, or twice the width of a strip.
double breadthOf(const Path &path)
{
    const double length = path.length();
    return length > 0 ? 4 * std::abs(path.area()) / length : 0;
}

} // namespace

bool isBright(Colour fill)
{
    return std::max({fill >> 16 & 0xff, fill >> 8 & 0xff, fill & 0xff}) * (fill >> 24) >= darkestVisible * 0xff;
}

std::vector<double> trimWidthsOf(std::span<const Path> paths)
{
    std::vector<double> widths;
    // A hole or a dark fill shows only against a bright fill before it. A path that is alone has no detail to swamp.
    bool showsByFills = false;
    for (const Path &path : paths) {
        const Colour fill = path.enclosesArea() && !path.hole ? path.fill.value_or(0) : 0;
        showsByFills = showsByFills || (paths.size() > 1 && isBright(fill));
        // A path that crosses itself may have no area by the sum, and then its line is all that can be relied on.
        const double breadth = showsByFills && (path.isHole() || fill >> 24 != 0) ? breadthOf(path) : 0;
        widths.push_back(breadth > 0 ? trimShare * breadth : infinity);
    }
    return widths;
}

} // namespace sw
