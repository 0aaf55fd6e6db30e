#pragma once

#include "engine/formats/svg/SvgTree.h"

namespace sw {

/// Cairo computes every dash of a line even when it only measures the line, and a short file can ask for billions. So
/// librsvg is given dashes that are this many times longer.
inline constexpr double dashStretch = 1e20;

/// Gives each element its `properties`, and rewrites all other styles into forms that librsvg 2.54 understands.
/// Filters, clips, masks and markers are removed from the styles, so that only those in `properties` count. Returns a
/// problem if the styles exceed a limit.
std::optional<Problem> resolveStyles(SvgTree &tree, Omissions &omissions);

} // namespace sw
