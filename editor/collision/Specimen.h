#pragma once

#include "editor/collision/BufferImage.h"

class QPainter;

namespace sw {

/// Of a move. It is in neither palette.
inline const QColor sweepColour{0xff, 0x8c, 0xe6};

/// Two bodies to look at.
struct Specimen {
    Pose red;
    Pose green;
    /// Where the red one's centre is, beside the green one, at the tick's start and at its end.
    std::optional<Segment> sweep;
};

/// What the three methods say of a pair at rest.
struct Verdicts {
    bool circles = false;
    int sharedPixels = 0;
    bool outlines = false;

    static Verdicts of(const Specimen &specimen, Buffer &buffer);
    bool isHit(Method method) const;
    QString inWords(Method method) const;
};

/// Paints a pair's buffer with its grid, the circles, the outlines, their crossings and the sweep. It is drawn by the
/// rasteriser that decides, on the same grid. `toPixels` must not turn. The buffer is left holding what is in `area`.
void paintSpecimen(QPainter &painter, const Specimen &specimen, const Transform &toPixels, const QRectF &area,
                   const BufferColours &colours, Buffer &buffer);

} // namespace sw
