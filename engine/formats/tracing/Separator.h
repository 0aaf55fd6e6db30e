#pragma once

#include "engine/formats/tracing/Lines.h"

namespace sw {

/// Turns painted paths into areas of one colour, and into lines. A stroke that runs round just what is filled stays
/// with its fill, and a wide stroke is an area.
class Separator
{
public:
    /// The whole drawing decides which strokes are wide.
    Separator(std::span<const PaintedPath> drawing, Budget &budget);

    std::vector<Fill> fills;
    std::vector<CentreLine> lines;

    /// Each path has two layers: one for its fill, and the next for its stroke.
    void add(const PaintedPath &path, std::size_t index, Trace::Use use);

    /// Where a cover has cut into an outline, the new edge has the cover's line. If that is another line than the
    /// fill's own, the fill's stroke becomes a line by itself.
    void detachCutStrokes(const Covers &covers);

private:
    double m_widestLine;
    Budget &m_budget;
};

} // namespace sw
