// What a project's rules remember from one tick to the next. It is all part of the World.
#pragma once

#include "engine/arcade/Body.h"

namespace sw {

/// A bit for each player. A body's rule is tried only once, and uses only the first bit.
using Players = std::uint8_t;

/// A rule that has come to a `wait`.
struct Wait {
    std::size_t number = 0; ///< The index among the rule's waits. Editing the rule's other effects does not change it.
    std::int64_t from = 0; ///< The tick in which the wait began.
    int ticks = 0;
    /// The code of the formula that gave `ticks`. When the formula is edited, `ticks` is evaluated again.
    NameCode source = noName;
    // The rule's context when the wait began.
    BodyId other = BodyId::None;
    Players players = 0;
    std::size_t player = 0;
    std::optional<double> impact;
};

/// The wait of a `destroyed` rule, which outlives its body.
struct LastWait {
    RuleKey rule;
    Body body; ///< The body as it was when it was destroyed.
    Wait wait;
    bool isCosmetic = false; ///< The rule is cosmetic, so this wait stays out of the state hash.
};

/// The state of one rule in one body or level.
struct RuleState {
    static constexpr std::int64_t never = -1;

    RuleId id = RuleId::None;
    int elapsed = 0; ///< Ticks since `every` was last triggered.
    double share = 0; ///< Where the present period is in the range of a random one, from 0 to 1.
    std::int64_t lastRun = never; ///< The tick in which `do` last ran.
    /// For `when`, the players for whom the conditions held. For `start`, non-zero once it has been triggered.
    Players heldFor = 0;
    bool isCosmetic = false; ///< The rule is cosmetic, so this state stays out of the state hash.
    int startedAt = 0; ///< The value of `Tick::levelTicks` when `start` was last triggered.
    CopyOnWrite<Wait> wait;
};

struct CounterValue {
    CounterId id = CounterId::None;
    std::array<double, limits::players> values{}; ///< A counter of the whole game uses only the first value.
};

/// Identifies a variable that `add` or `set` changes. It stays valid from one tick to the next, and through edits.
struct VariableKey {
    Quantity quantity = Quantity::Score;
    std::size_t index = 0; ///< A counter's id, or the place of a property or a setting in its table.
    std::uint32_t holder = 0; ///< A player's index, or a body's id.

    bool isCosmetic() const { return QuantityRef{quantity, index}.isCosmetic(); }

    auto operator<=>(const VariableKey &) const = default;
};

/// A `set` or an `add` that is under way `over` some time.
struct Transition {
    double from = 0;
    double to = 0;
    double reached = 0; ///< The value after the steps so far.
    int steps = 0; ///< How many steps have been taken.
    int ticks = 1;

    // The rule and the context that started the transition, so that an edit of that rule reaches it.
    RuleKey rule;
    std::size_t number = 0; ///< The index among the rule's changes that have `over`.
    NameCode sourceOfTo = noName;
    NameCode sourceOfTicks = noName;
    BodyId body = BodyId::None;
    BodyId other = BodyId::None;
    std::size_t player = 0;
};

/// The label that the screen shows for a timed `set`, and the player under whose score it appears.
struct TimerLabel {
    RuleText text;
    std::size_t player = 0;
};

/// The timer of a `set` that lasts for a limited time.
struct Timer {
    std::int64_t from = 0; ///< The tick in which the timer started.
    std::int64_t until = 0;
    std::optional<double> before; ///< The value to restore. Empty for a property or a setting that no rule had set.
    CopyOnWrite<TimerLabel> label;

    /// An older timed `set` of the same variable that lasts longer.
    struct Covered {
        std::int64_t from = 0;
        std::int64_t until = 0;
        std::optional<double> value;
        CopyOnWrite<TimerLabel> label;
    };
    std::vector<Covered> covered; ///< The last entry takes effect again first.
};

/// Where an attached body is, in the frame of the one that spawned it.
struct Attachment {
    Vec offset{0, 0};
    double angle = 0;
    double turn = 0; ///< How much of `angle` it gained in the last tick.
};

using BodyPair = std::pair<BodyId, BodyId>;

} // namespace sw
