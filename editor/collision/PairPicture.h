// What the three methods say of two bodies, and a picture that shows why.
#pragma once

#include "engine/collision/Buffer.h"
#include "engine/render/CollisionDrawing.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace sw {

/// The outlines at the two ends of a fast body's move are drawn in this colour, which no palette uses.
inline const QColor sweepColour{0xff, 0x8c, 0xe6};

/// From the cheapest, as the panels list them.
inline constexpr std::array methodOrder{Method::Circle, Method::Pixel, Method::Exact};

QString nameOf(Method method);

struct PosedPair {
    Pose red;
    Pose green;
    /// Where the faster one's centre is, beside the other, at the tick's start and at its end.
    std::optional<Segment> sweep;
    bool greenMoves = false;
};

struct Verdicts {
    /// For a hit, `contact` is the game's own record of it. What that settles is taken from it, and only the other
    /// methods are asked.
    explicit Verdicts(const PosedPair &pair, const std::optional<Contact> &contact = {});

    bool isHit(Method method) const { return hits[static_cast<std::size_t>(method)]; }
    QString inWords(Method method) const;
    QString costInWords(Method method) const;

    std::array<bool, methodChoices.size()> hits{};
    std::array<int, methodChoices.size()> steps{1, 1, 1}; ///< Of a `Budget`. Testing the circles takes the first.
    int sharedPixels = 0;
    std::optional<Vec> sharedPlace; ///< Of the shared pixel that is nearest to the red body's centre.
};

struct PairStyle {
    BufferColours colours = brightColours; ///< With `trueColours`, nothing is drawn over the buffer.
    std::optional<Method> stressed; ///< What this method looks at is drawn boldly.
    double lineWidth = 1;
};

/// The collision buffer, pixel for pixel. Where neither body is, it has the colour `empty`.
QImage imageOf(const Buffer &buffer, const BufferColours &colours = trueColours, QRgb empty = 0xff000000);

/// Paints a pair's buffer with its grid, the circles, the outlines, their crossings and the sweep. `toPixels` must not
/// turn. Returns the part of the buffer that is in `area`, as the game's own rasteriser draws it.
Buffer paintPair(QPainter &painter, const PosedPair &pair, const Verdicts &verdicts, const Transform &toPixels,
                 const QRectF &area, const PairStyle &style);

} // namespace sw
