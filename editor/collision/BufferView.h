#pragma once

#include "editor/collision/PairWatch.h"
#include "engine/collision/Buffer.h"

#include <QWidget>

namespace sw {

/// What the three methods say of a pair.
struct Verdicts {
    bool circles = false;
    int sharedPixels = 0;
    bool outlines = false;
    double gap = 0; ///< From the red body's circle to the green one's outline, in field units.
};

/// A pair's collision buffer, magnified. It is drawn by the rasteriser that decides, on the same grid.
class BufferView : public QWidget
{
    Q_OBJECT

public:
    BufferView();

    Verdicts showPair(const WatchedPair &pair, const Rules &rules);

    QSize minimumSizeHint() const override { return {150, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF toWidget(const PixelRect &rect) const;

    Buffer m_buffer;
    PixelRect m_tested; ///< The part that the game itself draws: where the two can overlap.
    double m_zoom = 1; ///< Logical pixels to one of the buffer's.
    bool m_shortened = false;
};

} // namespace sw
