#include "engine/formats/tracing/Glows.h"

namespace sw {
namespace {

/// Dark paint with less than this share of the strongest paint's opacity is a shadow.
constexpr double shadowOpacity = 0.65;
/// The most red, green or blue in a shadow, which artists often tint.
constexpr int lightestShadow = 90;
/// A glow is painted at most this many paths before the path that it surrounds.
constexpr std::size_t glowReach = 32;

Pigment strongestPigmentOf(const PaintedPath &path)
{
    // A colour's highest bits are its opacity.
    return std::ranges::max({path.fill.value_or(Pigment()), path.stroke.value_or(Pigment())}, {}, &Pigment::colour);
}

bool isShady(const PaintedPath &path)
{
    return strongestPigmentOf(path).brightness() <= lightestShadow;
}

int opacityOf(const PaintedPath &path)
{
    return qAlpha(strongestPigmentOf(path).colour);
}

/// Whether a box holds most of another, and has about the same centre. A highlight on a bubble is off to one side.
bool surrounds(const Box &outer, const Box &inner)
{
    const Vec shared = outer.intersected(inner).size();
    return length(outer.centre() - inner.centre()) < length(outer.size()) / 7 &&
           shared.x * shared.y >= 0.7 * inner.size().x * inner.size().y;
}

} // namespace

void markGlowsAndShadows(std::span<PaintedPath> painted)
{
    int strongest = 0;
    bool hasLightPaint = false;
    std::vector<Box> boxes;
    for (const PaintedPath &path : painted) {
        strongest = std::max(strongest, path.isDecoration ? 0 : opacityOf(path));
        hasLightPaint = hasLightPaint || ((path.fill || path.stroke) && !isShady(path));
        boxes.push_back(boxOf(path.subpaths));
    }
    const auto isStrong = [&](std::size_t i) {
        return !painted[i].isDecoration && opacityOf(painted[i]) >= strongest * faintOpacity;
    };
    Box figure;
    for (std::size_t i = 0; i < painted.size(); ++i) {
        if (isStrong(i))
            figure.add(boxes[i]);
    }
    // Glass is a faint, even fill with a sharp edge. Unlike a glow, it is painted over what it encloses, and does not
    // surround the whole figure.
    const auto isGlass = [&](std::size_t i) {
        if (!painted[i].fill || painted[i].fill->fadesOut || surrounds(boxes[i], figure))
            return false;
        for (std::size_t later = i + 1; later < std::min(painted.size(), i + glowReach); ++later) {
            if (isStrong(later) && painted[later].fill && surrounds(boxes[i], boxes[later]))
                return false;
        }
        return true;
    };
    for (std::size_t i = 0; i < painted.size(); ++i) {
        const bool isAShadow =
            hasLightPaint && isShady(painted[i]) && opacityOf(painted[i]) < strongest * shadowOpacity;
        if (isAShadow || (!isStrong(i) && !isGlass(i)))
            painted[i].isDecoration = true;
    }
}

void cutFadedRims(std::span<PaintedPath> painted, Budget &budget)
{
    for (PaintedPath &path : painted) {
        if (path.isDecoration || path.stroke || !path.fill || !path.fill->core)
            continue;
        const std::shared_ptr<const Area> &core = path.fill->core;
        path.clip = path.clip ? std::make_shared<const Area>(intersection(*core, *path.clip, budget)) : core;
    }
}

} // namespace sw
