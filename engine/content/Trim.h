// Limits the width of lines that only edge a fill. In a line drawing, lines keep their weight at any size. In a shape
// that is shown by its fills, a line is only trim. Trim must stay in proportion to its path, or it would cover a small
// cockpit or close a hole.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

/// Whether a fill can be made out against space without its line.
bool isBright(Colour fill);

/// The greatest width of each path's line, in the shape's units and before the path's own `width` is applied. It is
/// infinity for a line that is not trim.
std::vector<double> trimWidthsOf(std::span<const Path> paths);

} // namespace sw
