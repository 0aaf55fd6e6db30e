#pragma once

#include "engine/content/Problem.h"

#include <QByteArray>

namespace sw {

/// Marks an element as decoration. Cairo's output keeps only geometry and paint, so the mark is carried in the opacity:
/// a whole number of hundredths plus this amount, which is too small to see.
inline constexpr double decorationLabel = 0.000'071;

struct FilteredSvg {
    QByteArray xml;
    double masks = 0; ///< How many times librsvg will paint a mask.
};

/// Reduces an SVG file to what librsvg may safely be given. The result has no links to other files, and nothing but
/// masks that librsvg would rasterise. A file that exceeds a limit is refused. Features that librsvg lacks are
/// rewritten, or named in a warning.
FilteredSvg filterSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
