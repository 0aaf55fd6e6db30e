#pragma once

#include "engine/content/Problem.h"
#include "engine/math/Vec.h"

#include <QByteArray>

namespace sw {

/// A drawing with its styles, units, symbols and text resolved.
struct RenderedSvg {
    QByteArray xml; ///< The plain SVG that Cairo writes. It is empty if nothing is drawn.
    Box page; ///< In the same coordinates.
    bool statesPage = false; ///< By a view box or a size. Otherwise the page is only what percentages refer to.
};

/// Has librsvg draw what `filterSvg` gave, including what lies beside the page.
RenderedSvg renderSvg(const QByteArray &xml, Problems &problems);

} // namespace sw
