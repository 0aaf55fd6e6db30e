#pragma once

#include "engine/formats/svg/SvgFilter.h"
#include "engine/math/Vec.h"

#include <QImage>

#include <functional>

namespace sw {

/// The page's side in pixels, for a drawing that states no size.
inline constexpr double usualPageSide = 1'000;

/// A drawing with its styles, units, symbols and text resolved. The boxes are in the coordinates of `xml`.
struct RenderedSvg {
    QByteArray xml; ///< The plain SVG that Cairo writes. It is empty if nothing is drawn.
    Box page; ///< If the drawing states no page, this box only gives percentages their meaning.
    bool isCutByPage = false; ///< The drawing states a page, and something lies on it.
    Box view; ///< A square round all that is visible.
    std::function<QImage(int side)> paintView; ///< Rasterises the view, with dashed lines drawn solid.

    /// Converts a box to coordinates in which the view is [-1..1].
    Box inView(const Box &box) const
    {
        return {(box.min - view.centre()) * 2.0 / view.size(), (box.max - view.centre()) * 2.0 / view.size()};
    }
};

RenderedSvg renderSvg(const FilteredSvg &svg, Problems &problems);

/// The box round a drawing's geometry, without the width of its strokes.
Box measureSvg(const QByteArray &xml);

} // namespace sw
