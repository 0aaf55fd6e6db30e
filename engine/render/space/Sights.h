// What the dashboard draws over the view itself, to aim and to dock by.
#pragma once

#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/Voyage.h"
#include "engine/render/Page.h"

namespace sw {

inline constexpr Colour goodColour = 0xff58f0b0;
inline constexpr Colour badColour = 0xffff7a55;

/// The crosshair, the marks on pirates, and the docking aid. `time` is within the last tick, from 0 to 1.
void drawSights(Page &page, const Voyage &voyage, const Settings &settings, double time);

/// An arc round the crosshair, on the side that a shot came from.
void drawHitMark(Page &page, const Voyage &voyage, Vec3 source, double opacity);

} // namespace sw
