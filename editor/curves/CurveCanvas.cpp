#include "editor/curves/CurveCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QPainter>

#include <utility>

namespace sw {
namespace {

constexpr double headroom = 1.25; ///< Of the fitted view, beyond the highest and the last point.

QString titleOf(const Axis &axis)
{
    const QString unit = translated(axis.unit);
    return unit.isEmpty() ? translated(axis.label) : CurveCanvas::tr("%1, %2").arg(translated(axis.label), unit);
}

} // namespace

CurveCanvas::CurveCanvas(Document &document, const CurveHandles &model) : HandleCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Curve canvas"));
    // Not in a drag, where the axes would slide away under the mouse.
    connect(&document, &Document::changed, this, [this, &document] {
        if (!document.isInGesture() || !isVisible())
            keepFitted();
    });
}

void CurveCanvas::setMarker(std::optional<double> x)
{
    if (std::exchange(m_marker, x) != x)
        update();
}

Box CurveCanvas::plotArea() const
{
    const double line = fontMetrics().height();
    return {{fontMetrics().horizontalAdvance("0000") + 14, line + 10},
            {width() - (showsSurvival() ? fontMetrics().horizontalAdvance("100 %") + 8 : 12),
             height() - (showsSurvival() ? 4 : 2) * line - 10}};
}

Viewport CurveCanvas::fittedViewport() const
{
    const CurveInfo &info = infoOf(m_model.id);
    Vec most{0, 0};
    for (const Vec point : tool().handles())
        most = {std::max(most.x, point.x * headroom),
                std::max({most.y, point.y * headroom, valueInPlay(point.x) * headroom})};
    // A curve that extends is worth seeing well past its last point.
    if (configOf(document()).forLevel(m_model.scope).curve(m_model.id).extends && most.x < info.x.range.usualMax / 10)
        most.x *= 8;
    for (const std::vector<Vec> &curve : m_survival.latest)
        most.x = showsSurvival() && !curve.empty() ? std::max(most.x, curve.back().x * 1.03) : most.x;
    most.x = most.x >= 1 ? most.x : info.x.range.usualMax;
    most.y = std::max({most.y, valueInPlay(0) * headroom, valueInPlay(most.x), info.y.range.usualMax / 1.5});
    const Box area = plotArea();
    return {{std::max(area.size().x, 1.0) / most.x, -std::max(area.size().y, 1.0) / most.y}, {area.min.x, area.max.y}};
}

Vec CurveCanvas::zoomFactors(double factor, Qt::KeyboardModifiers modifiers) const
{
    return {factor, modifiers.testFlag(Qt::ShiftModifier) ? 1 : factor};
}

double CurveCanvas::valueInPlay(double x) const
{
    const LevelConfig &config = configOf(document()).forLevel(m_model.scope);
    return m_model.id == CurveId::Drag ? config.curveAt(m_model.id, x) : config.difficulty(m_model.id, x);
}

void CurveCanvas::paintModel(QPainter &painter)
{
    paintAxes(painter);
    painter.setClipRect(toRect(plotArea().grown(1)));
    const LevelConfig &config = configOf(document()).forLevel(m_model.scope);
    if (m_model.id != CurveId::Drag && config.number("game.difficulty") != 1) {
        painter.setPen(QPen(theme::faint, 1.2, Qt::DashLine));
        paintCurve(painter, [this](double x) { return valueInPlay(x); });
        painter.drawText(toRect(plotArea().grown(-4)), Qt::AlignRight | Qt::AlignBottom,
                         tr("dashed: at difficulty %1").arg(shownNumber(config.number("game.difficulty"))));
    }
    painter.setPen(QPen(theme::accent, 2));
    paintCurve(painter, [&](double x) { return config.curveAt(m_model.id, x); });
    painter.setClipping(false);
    if (showsSurvival())
        paintSurvival(painter);
    paintMarker(painter);
}

void CurveCanvas::paintAxes(QPainter &painter) const
{
    const CurveInfo &info = infoOf(m_model.id);
    const Viewport &viewport = tool().viewport;
    const Box area = plotArea();
    const Box visible = viewport.toModel(area).intersected({{0, 0}, Vec(infinity)});
    const double line = fontMetrics().height();
    const Vec step(
        roundStep((fontMetrics().horizontalAdvance(shownNumber(std::round(visible.max.x))) + 16) / viewport.scale.x),
        roundStep(2 * line / -viewport.scale.y));
    paintGrid(painter, visible, step);

    painter.setPen(theme::faint);
    for (double tick = std::ceil(visible.min.x / step.x - 1e-9); tick * step.x <= visible.max.x; ++tick) {
        const QString number = shownNumber(tick * step.x);
        const double half = fontMetrics().horizontalAdvance(number) / 2.0;
        if (const double x = toPixels({tick * step.x, 0}).x(); x + half <= width())
            painter.drawText(QPointF(x - half, area.max.y + 5 + fontMetrics().ascent()), number);
    }
    for (double tick = std::ceil(visible.min.y / step.y - 1e-9); tick * step.y <= visible.max.y; ++tick)
        painter.drawText(QRectF(0, toPixels({0, tick * step.y}).y() - line / 2, area.min.x - 8, line), Qt::AlignRight,
                         shownNumber(tick * step.y));
    painter.setPen(theme::text);
    painter.drawText(QRectF(6, 3, width(), line), titleOf(info.y));
    painter.drawText(QRectF(area.min.x, area.max.y + line + 6, area.size().x, line), Qt::AlignHCenter, titleOf(info.x));
}

void CurveCanvas::paintCurve(QPainter &painter, const std::function<double(double)> &valueAt) const
{
    const Box area = plotArea();
    QPolygonF line;
    for (double pixel = std::max(area.min.x, tool().viewport.origin.x); pixel <= area.max.x; ++pixel) {
        const double x = tool().viewport.toModel(Vec(pixel, 0)).x;
        line += QPointF(pixel, std::clamp(toPixels({x, valueAt(x)}).y(), -10.0, height() + 10.0));
    }
    painter.drawPolyline(line);
}

void CurveCanvas::setSurvival(const Survival &survival)
{
    m_survival = survival;
    if (!document().isInGesture())
        keepFitted();
    update();
}

bool CurveCanvas::showsSurvival() const
{
    return m_model.id != CurveId::Drag && !(m_survival.latest.front().empty() && m_survival.previous.front().empty());
}

void CurveCanvas::paintSurvival(QPainter &painter) const
{
    const Box area = plotArea();
    const double line = fontMetrics().height();
    painter.setPen(theme::faint);
    for (const int percent : {0, 50, 100})
        painter.drawText(QRectF(area.max.x + 5, area.max.y - area.size().y * percent / 100 - line / 2, 60, line),
                         tr("%1 %").arg(percent));
    const bool compares = !m_survival.previous.front().empty();
    painter.drawText(QRectF(6, height() - 2 * line - 4, width(), line),
                     compares ? tr("Simulated games still alive; dotted, the run before:")
                              : tr("Simulated games still alive:"));
    double left = 6;
    for (const Skill skill : allSkills) {
        const QString name = translated(skillTable[static_cast<std::size_t>(skill)].label);
        painter.setPen(colourOf(skill));
        painter.drawText(QRectF(left, height() - line - 4, width(), line), name);
        left += fontMetrics().horizontalAdvance(name) + 14;
    }

    painter.save();
    painter.setClipRect(toRect(area.grown(2)));
    for (const Survival::Curves *run : {&m_survival.previous, &m_survival.latest}) {
        for (const Skill skill : allSkills) {
            QPolygonF steps;
            for (const Vec point : (*run)[static_cast<std::size_t>(skill)]) {
                const double x = std::clamp(toPixels(point).x(), -10.0, width() + 10.0);
                if (!steps.isEmpty())
                    steps += QPointF(x, steps.back().y());
                steps += QPointF(x, area.max.y - area.size().y * point.y);
            }
            painter.setPen(QPen(colourOf(skill), 0, run == &m_survival.latest ? Qt::SolidLine : Qt::DotLine));
            painter.drawPolyline(steps);
        }
    }
    painter.restore();
}

void CurveCanvas::paintMarker(QPainter &painter) const
{
    if (!m_marker)
        return;
    const Box area = plotArea();
    const double value = valueInPlay(*m_marker);
    const QPointF at = toPixels({*m_marker, value});
    painter.setPen(QPen(theme::warning, 1));
    const double shown = m_model.id == CurveId::RockCount ? std::floor(value + 1e-9) : roundTo(value, 0.01);
    painter.drawText(QRectF(0, 3, area.max.x, fontMetrics().height()), Qt::AlignRight,
                     tr("now %1 at %2").arg(shownNumber(shown), shownNumber(std::round(*m_marker))));
    if (at.x() < area.min.x - 0.5 || at.x() > area.max.x)
        return;
    painter.drawLine(QPointF(at.x(), area.min.y), QPointF(at.x(), area.max.y));
    painter.setBrush(theme::warning);
    if (area.grown(1).contains(toVec(at)))
        painter.drawEllipse(at, 3, 3);
}

} // namespace sw
