#include "editor/widgets/Swatches.h"

#include "editor/widgets/Theme.h"
#include "engine/content/ValueText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace sw {
namespace {

// In logical pixels.
constexpr double narrowestSwatch = 12;
constexpr double widestSwatch = 26;

} // namespace

Swatches::Swatches()
{
    setAccessibleName(tr("The project's colours"));
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Swatches::setColours(std::vector<Colour> colours)
{
    m_colours = std::move(colours);
    m_current = m_current < m_colours.size() ? m_current : 0;
    update();
}

QRectF Swatches::cellOf(std::size_t index) const
{
    const std::size_t rows = static_cast<double>(m_colours.size()) * narrowestSwatch > width() ? 2 : 1;
    const std::size_t columns = (m_colours.size() + rows - 1) / rows;
    const QSizeF cell(std::min(width() / static_cast<double>(columns), widestSwatch),
                      height() / static_cast<double>(rows));
    const std::size_t line = index / columns;
    return {{cell.width() * static_cast<double>(index % columns), cell.height() * static_cast<double>(line)}, cell};
}

QRectF Swatches::placeOf(Colour colour) const
{
    const auto found = std::ranges::find(m_colours, colour);
    return found == m_colours.end() ? QRectF() : cellOf(static_cast<std::size_t>(found - m_colours.begin()));
}

std::optional<Colour> Swatches::colourAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_colours, [&](Colour colour) { return placeOf(colour).contains(point); });
    return found == m_colours.end() ? std::nullopt : std::optional(*found);
}

bool Swatches::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Colour> colour = colourAt(help->pos());
    QToolTip::showText(help->globalPos(), colour ? QString::fromStdString(colourText(*colour)) : QString(), this);
    return true;
}

void Swatches::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    for (std::size_t i = 0; i < m_colours.size(); ++i) {
        const QRect cell = cellOf(i).toRect().adjusted(0, 1, -2, -2);
        painter.fillRect(cell, theme::canvas);
        painter.fillRect(cell, QColor::fromRgba(m_colours[i]));
        const bool isCurrent = hasFocus() && i == m_current;
        painter.setPen(isCurrent ? QPen(theme::accent, 3) : QPen(theme::withAlpha(theme::faint, 90)));
        painter.drawRect(cell);
    }
}

void Swatches::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<Colour> colour = colourAt(event->position()))
        Q_EMIT chosen(*colour, event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier));
}

void Swatches::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_colours.empty())
        event->ignore();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_current = (m_current + (key == Qt::Key_Right ? 1 : m_colours.size() - 1)) % m_colours.size();
    else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT chosen(m_colours[m_current], event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace sw
