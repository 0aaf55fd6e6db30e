#pragma once

#include "engine/content/Shape.h"

namespace sw {

/// Whether corners are held to a tighter tolerance than points on curves.
enum class Corners { Ignored, Favoured };

/// Drops the points that the path does not need in order to stay within `error` of the original. A small or thin path
/// gets a tighter tolerance, so that it keeps its form.
Path simplified(const Path &path, double error, Corners corners = Corners::Favoured);

} // namespace sw
