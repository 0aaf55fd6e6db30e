#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "engine/render/Display.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace sw {

/// Plays the animation that has the open shape as a frame, as the game would. It runs only while it is visible.
class LoopPreview : public QWidget
{
    Q_OBJECT

public:
    LoopPreview(Document &document, const ShapeHandles &shape);

    QSize minimumSizeHint() const override { return {90, 60}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    Document &m_document;
    const ShapeHandles &m_shape;
    QBasicTimer m_frames;
    QElapsedTimer m_clock;
    Display m_display;
};

} // namespace sw
