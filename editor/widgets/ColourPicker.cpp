#include "editor/widgets/ColourPicker.h"

#include "editor/document/ProjectColours.h"
#include "editor/widgets/Swatches.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/ValueText.h"
#include "engine/qt/QtGeometry.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace sw {

/// Hues from left to right. Each goes from white at the top, through its pure colour, to black.
class ColourPicker::Shades : public QWidget
{
public:
    explicit Shades(ColourPicker *picker) : m_picker(*picker)
    {
        setAccessibleName(ColourPicker::tr("Shades"));
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(240, 130);
    }

private:
    QPointF marker() const
    {
        const QColor &colour = m_picker.m_colour;
        return {std::max(colour.hslHueF(), 0.0F) * static_cast<double>(width()),
                (1 - colour.lightnessF()) * static_cast<double>(height())};
    }

    QColor shadeAt(QPointF point, float saturation) const
    {
        const auto share = [](double at, int whole) { return static_cast<float>(std::clamp(at / whole, 0.0, 0.999)); };
        return QColor::fromHslF(share(point.x(), width()), saturation, 1 - share(point.y(), height()));
    }

    void choose(QPointF point)
    {
        QColor shade = shadeAt(point, 1);
        shade.setAlpha(m_picker.m_colour.alpha());
        m_picker.tryOut(shade);
    }

    void paintEvent(QPaintEvent *) override
    {
        QImage image(size(), QImage::Format_RGB32);
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x)
                image.setPixel(x, y, shadeAt(QPointF(x, y), 1).rgb());
        }
        QPainter painter(this);
        painter.drawImage(0, 0, image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_picker.m_colour.lightnessF() > 0.4 ? Qt::black : Qt::white, 2));
        painter.drawEllipse(marker(), 5, 5);
        theme::paintFocusFrame(painter, *this);
    }

    void mousePressEvent(QMouseEvent *event) override { choose(event->position()); }
    void mouseMoveEvent(QMouseEvent *event) override { choose(event->position()); }

    void keyPressEvent(QKeyEvent *event) override
    {
        const std::optional<Vec> arrow = arrowOf(event->key());
        event->setAccepted(arrow.has_value());
        if (arrow)
            choose(marker() + toPoint(*arrow * 4.0));
    }

    ColourPicker &m_picker;
};

ColourPicker::ColourPicker(QWidget *parent, const QRect &spot, Document &document, ColourTarget target,
                           std::optional<Colour> colour)
    : QFrame(parent, Qt::Popup),
      m_document(document),
      m_target(std::move(target)),
      m_gesture(document, tr("Change Colour"), m_target.place()),
      m_colour(colour ? QColor::fromRgba(*colour) : theme::accent),
      m_shades(new Shades(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(StyledPanel);
    m_opacity->setAccessibleName(tr("Opacity"));
    m_opacity->setRange(1, 255);
    m_code->setFixedWidth(fontMetrics().horizontalAdvance("#00000000") + 14);
    const auto dropColour = [this] {
        m_gesture.update([this](Project &project) { m_target.apply(project, {}); });
        close();
    };
    QToolButton *none = m_target.noColour.isEmpty() ? nullptr : labelledButton({}, m_target.noColour, dropColour);
    QToolButton *done = labelledButton({}, tr("Done"), [this] { close(); });
    auto *own = new Swatches;
    own->setColours(coloursOf(document.project()));
    connect(own, &Swatches::chosen, this, [this](Colour chosen) { tryOut(QColor::fromRgba(chosen)); });
    setLayout(column({m_shades, makeSwatches(), own, row({new QLabel(tr("Opacity")), m_opacity, m_code}),
                      row({none, nullptr, done})},
                     {.margins = {6, 6, 6, 6}}));
    layout()->setAlignment(m_shades, Qt::AlignHCenter);

    connect(m_opacity, &QSlider::valueChanged, this, [this](int alpha) { tryOut(theme::withAlpha(m_colour, alpha)); });
    connect(m_code, &TextField::typed, this, [this](const QString &text) {
        const std::optional<Colour> typed = parseColour((text.startsWith(u'#') ? text : u'#' + text).toStdString());
        m_isCodeRefused = !typed;
        if (typed)
            tryOut(QColor::fromRgba(*typed));
        else
            tell(m_code, tr("\"%1\" is not a colour such as #40c0ff.").arg(text));
    });
    showColour();
    moveBelow(spot);
    show();
    m_shades->setFocus();
}

/// These swatches offer greys and softer colours, which the field of vivid shades lacks.
QLayout *ColourPicker::makeSwatches()
{
    QHBoxLayout *layout = row({});
    layout->setSpacing(0);
    for (const QRgb rgb :
         {0xffffffU, 0xb4bccaU, 0x6b7487U, 0x05070dU, 0xd9777fU, 0xd9a866U, 0x86c98fU, 0x6fb1c9U, 0xa58fd6U}) {
        QToolButton *button = toolButton({}, QColor(rgb).name(),
                                         [this, rgb] { tryOut(theme::withAlpha(QColor(rgb), m_colour.alpha())); });
        QPixmap swatch(32, 32);
        swatch.fill(QColor(rgb));
        button->setIcon(swatch);
        button->setAutoRaise(true);
        layout->addWidget(button);
    }
    return layout;
}

void ColourPicker::tryOut(const QColor &colour)
{
    m_colour = colour;
    m_gesture.update([this](Project &project) { m_target.apply(project, m_colour.rgba()); });
    showColour();
}

void ColourPicker::showColour()
{
    const QSignalBlocker blocker(m_opacity);
    m_opacity->setValue(m_colour.alpha());
    m_code->showText(QString::fromStdString(colourText(m_colour.rgba())));
    m_shades->update();
}

void ColourPicker::moveBelow(const QRect &spot)
{
    adjustSize();
    const QWidget *panel = parentWidget();
    while (!panel->isWindow() && !qobject_cast<const QDockWidget *>(panel))
        panel = panel->parentWidget();
    const QRect room(panel->mapToGlobal(QPoint()), panel->size());
    const QRect anchor(parentWidget()->mapToGlobal(spot.topLeft()), spot.size());
    move(std::max(std::min(anchor.left(), room.right() - width()), room.left()),
         anchor.bottom() + height() < room.bottom() ? anchor.bottom() + 2 : std::max(anchor.top() - height(), 0));
}

void ColourPicker::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_document.cancelGesture();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isAccepted = m_shades->hasFocus() || (m_code->hasFocus() && !std::exchange(m_isCodeRefused, false));
    if (event->key() == Qt::Key_Escape || (isEnter && isAccepted)) {
        close();
    } else if (!m_code->hasFocus() && event->text().contains(QRegularExpression("^[#0-9a-fA-F]$"))) {
        m_code->startTyping();
        m_code->insert(event->text());
    }
}

void ColourPicker::hideEvent(QHideEvent *)
{
    m_code->clearFocus(); // Losing the focus enters a typed colour code.
    m_gesture.commit();
}

} // namespace sw
