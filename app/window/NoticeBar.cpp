#include "app/window/NoticeBar.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

NoticeBar::NoticeBar() : m_label(plainLabel(theme::warning))
{
    setLayout(row({m_label, labelledButton({}, tr("Dismiss"), [this] { hide(); })}, {8, 4, 8, 4}));
    hide();
}

void NoticeBar::showNotice(const QString &text)
{
    m_label->setText(text);
    setAccessibleDescription(text);
    setVisible(!text.isEmpty());
}

} // namespace sw
