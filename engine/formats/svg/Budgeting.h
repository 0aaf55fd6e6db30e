#pragma once

#include "engine/formats/svg/Tracing.h"

namespace sw {

inline constexpr int leastBudget = 3;
inline constexpr int usualBudget = 200;
inline constexpr int mostBudget = 10'000;

enum class Colouring { OfTheRole, OfTheDrawing };

/// The traces as a shape of at most `budget` vertices, fitted to [-1..1]. The vertices go where they matter most:
/// corners before curves, and large paths before small ones. What lies inside an outline becomes decoration.
/// With the drawing's colours, the paths are in the order in which it paints them.
Shape shapeWithin(const std::vector<const Trace *> &traces, int budget, Colouring colouring = Colouring::OfTheRole);

} // namespace sw
