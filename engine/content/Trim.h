// A line drawing is all line, and its lines are as heavy at any size. Where a shape shows by its fills instead, a line
// is only their trim. It must stay in proportion to its path, or it would swamp a cockpit and close a hole.
#pragma once

#include "engine/content/Shape.h"

#include <span>

namespace sw {

/// Whether a fill can be made out against space without its line.
bool isBright(Colour fill);

/// For each path, the most that its line may be wide, in the shape's units and before its own `width` is applied. That
/// is infinity for a line that is no trim.
std::vector<double> trimWidthsOf(std::span<const Path> paths);

} // namespace sw
