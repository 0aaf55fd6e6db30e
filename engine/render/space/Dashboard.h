#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/render/Page.h"

namespace sw {

/// What lies behind the dashboard and its texts.
inline constexpr Colour plate = 0xb0030610;

/// Tenths of a light year, in words.
std::string lightYears(int tenths);
/// What an event has to tell the player; empty for most.
std::string messageOf(const SpaceEvent &event, const Voyage &voyage);

/// Where the scanner, of radius 1, puts a contact at a place in the ship's axes.
struct Blip {
    static constexpr double range = 25'000; ///< Metres.

    explicit Blip(Vec3 seen);

    Vec foot;
    Vec head;
};

/// The crosshair, the scanner, the compass, the gauges and the captions.
void drawDashboard(Page &page, const Voyage &voyage, const Settings &settings);

} // namespace sw
