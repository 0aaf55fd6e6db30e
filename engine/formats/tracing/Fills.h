#pragma once

#include "engine/formats/tracing/Covers.h"

namespace sw {

/// The outlines of the fills' visible parts, in an order in which they can be painted. Touching fills of one colour
/// become one outline. An outline continues under whatever lies wholly on top of it, so it has a hole only where
/// something shows through.
std::vector<Trace> outlinesOf(const std::vector<Fill> &fills, const Covers &covers, Budget &budget);

} // namespace sw
