#include "app/window/NoticeBar.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

NoticeBar::NoticeBar() : m_label(plainLabel(theme::warning))
{
    QToolButton *dismiss = labelledButton({}, tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    setLayout(row({m_label, dismiss}));
    layout()->setContentsMargins(8, 4, 8, 4);
    hide();
}

void NoticeBar::showNotice(const QString &text)
{
    m_label->setText(text);
    setAccessibleDescription(text);
    setVisible(!text.isEmpty());
}

} // namespace sw
