#pragma once

#include "engine/content/Field.h"

#include <vector>

namespace sw {

/// Where texts can go, and how large they must be. Everything is in view units from the centre of the game's picture.
/// The picture is at least 1024 by 768 view units.
struct Room {
    static constexpr double smallText = 13;

    /// A room that holds only the picture, with text at its usual size.
    static Room of(const Field &view);

    double unit = 1; ///< The field units in a view unit.
    Box picture;
    Box canvas; ///< All that is painted. It is larger than the picture only in a room that is cramped.
    Box safe; ///< The part of the canvas that no notch or rounded corner cuts into.
    double finger = 0; ///< The smallest side that a touch target may have. It is 0 for a mouse.
    double letter = 0; ///< The smallest height at which a capital letter is readable.
    std::vector<Box> covered; ///< The areas that the shell's own buttons cover.

    /// Whether the screen is so small that all text is enlarged, as on a phone.
    bool isCramped() const { return letter > smallText; }
    /// The height at which to draw a text. Small text grows until it is readable. Larger text grows by a smaller
    /// factor, but stays larger than small text.
    double heightOf(double usualHeight) const;
    /// How many times larger small text is than usual.
    double zoom() const { return heightOf(smallText) / smallText; }
    /// The distance from one line of a text to the next.
    double pitchOf(double usualHeight) const;
    /// The gap between the edge of the safe area and any text.
    double margin() const { return isCramped() ? letter / 2 : 24; }

    /// The strip between `top` and `bottom`, narrowed to clear the shell's buttons and the margins.
    Box spanBetween(double top, double bottom) const;
    /// A large box that nothing covers, within the margins.
    Box clearArea() const;
};

} // namespace sw
