// Paints a Drawing into pixels. The background comes first, then the layers in order, and the rings last. Within a
// layer, all fills are painted before all lines.
#pragma once

#include "engine/content/Settings.h"
#include "engine/render/Drawing.h"
#include "engine/render/FillLayer.h"
#include "engine/render/LineLayer.h"
#include "engine/render/ParallelFor.h"

namespace sw {

/// The size of a view unit in field units. A view unit is one pixel of a view that is scaled to hold 1024 by 768
/// pixels. Text sizes and line widths are given in view units, so that they look the same on any field and in any
/// window.
double viewUnit(const Field &field);

class Display
{
public:
    struct Options {
        bool plain = false; ///< No glow.
        double persistence = 0; ///< Afterglow: the share of the last frame that stays.
        /// If set, no background is painted, and the target covers this extent instead of the view.
        std::optional<Field> over;
        std::optional<double> unit; ///< The view unit for line widths, if `over` is not the same size as the view.
    };

    /// The view fills the target, which should have its proportions. Captions are left for the shell to paint.
    void paint(const PixelView &target, const Drawing &drawing, const Settings &settings, const Options &options,
               const ParallelFor &parallelFor = serialFor);

private:
    FillLayer m_fills;
    LineLayer m_mainLines; ///< It keeps the afterglow from one frame to the next.
    LineLayer m_otherLines;
};

} // namespace sw
