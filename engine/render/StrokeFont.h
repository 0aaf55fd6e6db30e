// Draws text as lines, in Latin and Cyrillic capitals. A text with any other character is passed whole to the shell as
// a caption, because only the platform can order and join the letters of other scripts.
#pragma once

#include "engine/render/Drawing.h"

#include <string_view>

namespace sw {

enum class Align { Left, Centre, Right };

struct TextStyle {
    double height = 16; ///< The height of a capital, in the drawing's units.
    Ink ink;
    Align align = Align::Centre;
    double widest = infinity; ///< A longer text is made smaller.
    double angle = 0; ///< The rotation about the anchor. A caption is not rotated.
    double stretch = 1; ///< A factor on the letters' width. A caption is not stretched.
};

/// The width of a text, as a multiple of a capital's height.
double textWidth(std::string_view text, double stretch = 1);

/// The text is UTF-8, and `anchor` is at half the capitals' height. Returns the box that the text takes before it is
/// turned.
Box addText(Drawing &drawing, std::string_view text, Vec anchor, const TextStyle &style);

} // namespace sw
