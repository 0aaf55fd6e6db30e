// Shapes as the frames of a kind's animation.
#pragma once

#include "engine/content/Project.h"

namespace sw {

/// The first kind that has the shape among its frames. Null if there is none.
const KindDefinition *kindAnimatedBy(const Project &project, ShapeId shape);

std::vector<ShapeId> framesOf(const KindDefinition &kind, const Project &project);

/// The frame before a shape in its animation, where the last comes before the first. None if it is no frame.
ShapeId frameBefore(const Project &project, ShapeId shape);

/// Adds a copy of a shape, as the frame after it, and returns the copy. If the shape is no frame yet, the two become
/// the frames of the kinds that wear it, or of a new kind if none does.
ShapeId addNextFrame(Project &project, ShapeId shape);

} // namespace sw
