#pragma once

#include "engine/math/Vec.h"

namespace sw {

/// Where exported shapes lie side by side: a square cell each, in rows. Lengths are in the shapes' units.
struct Sheet {
    /// With a margin for the lines' width.
    static constexpr double cell = 2.125;
    static constexpr double lineWidth = 1.0 / 32;

    explicit Sheet(std::size_t count)
        : columns(static_cast<std::size_t>(std::ceil(std::sqrt(std::max(static_cast<double>(count), 1.0))))),
          rows((count + columns - 1) / columns)
    {
    }

    Vec centreOf(std::size_t index) const { return Vec(index % columns, index / columns) * cell; }
    Box box() const { return {Vec(-cell / 2), Vec(columns, rows) * cell - cell / 2}; }

    std::size_t columns;
    std::size_t rows;
};

} // namespace sw
