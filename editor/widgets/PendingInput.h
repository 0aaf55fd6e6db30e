// Pending input is a menu or a picker that is open, or text that is typed and not yet entered. It was made for the
// project as it was and for the thing that its panel showed, so it must end before either of those changes.
#pragma once

#include "editor/document/Document.h"

namespace sw {

bool hasPendingInput();

/// Enters the typed text, and closes the menus and pickers.
void finishPendingInput();

/// While this lives, pending input is finished before a shortcut runs, and typed text before a click elsewhere does
/// anything. If the document changes by any other way, pending input is dropped.
class PendingInputGuard : public QObject
{
public:
    explicit PendingInputGuard(const Document &document);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace sw
