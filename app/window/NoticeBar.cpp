#include "app/window/NoticeBar.h"

namespace sw {

NoticeBar::NoticeBar()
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
