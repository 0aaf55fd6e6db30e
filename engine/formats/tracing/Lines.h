#pragma once

#include "engine/formats/tracing/Covers.h"

namespace sw {

/// Lines whose ends are this near are joined, where the drawing is [-1..1].
inline constexpr double meetingGap = 0.02;

/// The centre line of a stroke.
struct CentreLine {
    Trace trace;
    std::shared_ptr<const Area> clip;
    std::size_t layer = 0;
};

/// The stretches of the lines that no clip cuts off and no cover hides. Stretches of one colour are joined where they
/// meet.
std::vector<Trace> visibleLines(const std::vector<CentreLine> &lines, const Covers &covers, Budget &budget);

/// Whether the line's dashes leave a gap in it.
bool isDashed(const Trace &line);
/// The dashes of a path, or else the path itself if they are too fine to tell apart.
std::vector<Path> dashesOf(const Path &path, const StrokeStyle &style);

} // namespace sw
