// Random shapes with holes, and an oracle for them that shares no code with the engine.
#pragma once

#include "engine/content/Shape.h"
#include "engine/math/Random.h"

namespace sw {

/// Two to six closed paths, some of them holes, which cross each other and may cross themselves. `onAGrid` puts every
/// point on a coarse grid, so that edges also run along each other and meet in their ends.
Shape randomHoledShape(Random &random, bool onAGrid);

/// Follows the definition: a point is solid if the last closed path round it is not a hole. Decoration does not count.
bool isSolidAt(const Shape &shape, Vec point);

/// The distance to the nearest edge of any path.
double distanceFromEdges(const Shape &shape, Vec point);

Path rectangle(Vec min, Vec max);
Path holeAt(Vec min, Vec max);

} // namespace sw
