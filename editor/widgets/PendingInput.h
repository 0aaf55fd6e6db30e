// Pending input is an open menu or picker, or text that is typed but not yet entered. It applies to the present project
// and to whatever its panel shows, so it must end before either of those changes.
#pragma once

#include "editor/document/Document.h"

namespace sw {

bool hasPendingInput();

/// Enters the typed text, and closes the menus and pickers.
void finishPendingInput();

/// While this object exists, pending input is finished before a shortcut runs, and typed text is entered before a click
/// elsewhere takes effect. If the document changes in any other way, pending input is dropped.
class PendingInputGuard : public QObject
{
public:
    explicit PendingInputGuard(const Document &document);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_wasPressInAPopup = false;
};

} // namespace sw
