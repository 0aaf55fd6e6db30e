#pragma once

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// A warning above the game that stays until it is dismissed, and blocks nothing.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    NoticeBar();

    /// An empty text hides it.
    void showNotice(const QString &text);

private:
    QLabel *m_label = plainLabel(theme::warning);
};

} // namespace sw
