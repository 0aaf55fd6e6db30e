// Shapes as the frames of a kind's animation.
#pragma once

#include "engine/content/Project.h"

namespace sw {

/// The first kind that has the shape among its frames. Null if there is none.
const KindDefinition *kindAnimatedBy(const Project &project, ShapeId shape);

std::vector<ShapeId> framesOf(const KindDefinition &kind, const Project &project);

/// The frame before `shape` in its animation. The last frame comes before the first. `ShapeId::None` if the shape is
/// not a frame.
ShapeId frameBefore(const Project &project, ShapeId shape);

/// Adds a copy of a shape as the next frame, and returns the copy. If the shape is not yet a frame, the two become the
/// frames of the kinds that use the shape, or of a new kind if none does.
ShapeId addNextFrame(Project &project, ShapeId shape);

} // namespace sw
