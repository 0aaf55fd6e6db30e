#pragma once

#include <QByteArray>

#include <vector>

namespace sw {

struct SampleDrawing {
    QByteArray name;
    QByteArray svg;
    QByteArray body; ///< A drawing of just what collides, if that is not all that is painted.
};

/// A drawing for each feature of SVG that changes an outline, and some random heaps of figures.
std::vector<SampleDrawing> sampleDrawings();

} // namespace sw
