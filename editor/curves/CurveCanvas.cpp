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

constexpr double headroom = 1.25; ///< The fitted view reaches this many times as far as the highest and the last point.
constexpr double leastHeight = 1e-6; ///< A curve whose height is less than this counts as flat at 0.

QString titleOf(const Axis &axis)
{
    const QString unit = translated(axis.unit);
    return unit.isEmpty() ? translated(axis.label) : CurveCanvas::tr("%1, %2").arg(translated(axis.label), unit);
}

/// The distance between the labels of an axis, which is at least `least`. Every grid line gets a label if there is
/// room. Otherwise the labels stand at the grid's stronger lines.
double labelStep(double grid, double least)
{
    return least <= grid ? grid : 5 * grid * std::max(std::exp2(std::ceil(std::log2(least / (5 * grid)))), 1.0);
}

bool isScaledByDifficulty(const CurveKey &key)
{
    return std::holds_alternative<CurveId>(key) && followsTheGame(key);
}

} // namespace

CurveCanvas::CurveCanvas(Document &document, const CurveHandles &model) : HandleCanvas(document, model), m_model(model)
{
    setAccessibleName(tr("Curve canvas"));
    // Do not refit the view during a drag, or the axes would slide away under the mouse.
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

void CurveCanvas::setReach(double x)
{
    m_reach = x;
    fit();
}

void CurveCanvas::showAll()
{
    setReach(0);
}

const Curve &CurveCanvas::curve() const
{
    return curveIn(configOf(document()).forLevel(m_model.scope), m_model.key);
}

Box CurveCanvas::fittedExtent() const
{
    const Range &usual = xAxisOf(m_model.key, curve()).range;
    double right = (m_reach > 0 ? m_reach : curve().points.back().x) * headroom;
    // A curve that continues past its last point gets a much wider view, to show where it goes.
    if (m_reach == 0 && curve().extends && right < usual.usualMax / 10)
        right *= 8;
    for (const std::vector<Vec> &alive : m_survival.latest)
        right = showsSurvival() && !alive.empty() ? std::max(right, alive.back().x * 1.03) : right;
    right = right >= 1 ? right : usual.usualMax;

    std::vector<double> heights{0, valueInPlay(0) * headroom, valueInPlay(right)};
    for (const CurvePoint &point : curve().points) {
        if (point.x <= right)
            heights.insert(heights.end(), {point.y * headroom, valueInPlay(point.x) * headroom});
    }
    // A project's own curve has no usual range of values, so only its points decide the scale.
    if (std::holds_alternative<CurveId>(m_model.key))
        heights.push_back(infoOf(m_model.key).y.range.usualMax / 1.5);
    const auto [bottom, top] = std::ranges::minmax(heights);
    return {{0, bottom}, {right, top - bottom < leastHeight ? 1 : top}};
}

Box CurveCanvas::plotArea() const
{
    const double line = fontMetrics().height();
    // Leave room for one more digit than the fitted view needs, because zooming can add one.
    const Box extent = fittedExtent();
    const auto digits =
        static_cast<qsizetype>(std::max(std::log10(std::max(extent.max.y, -10 * extent.min.y)) + 2, 5.0));
    return {{fontMetrics().horizontalAdvance(QString(digits, u'0')) + 10, line + 10},
            {width() - (showsSurvival() ? fontMetrics().horizontalAdvance("100 %") + 8 : 12),
             height() - (showsSurvival() ? 4 : 2) * line - 10}};
}

Viewport CurveCanvas::fittedViewport() const
{
    const Box area = plotArea();
    const Box extent = fittedExtent();
    const Vec scale = glm::max(area.size(), 1.0) / extent.size();
    return {scale * Vec(1, -1), {area.min.x, area.max.y + extent.min.y * scale.y}};
}

Vec CurveCanvas::zoomFactors(double factor, Qt::KeyboardModifiers modifiers) const
{
    return {factor, modifiers.testFlag(Qt::ShiftModifier) ? 1 : factor};
}

double CurveCanvas::valueInPlay(double x) const
{
    const LevelConfig &config = configOf(document()).forLevel(m_model.scope);
    return isScaledByDifficulty(m_model.key) ? config.difficulty(std::get<CurveId>(m_model.key), x)
                                             : curveValueAt(config, m_model.key, x);
}

void CurveCanvas::paintModel(QPainter &painter)
{
    paintAxes(painter);
    painter.setClipRect(toRect(plotArea().grown(1)));
    const LevelConfig &config = configOf(document()).forLevel(m_model.scope);
    if (isScaledByDifficulty(m_model.key) && config.number("game.difficulty") != 1) {
        painter.setPen(QPen(theme::faint, 1.2, Qt::DashLine));
        paintCurve(painter, [this](double x) { return valueInPlay(x); });
        painter.drawText(toRect(plotArea().grown(-4)), Qt::AlignRight | Qt::AlignBottom,
                         tr("dashed: at difficulty %1").arg(shownNumber(config.number("game.difficulty"))));
    }
    painter.setPen(QPen(theme::accent, 2));
    paintCurve(painter, [&](double x) { return curveValueAt(config, m_model.key, x); });
    painter.setClipping(false);
    if (showsSurvival())
        paintSurvival(painter);
    paintMarker(painter);
}

void CurveCanvas::paintAxes(QPainter &painter) const
{
    const CurveInfo &info = infoOf(m_model.key);
    const Viewport &viewport = tool().viewport;
    const Box area = plotArea();
    const Box visible = viewport.toModel(area).intersected({{0, std::min(info.y.range.min, 0.0)}, Vec(infinity)});
    const double line = fontMetrics().height();
    const Vec grid = tool().gridStep();
    paintGrid(painter, visible, grid);
    const double widest = fontMetrics().horizontalAdvance(shownNumber(std::round(visible.max.x))) + 16;
    const Vec step(labelStep(grid.x, widest / viewport.scale.x), labelStep(grid.y, 2 * line / -viewport.scale.y));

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
    painter.drawText(QRectF(area.min.x, area.max.y + line + 6, area.size().x, line), Qt::AlignHCenter,
                     titleOf(xAxisOf(m_model.key, curve())));
    painter.setPen(theme::faint);
    if (m_reach > 0 && curve().points.back().x > visible.max.x)
        painter.drawText(toRect(area.grown(-4)), Qt::AlignRight | Qt::AlignTop | Qt::TextWordWrap,
                         tr("Games end about here. Zoom to Fit shows the rest."));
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
    return followsTheGame(m_model.key) && !curve().followsTime &&
           !(m_survival.latest.front().empty() && m_survival.previous.front().empty());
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
        const QString name = labelOf(skillTable, skill);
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
    const double shown = m_model.key == CurveKey(CurveId::RockCount) ? std::floor(value + 1e-9) : roundTo(value, 0.01);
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
