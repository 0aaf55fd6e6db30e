#pragma once

#include <string_view>

namespace sw {

/// The strokes of a capital letter, a digit, a sign or a combining accent; empty if the font has none.
/// Strokes are parted by spaces, and a point is two digits: x, and then y from 2 at a capital's top to 8 at its foot.
std::string_view glyphStrokes(char32_t character);

} // namespace sw
