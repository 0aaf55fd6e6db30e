#pragma once

#include "engine/content/ValueInfo.h"

#include <QSlider>

namespace sw {

/// A slider over the usual part of a range, in round steps. The wheel scrolls the panel instead of changing the value.
class Slider : public QSlider
{
    Q_OBJECT

public:
    Slider(const QString &name, const Range &range, bool whole);

    void showValue(double value);

Q_SIGNALS:
    /// Emitted only when the user moves the slider, and not for `showValue`.
    void slid(double value);
    void grabbed();
    void dropped();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double m_step;
};

} // namespace sw
