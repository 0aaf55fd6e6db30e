#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

struct Standing {
    bool isSolid = false; ///< The trace is a body, and does not lie wholly on other bodies.
    bool liesOnAFill = false;
};

/// Returns a `Standing` for each trace. The traces must be in painting order. A line may stick out by `slack` and still
/// count as lying on a body.
std::vector<Standing> standingsOf(const std::vector<const Trace *> &traces, double slack);

} // namespace sw
