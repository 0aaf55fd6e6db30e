// Distinguishes the paper or sky behind a figure from a square body that fills its page.
#pragma once

#include "engine/formats/tracing/PaintedPath.h"

namespace sw {

/// How many of the first paths are a background.
std::size_t countBackgrounds(std::span<const PaintedPath> painted, const Box &page);

/// If the drawing has a background, turns the specks that touch nothing else into decoration.
void markStars(std::vector<Trace> &traces, const Box &page, Budget &budget);

} // namespace sw
