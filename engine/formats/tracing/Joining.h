#pragma once

#include "engine/formats/tracing/Tracing.h"

namespace sw {

/// Joins open paths whose ends are within `gap` of each other. Where they form a web, its outer rim becomes a closed
/// outline, and the lines inside it and those that stick out stay paths of their own.
std::vector<Trace> joinLines(std::vector<Trace> traces, double gap);

/// Closes each line whose two ends rest on one outline, as a fin's do on a hull, by the shorter way along that outline.
void closeAlongOutlines(std::vector<Trace> &traces, double gap);

} // namespace sw
