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

/// Points in rows and columns, as a spreadsheet or a web page gives them. None if the text is no such table.
std::optional<ListedPaths> readPointTable(const QString &text);

} // namespace sw
