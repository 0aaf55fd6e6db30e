// Text as lines, in capitals. Latin and Cyrillic are our own strokes; other scripts are traced from the system's font.
#pragma once

#include "engine/render/Drawing.h"

#include <QString>

namespace sw {

enum class Align { Left, Centre, Right };

struct TextStyle {
    double height = 16; ///< Of a capital, in the drawing's units.
    Ink ink;
    Align align = Align::Centre;
    double widest = infinity; ///< A longer text is made smaller.
};

/// `anchor` is at half the capitals' height. Returns the box that the text takes.
Box addText(Drawing &drawing, const QString &text, Vec anchor, const TextStyle &style);

} // namespace sw
