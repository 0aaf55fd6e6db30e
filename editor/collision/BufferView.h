#pragma once

#include "editor/collision/PairPicture.h"
#include "editor/collision/PairWatch.h"

#include <QWidget>

namespace sw {

/// A watched pair with its verdicts, framed so that the place that decides is in view.
struct Closeup {
    explicit Closeup(const WatchedPair &pair);

    /// The logical pixels to one of the buffer's.
    double zoomIn(const QRectF &area, double pixelRatio) const;
    Buffer paint(QPainter &painter, const QRectF &area, const PairStyle &style) const;

    WatchedPair watched;
    PosedPair poses;
    Verdicts verdicts;
    Vec focus;
    double side; ///< Field units that must be in view.
    double gap = 0; ///< Between the two circles.
    /// Across the gap, where empty space is cut out. Without that a far rock would leave no magnification.
    std::optional<Segment> cut;
};

/// A pair's collision buffer, magnified.
class BufferView : public QWidget
{
    Q_OBJECT

public:
    BufferView();

    void showPair(const Closeup &closeup, const PairStyle &style);
    /// The view at another size.
    QImage picture(QSize size) const;
    /// What is in view, a pixel for a pixel, in the colours that the test uses.
    QImage bufferImage() const;

    QSize minimumSizeHint() const override { return {150, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Closeup m_closeup{{}};
    PairStyle m_style;
};

} // namespace sw
