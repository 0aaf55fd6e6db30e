#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Shape.h"

#include <QString>

namespace sw {

/// The paths of a vertex list, in the list's own units, or else what is wrong with it.
struct ListedPaths {
    std::vector<Path> paths;
    std::optional<Problem> fault;
};

/// Reads points from rows and columns, as copied from a spreadsheet or a web page. Returns nothing if the text is not
/// such a table.
std::optional<ListedPaths> readPointTable(const QString &text);

} // namespace sw
