#pragma once

#include "engine/formats/svg/SvgTree.h"

#include <optional>

namespace sw {

/// The work needed to draw an SVG file. A group, clip, mask or marker that is used ten times counts ten times, so a
/// small file can exceed a limit.
struct SvgLoad {
    double elements = 0;
    double characters = 0;
    double letters = 0;
    double depth = 0;
    double crossings = 0;
    double masks = 0;
    /// The problem at which counting stopped: a limit that is exceeded, or an element that uses itself.
    std::optional<Problem> excess;
};

/// The tree's styles must have been resolved.
SvgLoad loadOf(const SvgTree &tree);

} // namespace sw
