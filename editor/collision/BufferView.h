#pragma once

#include "editor/collision/PairWatch.h"
#include "editor/collision/Specimen.h"

#include <QPixmap>
#include <QWidget>

namespace sw {

/// A watched pair, framed so that the place where they meet is in the middle.
struct Closeup {
    Closeup(const WatchedPair &pair, const LevelConfig &config);

    /// Returns the logical pixels to one of the buffer's.
    double paint(QPainter &painter, const QRectF &area, const BufferColours &colours, Buffer &buffer) const;

    Specimen specimen;
    Vec focus;
    double side; ///< Field units that must be in view.
    double gap = 0; ///< From the red body's circle to the green one's outline.
    bool shortened = false; ///< Empty space is cut out, or a far rock would leave no magnification.
};

/// A pair's collision buffer, magnified.
class BufferView : public QWidget
{
    Q_OBJECT

public:
    BufferView();

    void showPair(const WatchedPair &pair, const LevelConfig &config, const BufferColours &colours);
    /// What is in view, a pixel for a pixel, in the colours that the test uses.
    QImage bufferImage() const { return imageOf(m_buffer); }

    QSize minimumSizeHint() const override { return {150, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Buffer m_buffer;
    QPixmap m_picture; ///< Painted at once, since the shapes may be edited before the widget is.
};

} // namespace sw
