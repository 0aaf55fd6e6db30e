#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/render/Page.h"

namespace sw {

/// The background colour of the dashboard and its texts.
inline constexpr Colour plate = 0xb0030610;

// The heights that the dashboard takes at the top and at the bottom of a room that is not cramped, in view units.
inline constexpr double captionsHeight = 100;
inline constexpr double dashboardHeight = 146;

inline constexpr std::array<Vec, 4> unitSquare{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

/// A line with no glow.
Ink thinInk(Colour colour, double opacity = 1);
std::vector<Vec> ellipse(Vec radii);

/// Formats a distance that is given in tenths of a light year.
std::string lightYears(int tenths);
std::string creditsText(int credits);
/// Describes a contract's task, without its reward.
std::string contractText(const Contract &contract);

/// Where a contact appears on a scanner of radius 1, given the contact's position in the ship's axes.
struct Blip {
    static constexpr double range = 25'000; ///< Metres.

    explicit Blip(Vec3 seen);

    Vec foot;
    Vec head;
};

/// The sights, the scanner, the compass, the gauges and the captions. `time` is within the last tick, from 0 to 1.
void drawDashboard(Page &page, const Voyage &voyage, const Settings &settings, double time);

} // namespace sw
