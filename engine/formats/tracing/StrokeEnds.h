#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// Where thick strokes cross or overlap at their ends, moves the ends of their centre lines to one point. Ends that are
/// within `gap` of each other meet already, and stay.
void meetStrokeEnds(std::vector<Trace> &traces, double gap);

} // namespace sw
