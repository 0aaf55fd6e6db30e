#pragma once

#include "engine/content/Shape.h"

namespace sw {

/// Whether a corner is kept when it is nearer to the simplified line than a point of a curve may be.
enum class Corners { Ignored, Favoured };

/// The path with only those of its points that keep it within `error` of where it was. A small or thin path is held
/// closer than that, so that it keeps its form.
Path simplified(const Path &path, double error, Corners corners = Corners::Favoured);

} // namespace sw
