#include "engine/content/Trim.h"

#include <algorithm>

namespace sw {
namespace {

constexpr Colour darkestVisible = 0x70; ///< The least value of a bright colour's brightest channel.
constexpr double trimShare = 1.0 / 16; ///< The widest trim, as a share of its path's breadth.

/// A path's breadth. This gives a circle's diameter, a square's side, or twice the width of a strip.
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
    // A hole or a dark fill shows only against an earlier bright fill. A shape with a single path has no detail that a
    // line could cover.
    bool showsByFills = false;
    for (const Path &path : paths) {
        const Colour fill = path.enclosesArea() && !path.hole ? path.fill.value_or(0) : 0;
        showsByFills = showsByFills || (paths.size() > 1 && isBright(fill));
        // A path that crosses itself may have a signed area of 0. Its line is then not limited.
        const double breadth = showsByFills && (path.isHole() || fill >> 24 != 0) ? breadthOf(path) : 0;
        widths.push_back(breadth > 0 ? trimShare * breadth : infinity);
    }
    return widths;
}

} // namespace sw
