#include "editor/widgets/Theme.h"

#include "editor/widgets/Style.h"
#include "editor/widgets/SvgIconEngine.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWidget>

namespace sw {
namespace theme {

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor grid(int strength)
{
    return withAlpha(faint, strength == 0 ? 20 : (strength == 1 ? 46 : 110));
}

void paintFocusFrame(QPainter &painter, const QWidget &widget)
{
    if (!widget.hasFocus())
        return;
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(widget.contentsRect()).adjusted(1, 1, -1, -1));
}

void apply()
{
    QApplication::setStyle(new Style);
    QPalette palette(QColor(0x2b, 0x31, 0x41), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint.darker(150));
    }
    palette.setColor(QPalette::Base, canvas);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, accent.darker(170));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace theme

QIcon icon(const QString &name)
{
    return QIcon(new SvgIconEngine(":/icons/" + name + ".svg"));
}

} // namespace sw
