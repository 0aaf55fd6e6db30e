#pragma once

#include "engine/dangerous/Slabs.h"

namespace sw {

/// A drawn shape as a bevelled solid, lying flat with its nose at +z.
Solid extrude(const Shape &shape, const SlabDefaults &defaults);

void addSlab(Solid &solid, const Slab &slab);

} // namespace sw
