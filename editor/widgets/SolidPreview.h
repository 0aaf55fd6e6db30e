#pragma once

#include "engine/dangerous/Hangar.h"
#include "engine/render/space/SolidPainter.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace sw {

/// Shows a solid as the game Dangerous draws it. The solid turns slowly until the user drags it, and the wheel zooms.
class SolidPreview : public QWidget
{
    Q_OBJECT

public:
    /// Called at each repaint to get the model to show.
    using Source = std::function<std::optional<Hangar::Model>(Hangar &)>;

    explicit SolidPreview(Source source);

    /// Sets the clock that turns the solid, in sixtieths of a second. The solid rests while the clock does.
    void setTick(std::int64_t tick);

    QSize minimumSizeHint() const override { return {76, 76}; }

protected:
    /// In logical pixels.
    Lens lens() const;
    Matrix43 toCamera() const;
    /// In degrees: x turns the solid about its upright axis, and y then tips it towards the viewer.
    void setTurn(Vec turn);
    /// While this is on, a solid that grows is not scaled down to fit.
    void setHoldsScale(bool holds) { m_holdsScale = holds; }
    /// Called for a press and a release with no drag between them.
    virtual void click(Vec /*pixel*/) {}

    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Press {
        Vec pixel;
        Vec turn;
        bool hasDragged = false;
    };

    Vec turn() const;

    Source m_source;
    std::int64_t m_tick = 0;
    std::optional<Vec> m_turn; ///< Has no value while the solid turns with the clock.
    std::optional<Press> m_press;
    double m_zoom = 1;
    double m_radius = 1;
    bool m_holdsScale = false;
    Hangar m_hangar;
    Raster m_raster;
    QImage m_image;
    SolidPainter m_painter;
};

} // namespace sw
