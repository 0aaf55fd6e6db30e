#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// Joins open paths whose ends are within `gap` of each other. Where they form a network, its outer rim becomes a
/// closed outline. The lines inside the rim, and those that stick out of it, stay separate paths.
std::vector<Trace> joinLines(std::vector<Trace> traces, double gap);

/// Closes each line whose two ends rest on the same outline, like a fin on a hull. The line is closed by following the
/// shorter way along that outline.
void closeAlongOutlines(std::vector<Trace> &traces, double gap);

} // namespace sw
