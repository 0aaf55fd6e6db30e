#pragma once

#include "engine/math/Vec.h"

namespace sw {

/// Between a canvas's model coordinates and its logical pixels.
struct Viewport {
    Vec scale{1, 1}; ///< Pixels in a unit. A negative y makes the model's y grow upwards.
    Vec origin{0, 0};

    Vec toPixels(Vec point) const { return point * scale + origin; }
    Vec toModel(Vec pixel) const { return (pixel - origin) / scale; }
    Box toModel(const Box &pixels) const { return Box::between(toModel(pixels.min), toModel(pixels.max)); }

    /// Keeps the point under `pixel` where it is.
    void zoom(Vec pixel, Vec factor)
    {
        origin = pixel + (origin - pixel) * factor;
        scale *= factor;
    }

    /// Shows `model` as large as fits in `pixels`, with its proportions kept.
    static Viewport fitting(const Box &model, const Box &pixels)
    {
        const Vec most = pixels.size() / model.size();
        const double scale = std::max(std::min(most.x, most.y), 1e-9);
        return {{scale, scale}, pixels.centre() - model.centre() * scale};
    }
};

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
inline double roundStep(double size)
{
    const double power = std::pow(10, std::floor(std::log10(size)));
    return power * (size <= power ? 1 : (size <= 2 * power ? 2 : (size <= 5 * power ? 5 : 10)));
}

/// Drops the noise of binary arithmetic, so that 0.1 + 0.2 is saved as 0.3.
inline double tidy(double value)
{
    return std::round(value * 1e9) / 1e9;
}

inline double roundTo(double value, double step)
{
    return tidy(std::round(value / step) * step);
}
inline Vec roundTo(Vec value, Vec step)
{
    return {roundTo(value.x, step.x), roundTo(value.y, step.y)};
}

/// Leaves an axis with no movement exactly as it was.
inline Vec movedBy(Vec point, Vec delta)
{
    return {delta.x == 0 ? point.x : tidy(point.x + delta.x), delta.y == 0 ? point.y : tidy(point.y + delta.y)};
}

} // namespace sw
