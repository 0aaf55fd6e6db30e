// Paints a Drawing with a QPainter, on a screen or an image alike.
#pragma once

#include "engine/content/Settings.h"
#include "engine/render/Drawing.h"
#include "engine/render/LineLayer.h"

namespace sw {

/// The field units in one pixel of a view 768 high. Text and line weights are given in such pixels, so that they
/// look the same on any field and in any window.
double viewUnit(const Field &field);

class Display
{
public:
    struct Options {
        bool plain = false; ///< QPainter's own antialiased lines, with no glow.
        double persistence = 0; ///< Afterglow: the share of the last frame that stays.
        std::optional<Field> over; ///< Draws over a picture of this extent, in place of the field and its background.
    };

    /// Fills the field with its background and draws on it. The painter's coordinates must be the field's.
    void paint(QPainter &painter, const Drawing &drawing, const Settings &settings, const Options &options);

private:
    LineLayer m_layer;
};

} // namespace sw
