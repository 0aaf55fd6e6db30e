#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

namespace sw {
namespace {

/// Fusion, mended for a dark palette, on which it hides what is checked, selected or disabled. A click on a slider's
/// groove takes the knob there.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        return metric == PM_MenuPanelWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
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

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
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

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap &pixmap, const QStyleOption *) const override
    {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), QColor(0, 0, 0, 70));
        }
        return shown;
    }
};

/// Draws an SVG file as an icon of any size. Qt's own engine for that is a plugin, which a system may lack.
class SvgIconEngine : public QIconEngine
{
public:
    explicit SvgIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine *clone() const override { return new SvgIconEngine(m_path); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const int side = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3").arg(m_path).arg(side).arg(mode);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(m_path).render(&painter);
        painter.end();
        const QStyleOption option;
        picture = QApplication::style()->generatedIconPixmap(mode, picture, &option);
        QPixmapCache::insert(key, picture);
        return picture;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
};

} // namespace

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
