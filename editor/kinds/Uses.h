#pragma once

#include "editor/document/Document.h"

#include <QStringList>

namespace sw {

/// What deleting a kind, a counter or a sound would change besides, a line for each rule, seek and level.
QStringList usesOf(const ProjectPointer &project, const Topic &topic);

} // namespace sw
