#pragma once

#include "engine/content/Problem.h"

#include <QByteArray>

namespace sw {

struct FilteredSvg {
    QByteArray xml;
    bool statesCanvas = false; ///< By a view box, or by a width and a height.
};

/// Leaves of an SVG file what Qt Svg may be given: nothing that links to another file, nothing that it would draw
/// though it is only a mask or a pattern, and nothing past the limits. Symbols and inner drawings, which it does not
/// know, become groups.
FilteredSvg filterSvg(const QByteArray &bytes, Problems &problems);

} // namespace sw
