#pragma once

#include "engine/formats/svg/Tracing.h"

namespace sw {

/// Where thick strokes cross or overlap at their ends, moves the ends of their centre lines to one point. Ends that are
/// within `gap` of each other meet already, and stay.
void meetStrokeEnds(Tracing &traces, double gap);

} // namespace sw
