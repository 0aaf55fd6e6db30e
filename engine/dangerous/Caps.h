#pragma once

#include "engine/content/Difference.h"

namespace sw {

/// Divides a flat area into faces without holes, because neither a solid nor an OBJ file allows a hole in a face. Each
/// loop has the inside on its right. A face is a list of indices into the points of all the loops, taken in order.
std::vector<std::vector<std::size_t>> facesOfCap(const std::vector<Loop> &loops);

} // namespace sw
