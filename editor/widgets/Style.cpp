#include "editor/widgets/Style.h"

#include "editor/widgets/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace sw {

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    return metric == PM_MenuPanelWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *data) const
{
    return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                : QProxyStyle::styleHint(hint, option, widget, data);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_PanelMenu || element == PE_FrameMenu) {
        painter->setPen(theme::faint.darker(180));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    }
    const bool on = option->state.testFlag(State_On);
    const bool round = element == PE_IndicatorRadioButton;
    if (!round && element != PE_IndicatorCheckBox && !(element == PE_PanelButtonTool && on))
        return;
    const QRectF frame = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = round ? frame.width() / 2 : 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        theme::withAlpha(on ? theme::accent : theme::faint, option->state.testFlag(State_Enabled) ? 255 : 90));
    painter->setBrush(on ? QBrush(theme::withAlpha(theme::accent, 40)) : QBrush());
    painter->drawRoundedRect(frame, radius, radius);
    painter->restore();
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    QProxyStyle::drawControl(element, option, painter, widget);
    if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
        element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator)
        painter->fillRect(QRect(option->rect.left(), option->rect.center().y(), option->rect.width(), 1),
                          theme::faint.darker(180));
    if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected))
        painter->fillRect(QRect(option->rect.topLeft() + QPoint(2, 0), QSize(option->rect.width() - 4, 2)),
                          theme::accent);
}

QPixmap Style::generatedIconPixmap(QIcon::Mode mode, const QPixmap &pixmap, const QStyleOption *) const
{
    QPixmap shown = pixmap;
    if (mode == QIcon::Disabled) {
        QPainter painter(&shown);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(shown.rect(), QColor(0, 0, 0, 70));
    }
    return shown;
}

} // namespace sw
