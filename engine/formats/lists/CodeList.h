#pragma once

#include "engine/formats/lists/PointTable.h"

namespace sw {

struct CodeList : ListedPaths {
    /// Whether the text has the comments that `snippetOf` writes. If so, all its paths belong to one shape.
    bool hasNotes = false;
};

/// Reads a vertex list from source code in any language. Numbers pair up into points, and a pair of brackets that holds
/// several points is a path. Words are ignored, as is whatever stands before `=`.
CodeList readCodeList(const QString &text);

} // namespace sw
