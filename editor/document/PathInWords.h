#pragma once

#include "engine/content/Project.h"

#include <QString>

namespace sw {

/// Names what a problem's path leads to, as the studio does: `levels[0].bodies[3]` becomes "coin at (40, -80)". A path
/// that has no such name is returned as it is.
QString pathInWords(const std::string &path, const Project &project);

} // namespace sw
