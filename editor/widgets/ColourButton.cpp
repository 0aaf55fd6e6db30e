#include "editor/widgets/ColourButton.h"

#include "editor/widgets/Theme.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>

namespace sw {

ColourButton::ColourButton(Document &document, const QString &name, Target target)
    : m_document(document), m_target(std::move(target))
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({22, 14});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(this, &QToolButton::clicked, this, &ColourButton::choose);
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

void ColourButton::choose()
{
    QColorDialog dialog(this);
    dialog.setWindowTitle(accessibleName());
    dialog.setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
    dialog.setCurrentColor(m_colour ? QColor::fromRgba(*m_colour) : theme::accent);

    Gesture gesture(m_document, tr("Change Colour"), m_target.place());
    const auto tryOut = [&](std::optional<Colour> colour) {
        gesture.update([&](Project &project) { m_target.apply(project, colour); });
    };
    connect(&dialog, &QColorDialog::currentColorChanged, this, [&](const QColor &colour) { tryOut(colour.rgba()); });
    constexpr int noColourChosen = QDialog::Accepted + 1;
    if (!m_target.noColour.isEmpty()) {
        const QPushButton *none =
            dialog.findChild<QDialogButtonBox *>()->addButton(m_target.noColour, QDialogButtonBox::ResetRole);
        connect(none, &QPushButton::clicked, &dialog,
                [&dialog] { static_cast<QDialog &>(dialog).done(noColourChosen); });
    }
    if (const int result = dialog.exec(); result != QDialog::Rejected) {
        tryOut(result == noColourChosen ? std::nullopt : std::optional(dialog.currentColor().rgba()));
        gesture.commit();
    }
}

} // namespace sw
