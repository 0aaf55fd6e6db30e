// A shape as source code for another engine.
#pragma once

#include "engine/content/Shape.h"

#include <QString>

namespace sw {

enum class Dialect { JavaScript, Godot };

inline constexpr std::array dialectChoices{Choice{"javascript", Label::tr("JavaScript array")},
                                           Choice{"godot", Label::tr("Godot PackedVector2Array")}};
static_assert(follows<Dialect, dialectChoices>());

/// One path gives a list of points, and several a list of those. y grows downwards, as it does in both engines.
/// Comments say which paths are closed and solid, and how the shape was scaled and turned.
QString snippetOf(Shape shape, Dialect dialect, double scale, Nose nose);

} // namespace sw
