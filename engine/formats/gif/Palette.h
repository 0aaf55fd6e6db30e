#pragma once

#include "engine/content/Shape.h"

#include <unordered_map>

namespace sw {

/// How many pixels have each colour.
using Histogram = std::unordered_map<Colour, std::uint32_t>;

struct Palette {
    std::vector<Colour> colours;
    std::unordered_map<Colour, std::uint8_t> indices; ///< For each colour of the histogram.
};

/// Up to `most` colours, and at most 256, by splitting the box of colours with the greatest variance each time. A
/// colour that has most of its box's pixels is kept exactly, so that a background does not change from frame to frame.
Palette paletteFor(const Histogram &histogram, std::size_t most);

} // namespace sw
