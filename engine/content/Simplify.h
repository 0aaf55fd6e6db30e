#pragma once

#include "engine/content/Shape.h"

namespace sw {

/// Drops the points that lie within `tolerance` of the line through those that stay.
void simplify(Path &path, double tolerance);

} // namespace sw
