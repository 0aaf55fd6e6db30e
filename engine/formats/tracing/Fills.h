#pragma once

#include "engine/formats/tracing/Covers.h"

namespace sw {

/// The outlines of what is visible of the fills, in an order in which they can be painted. Fills of one colour that
/// touch become one outline. It goes on under whatever lies wholly on it, so it has a hole only where something shows
/// through.
std::vector<Trace> outlinesOf(const std::vector<Fill> &fills, const Covers &covers, Budget &budget);

} // namespace sw
