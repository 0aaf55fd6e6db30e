#pragma once

#include "engine/content/Limits.h"
#include "engine/math/Vec.h"

#include <array>
#include <optional>

namespace sw {

/// Everything that a player, or a pilot, does in one tick.
struct Input {
    double turn = 0; ///< From -1, full left, to 1, full right.
    bool thrust = false;
    bool fire = false; ///< Fire was pressed since the last tick.
    bool holdFire = false; ///< Fire is down, which matters to auto-fire.
    bool hyperspace = false;
    bool special = false; ///< The special key was pressed since the last tick.
    bool holdSpecial = false;
    std::optional<Vec> aim; ///< A point of the field to face, in place of `turn`.

    // The two sticks of direct steering, from -1 to 1 on each axis.
    Vec move{0, 0};
    Vec face{0, 0};

    bool operator==(const Input &) const = default;
};

/// One for each player. A lone input is the first player's.
struct Inputs : std::array<Input, limits::players> {
    Inputs() = default;
    Inputs(const Input &first, const Input &second = {}) : array{first, second} {} // NOLINT(*-explicit-*)
};

} // namespace sw
