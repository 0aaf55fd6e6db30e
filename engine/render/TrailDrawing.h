#pragma once

#include "engine/recording/Trail.h"
#include "engine/render/Drawing.h"
#include "engine/render/Viewpoint.h"

namespace sw {

/// The unbroken pieces of a trail from one of its ticks on. It breaks where the body wraps or is away.
std::vector<std::vector<Vec>> piecesOf(const Trail &trail, const Field &field, std::size_t from = 0);

/// With a cross where the ship dies. A dashed trail is the one to compare with.
void drawTrail(Drawing &drawing, const Trail &trail, const Settings &settings, const Viewpoint &viewpoint,
               std::size_t from, const Ink &ink, bool dashed);

} // namespace sw
