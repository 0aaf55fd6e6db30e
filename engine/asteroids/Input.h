#pragma once

#include "engine/math/Vec.h"

#include <optional>

namespace sw {

/// Everything that a player, or a pilot, does in one tick.
struct Input {
    double turn = 0; ///< From -1, full left, to 1, full right.
    bool thrust = false;
    bool fire = false; ///< Fire was pressed since the last tick.
    bool holdFire = false; ///< Fire is down, which matters to auto-fire.
    bool hyperspace = false;
    std::optional<Vec> aim; ///< A point of the field to face, in place of `turn`.

    bool operator==(const Input &) const = default;
};

} // namespace sw
