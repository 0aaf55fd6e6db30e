#pragma once

#include "engine/formats/svg/SvgFilter.h"
#include "engine/math/Vec.h"

#include <QImage>

#include <functional>

namespace sw {

/// In pixels, for a drawing that states no page.
inline constexpr double usualPageSide = 1'000;

/// A drawing with its styles, units, symbols and text resolved. The boxes are in the coordinates of `xml`.
struct RenderedSvg {
    QByteArray xml; ///< The plain SVG that Cairo writes. It is empty if nothing is drawn.
    Box page; ///< If the drawing states none, this is only what percentages refer to.
    bool isCutByPage = false; ///< The drawing states a page, and something lies on it.
    Box view; ///< A square round all that shows.
    std::function<QImage(int side)> paintView; ///< In pixels, with dashed lines unbroken.

    /// The same box where the view is [-1..1].
    Box inView(const Box &box) const
    {
        return {(box.min - view.centre()) * 2.0 / view.size(), (box.max - view.centre()) * 2.0 / view.size()};
    }
};

RenderedSvg renderSvg(const FilteredSvg &svg, Problems &problems);

/// The box round a drawing's geometry, without the width of its strokes.
Box measureSvg(const QByteArray &xml);

} // namespace sw
