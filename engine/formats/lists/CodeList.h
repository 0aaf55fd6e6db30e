#pragma once

#include "engine/formats/lists/PointTable.h"

namespace sw {

struct CodeList : ListedPaths {
    bool hasNotes = false; ///< The comments that `snippetOf` writes, which make its paths those of one shape.
};

/// A vertex list from the source code of any language. The rule: numbers pair up into points, a bracket that holds
/// several points is a path, and words and whatever stands before `=` are passed over.
CodeList readCodeList(const QString &text);

} // namespace sw
