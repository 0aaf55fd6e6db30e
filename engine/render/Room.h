#pragma once

#include "engine/content/Field.h"

#include <vector>

namespace sw {

/// Where words can go, and how large they must be. All is in view units from the centre of the game's picture, which
/// shows at least 1024 by 768 of those.
struct Room {
    static constexpr double smallText = 13;

    /// The picture alone, with text at its usual size.
    static Room of(const Field &view);

    double unit = 1; ///< The field units in a view unit.
    Box picture;
    Box canvas; ///< All that is painted. It is larger than the picture only in a room that is cramped.
    Box safe; ///< The part of the canvas that no notch or rounded corner cuts into.
    double finger = 0; ///< The least side of anything that is pressed. It is 0 for a mouse.
    double letter = 0; ///< The least height of a capital that can be read.
    std::vector<Box> covered; ///< By the shell's own buttons.

    /// Whether the screen is so small that all text is enlarged, as on a phone.
    bool isCramped() const { return letter > smallText; }
    /// Small text grows until it can be read. Larger text grows less, and stays the larger.
    double heightOf(double usualHeight) const;
    /// How many times larger small text is than usual.
    double zoom() const { return heightOf(smallText) / smallText; }
    /// From one line of a text to the next.
    double pitchOf(double usualHeight) const;
    /// Between the edge of the safe part and any text.
    double margin() const { return isCramped() ? letter / 2 : 24; }

    /// What is not covered between two heights, within the margins.
    Box spanBetween(double top, double bottom) const;
    /// A large box that nothing covers, within the margins.
    Box clearArea() const;
};

} // namespace sw
