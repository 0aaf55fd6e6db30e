#include "editor/playtest/BalancePlot.h"

#include "editor/handles/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QPainter>

namespace sw {

BalancePlot::BalancePlot()
{
    setAccessibleName(tr("Result against value"));
    setMinimumSize(520, 240);
}

void BalancePlot::start(const BalanceTarget &target)
{
    m_target = target;
    m_samples.clear();
    m_chosen.reset();
    update();
}

void BalancePlot::add(const BalanceSample &sample)
{
    m_samples.insert(std::ranges::upper_bound(m_samples, sample.value, {}, &BalanceSample::value), sample);
    update();
}

void BalancePlot::choose(const BalanceSample &sample)
{
    m_chosen = sample;
    update();
}

void BalancePlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    if (m_samples.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isALength = m_target.measure == BalanceTarget::Measure::Length;
    const double margin = m_samples.size() > 1 && m_samples.back().value > m_samples.front().value
                              ? (m_samples.back().value - m_samples.front().value) / 12
                              : 1;
    Box shown{{m_samples.front().value - margin, 0},
              {m_samples.back().value + margin, isALength ? 1.3 * m_target.value : 100}};
    for (const BalanceSample &sample : m_samples)
        shown.add({sample.value, sample.result.high});
    const double line = fontMetrics().height();
    const Box area{{fontMetrics().horizontalAdvance("00000") + 8, 1.8 * line}, {width() - 16, height() - line - 8}};
    const Vec scale = area.size() / shown.size() * Vec(1, -1);
    const Viewport viewport{scale, Vec(area.min.x, area.max.y) - shown.min * scale};
    const auto at = [&viewport](double x, double y) { return toPoint(viewport.toPixels({x, y})); };

    const Vec step(roundStep(shown.size().x / 6), roundStep(shown.size().y / 5));
    for (int axis = 0; axis < 2; ++axis) {
        for (double tick = std::ceil(shown.min[axis] / step[axis]); tick * step[axis] <= shown.max[axis]; ++tick) {
            Box grid = shown;
            grid.min[axis] = grid.max[axis] = tidy(tick * step[axis]);
            painter.setPen(theme::grid(1));
            painter.drawLine(at(grid.min.x, grid.min.y), at(grid.max.x, grid.max.y));
            painter.setPen(theme::faint);
            painter.drawText(
                QRectF(at(grid.min.x, grid.min.y) + (axis == 0 ? QPointF(0, line * 0.7) : QPointF(-6, 0)), QSizeF()),
                Qt::TextDontClip | Qt::AlignVCenter | (axis == 0 ? Qt::AlignHCenter : Qt::AlignRight),
                shownNumber(grid.min[axis]));
        }
    }
    painter.setPen(theme::text);
    painter.drawText(QPointF(6, line), isALength ? tr("Median length, s") : tr("Games won, %"));
    painter.fillRect(QRectF(at(shown.min.x, m_target.value + m_target.tolerance()),
                            at(shown.max.x, m_target.value - m_target.tolerance())),
                     theme::withAlpha(theme::fired, 45));

    QPolygonF curve;
    painter.setPen(QPen(theme::accent, 1.2));
    painter.setBrush(theme::accent);
    for (const BalanceSample &sample : m_samples) {
        curve += at(sample.value, sample.result.value);
        painter.drawLine(at(sample.value, sample.result.low), at(sample.value, sample.result.high));
        painter.drawEllipse(curve.back(), 2.5, 2.5);
    }
    painter.setPen(QPen(theme::withAlpha(theme::accent, 110), 1));
    painter.drawPolyline(curve);
    painter.setPen(QPen(theme::warning, 2));
    painter.setBrush(Qt::NoBrush);
    if (m_chosen)
        painter.drawEllipse(at(m_chosen->value, m_chosen->result.value), 7, 7);
}

} // namespace sw
