#pragma once

#include "engine/formats/tracing/Lines.h"

namespace sw {

/// Separates painted paths into areas of one colour and lines. A stroke that runs exactly round its fill stays with the
/// fill. A wide stroke becomes an area.
class Separator
{
public:
    /// The whole drawing decides which strokes are wide.
    Separator(std::span<const PaintedPath> drawing, Budget &budget);

    std::vector<Fill> fills;
    std::vector<CentreLine> lines;

    /// Each path has two layers: one for its fill, and the next for its stroke.
    void add(const PaintedPath &path, std::size_t index, Trace::Use use);

    /// Where a cover cuts into an outline, the new edge must show the cover's stroke. If that differs from the fill's
    /// own stroke, this turns the fill's stroke into a separate line.
    void detachCutStrokes(const Covers &covers);

private:
    double m_widestLine;
    Budget &m_budget;
};

} // namespace sw
