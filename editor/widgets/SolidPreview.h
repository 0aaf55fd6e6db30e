#pragma once

#include "engine/dangerous/Hangar.h"
#include "engine/render/space/SolidPainter.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace sw {

/// A solid of Dangerous, slowly turning until a drag turns it instead. The wheel zooms.
class SolidPreview : public QWidget
{
    Q_OBJECT

public:
    /// Asked at each painting what there is to show.
    using Source = std::function<std::optional<Hangar::Model>(Hangar &)>;

    explicit SolidPreview(Source source);

    /// It turns with a clock of sixtieths of a second, and rests while that does.
    void setTick(std::int64_t tick);

    QSize minimumSizeHint() const override { return {76, 76}; }

protected:
    /// In logical pixels.
    Lens lens() const;
    Matrix43 toCamera() const;
    /// Degrees about the solid's upright axis, and by which it is then tipped towards the eye.
    void setTurn(Vec turn);
    /// While this is on, a solid that grows is not scaled down to fit.
    void setHoldsScale(bool holds) { m_holdsScale = holds; }
    /// A press and a release, with no drag between them.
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
    std::optional<Vec> m_turn; ///< None while it turns with the clock.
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
