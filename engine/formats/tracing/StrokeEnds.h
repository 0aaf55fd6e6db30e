#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// Where thick strokes cross or overlap at their ends, moves the ends of their centre lines to one point. Ends that are
/// within `gap` of each other already meet, and are not moved.
void meetStrokeEnds(std::vector<Trace> &traces, double gap);

} // namespace sw
