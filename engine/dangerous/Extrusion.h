#pragma once

#include "engine/dangerous/Solid.h"

namespace sw {

/// A drawn shape as a bevelled solid, lying flat with its nose at +z. `thickness` is the height of its top, in the
/// shape's units. Decoration stands proud of the hull, and an open path becomes a rib.
Solid extrude(const Shape &shape, double thickness);

} // namespace sw
