#pragma once

#include "engine/content/Shape.h"

namespace sw {

struct Ink;
class LevelConfig;

/// The colours of the first role that a shape plays, or else a rock's.
Ink inkOfShape(const LevelConfig &config, ShapeId id);

} // namespace sw
