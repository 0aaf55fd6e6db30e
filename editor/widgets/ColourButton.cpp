#include "editor/widgets/ColourButton.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace sw {

ColourButton::ColourButton(Document &document, const QString &name, const ColourTarget &target)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({22, 14});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(this, &QToolButton::clicked, this,
            [this, &document, target] { new ColourPicker(this, rect(), document, target, m_colour); });
}

void ColourButton::showColour(std::optional<Colour> colour)
{
    m_colour = colour;
    QPixmap swatch(iconSize() * 2);
    swatch.fill(theme::canvas);
    QPainter painter(&swatch);
    painter.fillRect(swatch.rect(), QColor::fromRgba(colour.value_or(0)));
    painter.setPen(QPen(theme::faint, 2));
    painter.drawRect(swatch.rect().adjusted(1, 1, -1, -1));
    if (!colour)
        painter.drawLine(swatch.rect().bottomLeft(), swatch.rect().topRight());
    painter.end();
    setIcon(swatch);
}

} // namespace sw
