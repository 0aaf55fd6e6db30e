#pragma once

#include "engine/formats/svg/SvgTree.h"
#include "engine/math/Vec.h"

namespace sw {

/// The box round an element's geometry in its own coordinates, before its transform.
Box boundsOf(const SvgElement &element, const SvgTree &tree);

/// librsvg supports neither `transform-origin` nor `transform-box`, so this folds them into the element's transform.
void applyTransformOrigin(SvgElement &element, const SvgTree &tree);

} // namespace sw
