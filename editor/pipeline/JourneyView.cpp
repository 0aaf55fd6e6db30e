#include "editor/pipeline/JourneyView.h"

#include "editor/widgets/Theme.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>

namespace sw {
namespace {

constexpr double gap = 13;
const QColor vertexColour{0xff, 0xd2, 0x4a}; ///< The colour of the ring that marks the vertex on the canvas.

/// Draws a number as raw glyphs. Shaping a text takes twenty times as long as drawing it, and digits need no shaping.
void drawFigure(QPainter &painter, const QRawFont &font, QPointF topRight, const QString &figure)
{
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(font.glyphIndexesForString(figure));
    QList<QPointF> places = font.advancesForGlyphIndexes(run.glyphIndexes());
    QPointF next;
    for (QPointF &place : places)
        next += std::exchange(place, next);
    run.setPositions(places);
    painter.drawGlyphRun(topRight + QPointF(-next.x(), font.ascent()), run);
}

} // namespace

JourneyView::JourneyView()
{
    setAccessibleName(tr("Pipeline"));
    setStatusTip(tr(
        "Each step's matrix or vector, and below it the vertex after that step. The product does all four at once."));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void JourneyView::showSteps(std::vector<WorkedStep> steps)
{
    m_steps = std::move(steps);
    m_widths.resize(m_steps.size());
    const double digit = fontMetrics().horizontalAdvance(u'0');
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        const WorkedStep &step = m_steps[i];
        if (m_widths[i].title == 0)
            m_widths[i].title = fontMetrics().horizontalAdvance(step.title);
        // The decimal mark is narrower than a digit, which adds to the room between two columns.
        const auto fit = [&](const QStringList &column) {
            for (const QString &figure : column)
                m_widths[i].column = std::max(m_widths[i].column, digit * (static_cast<double>(figure.size()) + 0.2));
        };
        std::ranges::for_each(step.operands, fit);
        fit(step.result);
    }
    update();
}

double JourneyView::widthOf(std::size_t step) const
{
    const auto columns = static_cast<double>(std::max<std::size_t>(m_steps[step].operands.size(), 1));
    return std::max(columns * m_widths[step].column, m_widths[step].title);
}

void JourneyView::enlarge(std::optional<std::size_t> step)
{
    m_enlarged = step;
    update();
}

/// The earlier step whose result is the input of `step`.
std::size_t JourneyView::sourceOf(std::size_t step) const
{
    return step == 0 || m_steps[step].isProduct ? 0 : step - 1;
}

double JourneyView::totalWidth() const
{
    if (m_enlarged && *m_enlarged < m_steps.size()) {
        const std::size_t step = *m_enlarged;
        const auto columns = static_cast<double>(m_steps[step].operands.size() + 1);
        return m_widths[sourceOf(step)].column + columns * m_widths[step].column + 4 * gap;
    }
    double total = gap;
    for (std::size_t i = 0; i < m_steps.size(); ++i)
        total += widthOf(i) + gap;
    return total;
}

/// The factor that fits the view's contents, which are laid out at the font's own size, into the widget.
double JourneyView::scale() const
{
    const double line = fontMetrics().height();
    return std::min(width() / totalWidth(), height() / (m_enlarged ? 3 * line + 4 : 7 * line + 12));
}

void JourneyView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    painter.scale(scale(), scale());
    if (m_enlarged && *m_enlarged < m_steps.size())
        paintEnlarged(painter);
    else
        paintAll(painter);
}

void JourneyView::paintEnlarged(QPainter &painter) const
{
    const std::size_t index = *m_enlarged;
    const WorkedStep &step = m_steps[index];
    const double line = fontMetrics().height();
    const double top = (height() / scale() - 3 * line) / 2;
    const double column = m_widths[index].column;
    const QRawFont glyphs = QRawFont::fromFont(font());
    const auto operands = static_cast<double>(step.operands.size());
    double right = (width() / scale() - (index == 0 ? column : totalWidth() - gap / 2)) / 2;
    const auto write = [&](const QStringList &figures, double wide, const QColor &colour) {
        right += wide;
        painter.setPen(colour);
        const double first = top + static_cast<double>(3 - figures.size()) * line / 2;
        for (int row = 0; row < figures.size(); ++row)
            drawFigure(painter, glyphs, {right, first + row * line}, figures[row]);
    };
    const auto writeVertex = [&](std::size_t after) {
        const QStringList &figures = m_steps[after].result;
        write(figures.isEmpty() ? QStringList{tr("behind")} : figures, m_widths[after].column, vertexColour);
    };
    if (index > 0) {
        writeVertex(sourceOf(index));
        write({"→"}, 1.5 * gap, theme::faint);
        right += gap / 4;
        painter.fillRect(QRectF(right, top, operands * column + gap / 2, 3 * line), theme::canvas.lighter(170));
        for (const QStringList &operand : step.operands)
            write(operand, column, theme::text);
        write({"→"}, 1.75 * gap, theme::faint);
    }
    writeVertex(index);
}

void JourneyView::paintAll(QPainter &painter) const
{
    const double line = fontMetrics().height();
    const double stretch = std::min(width() / scale() / totalWidth(), 1.5);

    const QRawFont glyphs = QRawFont::fromFont(font());
    double left = gap;
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        const WorkedStep &step = m_steps[i];
        const double wide = widthOf(i) * stretch;
        const auto write = [&](double right, double top, const QStringList &column) {
            for (int row = 0; row < column.size(); ++row)
                drawFigure(painter, glyphs, {right, 2 + (top + row) * line}, column[row]);
        };
        painter.fillRect(QRectF(left - 3, 0, wide + 6, height() / scale()),
                         step.isProduct ? theme::accent.darker(520) : theme::canvas.lighter(135));
        painter.setPen(theme::faint);
        painter.drawText(QRectF(left, 2, wide, line), Qt::AlignRight | Qt::TextDontClip, step.title);
        painter.setPen(theme::text);
        for (std::size_t column = 0; column < step.operands.size(); ++column)
            write(left + wide - static_cast<double>(step.operands.size() - 1 - column) * m_widths[i].column * stretch,
                  1, step.operands[column]);
        painter.setPen(vertexColour);
        write(left + wide, 4.4, step.result);
        if (step.result.isEmpty())
            painter.drawText(QRectF(left, 2 + 4.4 * line, wide, line), Qt::AlignRight | Qt::TextDontClip, tr("behind"));
        if (i > 0)
            write(left + 2, 5.4, {step.isProduct ? "≈" : "→"});
        left += wide + gap;
    }
}

} // namespace sw
