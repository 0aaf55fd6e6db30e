#include "editor/widgets/Slider.h"

#include "editor/handles/Viewport.h"

#include <QWheelEvent>

namespace sw {
namespace {

constexpr double mostSteps = 250;

} // namespace

Slider::Slider(const QString &name, const Range &range, bool whole)
    : QSlider(Qt::Horizontal),
      m_step(std::max(roundStep((range.usualMax - range.usualMin) / mostSteps), whole ? 1.0 : 0.0))
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus); // So that the keys still fly the ship while the mouse tunes it.
    setMinimumWidth(60);
    setRange(static_cast<int>(std::ceil(tidy(range.usualMin / m_step))),
             static_cast<int>(std::floor(tidy(range.usualMax / m_step))));
    connect(this, &QSlider::valueChanged, this, [this](int steps) { Q_EMIT slid(tidy(steps * m_step)); });
}

// QSlider says that it is pressed only after it has jumped to the click, which is too late to make one gesture of both.
void Slider::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        Q_EMIT grabbed();
    QSlider::mousePressEvent(event);
}

void Slider::mouseReleaseEvent(QMouseEvent *event)
{
    QSlider::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        Q_EMIT dropped();
}

void Slider::showValue(double value)
{
    const QSignalBlocker blocker(this);
    setValue(static_cast<int>(std::clamp<double>(std::round(value / m_step), minimum(), maximum())));
}

void Slider::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace sw
