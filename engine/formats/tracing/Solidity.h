#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

struct Standing {
    bool isSolid = false; ///< It is a body, and no other body takes in all of it.
    bool liesOnAFill = false;
};

/// For each of the traces, which are in the order of painting. A line may stray from what it lies on by `slack`.
std::vector<Standing> standingsOf(const std::vector<const Trace *> &traces, double slack);

} // namespace sw
