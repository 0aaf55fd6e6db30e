#include "editor/exchange/ClipDialog.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/gif/Clip.h"

#include <QFormLayout>
#include <QPushButton>

namespace sw {

ClipDialog::ClipDialog(QWidget *parent, std::int64_t begin, std::int64_t end, std::int64_t now)
    : QDialog(parent), m_begin(begin), m_end(end)
{
    constexpr std::int64_t usualTicks = std::int64_t{5} * ticksPerSecond;
    setWindowTitle(tr("Export a Clip"));
    QLabel *note = plainLabel(theme::faint);
    note->setMinimumSize(fontMetrics().averageCharWidth() * 52, 2 * fontMetrics().height());
    QDialogButtonBox *buttons = dialogButtons(*this, tr("Export…"));
    const auto refresh = [this, note, buttons] {
        const bool fits = to() > from() && to() - from() <= std::int64_t{mostClipSeconds} * ticksPerSecond;
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
        note->setText(
            fits ? tr("A looping GIF of %1 s, at true speed.").arg(QLocale().toString(toSeconds(to() - from()), 'f', 2))
                 : tr("A clip must end after it starts, and may last up to %1 s.").arg(mostClipSeconds));
    };

    auto *form = new QFormLayout(this);
    const std::int64_t first = std::max(std::min(now, end) - usualTicks, begin);
    for (const auto &[field, name, tick] :
         {std::tuple(m_from, tr("From second"), first), std::tuple(m_to, tr("To second"), first + usualTicks)}) {
        field->setAccessibleName(name);
        field->setRange(toSeconds(begin), toSeconds(end));
        field->setValue(toSeconds(tick));
        form->addRow(name, field);
        connect(field, &QDoubleSpinBox::valueChanged, this, refresh);
    }
    form->addRow(note);
    form->addRow(buttons);
    refresh();
}

std::int64_t ClipDialog::tickOf(const QDoubleSpinBox &field) const
{
    return std::clamp<std::int64_t>(std::llround(field.value() * ticksPerSecond), m_begin, m_end);
}

std::int64_t ClipDialog::from() const
{
    return tickOf(*m_from);
}

std::int64_t ClipDialog::to() const
{
    return tickOf(*m_to);
}

} // namespace sw
