// Paints a Drawing into pixels: the background, and then of each layer every fill and then every line. The rings come
// last.
#pragma once

#include "engine/content/Settings.h"
#include "engine/render/Drawing.h"
#include "engine/render/FillLayer.h"
#include "engine/render/LineLayer.h"
#include "engine/render/ParallelFor.h"

namespace sw {

/// The field units in one pixel of a view 768 high. Text and line weights are given in such pixels, so that they
/// look the same on any field and in any window.
double viewUnit(const Field &field);

class Display
{
public:
    struct Options {
        bool plain = false; ///< No glow.
        double persistence = 0; ///< Afterglow: the share of the last frame that stays.
        std::optional<Field> over; ///< Draws over a picture of this extent, in place of the field and its background.
        std::optional<double> unit; ///< The view unit that lines are measured in, if `over` is only a part of a view.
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
