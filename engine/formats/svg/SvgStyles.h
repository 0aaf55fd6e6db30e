#pragma once

#include "engine/formats/svg/SvgTree.h"

namespace sw {

/// Cairo works out every dash of a line even when it only measures it, and a short file can ask for billions. So
/// librsvg is given dashes that are this many times longer.
inline constexpr double dashStretch = 1e20;

/// Gives each element its `properties`, and puts all other styles into words that librsvg 2.54 knows. Filters, clips,
/// masks and markers are taken out of the styles, so that only those in `properties` count. Returns the limit that the
/// styles are past, if any.
std::optional<Problem> resolveStyles(SvgTree &tree, Omissions &omissions);

} // namespace sw
