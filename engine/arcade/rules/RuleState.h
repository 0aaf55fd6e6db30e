// What a project's rules remember from one tick to the next. It is all part of the World.
#pragma once

#include "engine/arcade/Body.h"

namespace sw {

/// A bit for each player. A rule of a body is tried once, and uses only the first.
using Players = std::uint8_t;

/// Of one rule, in one body or level.
struct RuleState {
    static constexpr std::int64_t never = -1;

    RuleId id = RuleId::None;
    int elapsed = 0; ///< Ticks since `every` was last triggered.
    double share = 0; ///< Where the present period is in the range of a random one, from 0 to 1.
    std::int64_t lastRun = never; ///< The tick in which `do` last ran.
    Players heldFor = 0; ///< For whom the conditions of `when` held. For `start`, it is not 0 once that was triggered.
};

struct CounterValue {
    CounterId id = CounterId::None;
    std::array<double, limits::players> values{}; ///< A counter of the game has only the first.
};

/// Something that `add` or `set` changes.
struct Variable {
    Quantity quantity = Quantity::Score;
    std::size_t index = 0; ///< A counter's id, or a setting's place in its table.
    std::uint32_t holder = 0; ///< A player's index or, for health, a body's id.

    auto operator<=>(const Variable &) const = default;
};

/// Of a `set` that lasts for a time.
struct Timer {
    std::int64_t from = 0; ///< Ticks.
    std::int64_t until = 0;
    std::optional<double> before; ///< None for a setting that had the project's value.

    /// An older timed `set` of the same variable that lasts longer.
    struct Covered {
        std::int64_t from = 0;
        std::int64_t until = 0;
        std::optional<double> value;
    };
    std::vector<Covered> covered; ///< The last comes back first.
};

/// Where an attached body is, in the frame of the one that spawned it.
struct Attachment {
    Vec offset{0, 0};
    double angle = 0;
    double turn = 0; ///< How much of `angle` it gained in the last tick.
};

using BodyPair = std::pair<BodyId, BodyId>;

} // namespace sw
