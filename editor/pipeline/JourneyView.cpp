#include "editor/pipeline/JourneyView.h"

#include "editor/widgets/Theme.h"

#include <QGlyphRun>
#include <QLocale>
#include <QPainter>
#include <QRawFont>

namespace sw {
namespace {

constexpr double gap = 11;
const QColor vertexColour{0xff, 0xd2, 0x4a}; ///< As the canvas rings it.

struct Stage {
    QString title;
    std::vector<Vec3> columns;
    std::optional<Vec3> vertex;
    bool marked = false;
};

/// Shaping a text takes twenty times as long as drawing it, and figures need no shaping.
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

QString JourneyView::figure(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double size = std::abs(number);
    return locale.toString(size < 0.005 ? 0 : number, 'f', size < 10 ? 2 : (size < 1000 ? 1 : 0));
}

void JourneyView::showSample(const PipelineSample &sample)
{
    m_sample = sample;
    update();
}

void JourneyView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    if (!m_sample)
        return;
    const VertexJourney &journey = m_sample->journey;
    const auto axesOf = [](const Matrix43 &matrix) { return std::vector(matrix.axes.begin(), matrix.axes.end()); };
    std::vector<Vec3> product = axesOf(journey.product);
    product.push_back(journey.product.translation);
    const std::optional<Vec> pixel = m_sample->pixel;
    const std::array<Stage, 7> stages{{
        {tr("Model"), {}, journey.stages[0]},
        {tr("Its rotation R, with its size"), axesOf(journey.objectRotation), journey.stages[1]},
        {tr("Place t"), {journey.objectTranslation}, journey.stages[2]},
        {tr("Eye −c"), {journey.cameraTranslation}, journey.stages[3]},
        {tr("Camera's rotation C"), axesOf(journey.cameraRotation), journey.stages[4]},
        {tr("All four in one 4×3 matrix"), product, journey.product(journey.stages[0]), true},
        {tr("Pixel"), {}, pixel ? std::optional(Vec3(*pixel, 0)) : std::nullopt},
    }};

    // It is laid out in cells of a fixed size, and scaled to the room that there is.
    QSizeF cell(fontMetrics().horizontalAdvance("-000.0") + 6, fontMetrics().height());
    if (m_titleWidths.empty()) {
        for (const Stage &stage : stages)
            m_titleWidths.push_back(fontMetrics().horizontalAdvance(stage.title));
    }
    const auto cellsOf = [&stages, this, least = cell.width()](const Stage &stage) {
        return std::max(
            {static_cast<double>(stage.columns.size()), 1.3, m_titleWidths[&stage - stages.data()] / least});
    };
    double total = gap;
    for (const Stage &stage : stages)
        total += cellsOf(stage) * cell.width() + gap;
    const double scale = std::min(width() / total, height() / (7 * cell.height() + 12));
    painter.scale(scale, scale);
    const double gaps = gap * (stages.size() + 1);
    cell.rwidth() *= std::min((width() / scale - gaps) / (total - gaps), 1.5);

    const QRawFont glyphs = QRawFont::fromFont(font());
    double left = gap;
    for (const Stage &stage : stages) {
        const double wide = cellsOf(stage) * cell.width();
        const auto write = [&](double x, double line, const QString &text) {
            drawFigure(painter, glyphs, {x + cell.width(), 2 + line * cell.height()}, text);
        };
        painter.fillRect(QRectF(left - 3, 0, wide + 6, height() / scale),
                         stage.marked ? theme::accent.darker(520) : theme::canvas.lighter(135));
        painter.setPen(theme::faint);
        painter.drawText(QRectF(left, 2, wide, cell.height()), Qt::AlignRight | Qt::TextDontClip, stage.title);
        const double last = left + wide - cell.width();
        for (int axis = 0; axis < 3; ++axis) {
            painter.setPen(theme::text);
            for (std::size_t i = 0; i < stage.columns.size(); ++i)
                write(last - static_cast<double>(stage.columns.size() - 1 - i) * cell.width(), 1 + axis,
                      figure(stage.columns[i][axis]));
            painter.setPen(vertexColour);
            if (stage.vertex && (axis < 2 || &stage != &stages.back()))
                write(last, 4.4 + axis, figure((*stage.vertex)[axis]));
        }
        if (!stage.vertex)
            painter.drawText(QRectF(left, 2 + 4.4 * cell.height(), wide, cell.height()),
                             Qt::AlignRight | Qt::TextDontClip, tr("behind"));
        if (&stage != &stages.front())
            write(left - cell.width() + 3, 5.4, stage.marked ? "=" : "→");
        left += wide + gap;
    }
}

} // namespace sw
