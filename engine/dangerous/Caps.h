#pragma once

#include "engine/content/Difference.h"

namespace sw {

/// Divides a flat area into faces that have no holes, as a solid and an OBJ file need. The loops have the inside on
/// their right, and a face's corners count through all of them in order.
std::vector<std::vector<std::size_t>> facesOfCap(const std::vector<Loop> &loops);

} // namespace sw
