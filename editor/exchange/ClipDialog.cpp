#include "editor/exchange/ClipDialog.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/gif/Clip.h"

#include <QDoubleSpinBox>
#include <QPushButton>

namespace sw {

std::optional<TickRange> askForClip(QWidget *parent, TickRange whole, std::int64_t now)
{
    constexpr std::int64_t usualTicks = std::int64_t{5} * ticksPerSecond;
    const std::int64_t first = std::max(std::min(now, whole.second) - usualTicks, whole.first);
    TickRange clip(first, std::min(first + usualTicks, whole.second));

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export a Clip"));
    QLabel *note = plainLabel(theme::faint);
    note->setMinimumSize(dialog.fontMetrics().averageCharWidth() * 52, 2 * dialog.fontMetrics().height());
    QDialogButtonBox *buttons = dialogButtons(dialog, Text::tr("Export…"));
    const auto refresh = [&] {
        const double seconds = toSeconds(clip.second - clip.first);
        const bool fits = seconds > 0 && seconds <= mostClipSeconds;
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
        note->setText(fits
                          ? Text::tr("A looping GIF of %1 s, at true speed.").arg(QLocale().toString(seconds, 'f', 2))
                          : Text::tr("A clip must end after it starts, and may last up to %1 s.").arg(mostClipSeconds));
    };
    const auto fieldFor = [&](const QString &name, std::int64_t &tick) {
        auto *field = new QDoubleSpinBox;
        field->setAccessibleName(name);
        field->setRange(toSeconds(whole.first), toSeconds(whole.second));
        field->setValue(toSeconds(tick));
        QObject::connect(field, &QDoubleSpinBox::valueChanged, [&](double seconds) {
            tick = std::clamp<std::int64_t>(std::llround(seconds * ticksPerSecond), whole.first, whole.second);
            refresh();
        });
        return field;
    };
    QLayout *form =
        formOf({fieldFor(Text::tr("From second"), clip.first), fieldFor(Text::tr("To second"), clip.second)});
    dialog.setLayout(column({form, note, buttons}));
    refresh();
    return dialog.exec() == QDialog::Accepted ? std::optional(clip) : std::nullopt;
}

} // namespace sw
