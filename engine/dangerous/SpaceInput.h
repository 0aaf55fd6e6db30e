#pragma once

#include "engine/dangerous/Galaxy.h"

#include <optional>

namespace sw {

enum class ViewDirection { Front, Rear, Left, Right, Chase };
inline constexpr int viewDirectionCount = 5;

/// What a docked pilot asks of the station.
struct Order {
    enum class Type { Launch, Buy, Sell, Refuel, Repair, Upgrade, Accept, Abandon };
    static constexpr int allTonnes = 1'000'000;

    Type type = Type::Launch;
    int item = 0; ///< The place of a good, an upgrade or an offer in its list.
    int tonnes = allTonnes; ///< At most.

    bool operator==(const Order &) const = default;
};

/// Everything that the player does in one tick of Dangerous.
struct SpaceInput {
    // Each from -1 to 1.
    double roll = 0; ///< To the right.
    double climb = 0;
    double throttle = 0;

    bool fire = false;
    bool cruise = false;
    bool jump = false;
    bool nextDestination = false; ///< Of the systems in range.
    bool nextMark = false; ///< For the compass.
    bool dock = false; ///< Turns the docking computer on or off.

    /// A lesson: roll and pitch turn about the universe's axes, and not the ship's own.
    bool fixedAxes = false;

    std::optional<ViewDirection> view;
    std::optional<SystemId> destination; ///< Choosing the system that the ship is in clears the destination.
    std::optional<Order> order;

    bool operator==(const SpaceInput &) const = default;
};

} // namespace sw
