#pragma once

#include "engine/content/Problem.h"

#include <QByteArray>

namespace sw {

/// Of all that an element says, Cairo's output keeps only its geometry and its paint. So decoration is told by its
/// opacity: that is a whole number of hundredths plus this, which cannot be seen.
inline constexpr double decorationLabel = 0.000'071;

struct FilteredSvg {
    QByteArray xml;
    double masks = 0; ///< How many times librsvg will paint one.
};

/// Leaves of an SVG file what librsvg may be given: nothing that links to another file, nothing but masks that it would
/// draw in pixels, and nothing past the limits. What it does not know is put in other words, or named in a warning.
FilteredSvg filterSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
