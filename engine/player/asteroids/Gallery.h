// The row of games across the top of the title screen, each with a picture.
#pragma once

#include "engine/player/Shell.h"
#include "engine/render/Page.h"

namespace sw {

inline constexpr double galleryBottom = -280; ///< In view units.

/// A project's picture is its shape named "cover", or else its ship among its rocks.
void drawGallery(Drawing &drawing, const Settings &settings, const Origin &origin);

/// The offer whose picture or name is at a point of the view, or null.
const Offer *offerAt(Vec point, const Settings &settings, const Origin &origin);

/// The offer before the open project if `step` is -1, or after it if `step` is 1. There must be at least one offer.
const Offer &neighbourOf(const Origin &origin, int step);

} // namespace sw
