#pragma once

#include "engine/content/PropertyTable.h"

#include <array>
#include <optional>

namespace sw {

/// A bit for each `GameKey`.
using GameKeys = std::uint8_t;

constexpr GameKeys bitOf(GameKey key)
{
    return static_cast<GameKeys>(1U << static_cast<unsigned>(key));
}

/// Everything that a player, or a pilot, does in one tick.
struct Input {
    double turn = 0; ///< From -1, full left, to 1, full right.
    bool thrust = false;
    bool fire = false; ///< Fire was pressed since the last tick.
    bool holdFire = false; ///< Fire is down, which matters to auto-fire.
    bool hyperspace = false;
    bool special = false; ///< The special key was pressed since the last tick.
    bool holdSpecial = false;
    std::optional<Vec> facing; ///< A point of the field for a ship to face, in place of `turn`.

    // The two sticks, from -1 to 1 on each axis. With direct steering, a ship moves by `stick` and faces along `aim`.
    Vec stick{0, 0};
    Vec aim{0, 0};

    /// Where the mouse or the finger is on the field. Without a value, the pointer stays where it was.
    std::optional<Vec> pointer;
    /// The direction keys that are down. The stick presses them too, but cannot show two opposite ones at once.
    GameKeys directions = 0;

    bool operator==(const Input &) const = default;
};

/// One input for each player. A single `Input` converts to the first player's.
struct Inputs : std::array<Input, limits::players> {
    Inputs() = default;
    Inputs(const Input &first, const Input &second = {}) : array{first, second} {} // NOLINT(*-explicit-*)
};

} // namespace sw
