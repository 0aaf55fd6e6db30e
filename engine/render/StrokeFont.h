// Text as lines, in Latin and Cyrillic capitals. A text with any other character is left whole to the shell, as a
// caption, since only the platform can order and join the letters of other scripts.
#pragma once

#include "engine/render/Drawing.h"

#include <string_view>

namespace sw {

enum class Align { Left, Centre, Right };

struct TextStyle {
    double height = 16; ///< Of a capital, in the drawing's units.
    Ink ink;
    Align align = Align::Centre;
    double widest = infinity; ///< A longer text is made smaller.
    double angle = 0; ///< About the anchor. A caption stays level.
    double stretch = 1; ///< A factor on the letters' width. A caption keeps its own.
};

/// In heights of a capital.
double textWidth(std::string_view text, double stretch = 1);

/// The text is UTF-8, and `anchor` is at half the capitals' height. Returns the box that the text takes before it is
/// turned.
Box addText(Drawing &drawing, std::string_view text, Vec anchor, const TextStyle &style);

} // namespace sw
