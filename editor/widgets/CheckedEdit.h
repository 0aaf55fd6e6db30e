#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace sw {

/// One undo step, unless the project would then hold more of something than a file may. In that case a tooltip on the
/// widget names the limit, and it returns false.
bool editWithinLimits(QWidget *widget, Document &document, const QString &text, const Place &place,
                      const Change &change);

} // namespace sw
