// What a project's rules remember from one tick to the next. It is all part of the World.
#pragma once

#include "engine/arcade/Body.h"

namespace sw {

/// A bit for each player. A rule of a body is tried once, and uses only the first.
using Players = std::uint8_t;

/// A rule that has come to a `wait`.
struct Wait {
    std::size_t number = 0; ///< Among the rule's waits. An edit of its other effects leaves that as it is.
    std::int64_t from = 0; ///< The tick.
    int ticks = 0;
    NameCode source = noName; ///< Of the formula that gave the ticks. When that is edited, it is worked out again.
    // What the rule ran for.
    BodyId other = BodyId::None;
    Players players = 0;
    std::size_t player = 0;
    std::optional<double> impact;
};

/// The wait of a `destroyed` rule, which outlives its body.
struct LastWait {
    RuleKey rule;
    Body body; ///< As it was destroyed.
    Wait wait;
    bool isCosmetic = false; ///< Its rule is, so it stays out of the hash.
};

/// Of one rule, in one body or level.
struct RuleState {
    static constexpr std::int64_t never = -1;

    RuleId id = RuleId::None;
    int elapsed = 0; ///< Ticks since `every` was last triggered.
    double share = 0; ///< Where the present period is in the range of a random one, from 0 to 1.
    std::int64_t lastRun = never; ///< The tick in which `do` last ran.
    Players heldFor = 0; ///< For whom the conditions of `when` held. For `start`, it is not 0 once that was triggered.
    bool isCosmetic = false; ///< Its rule is, so it stays out of the hash.
    int startedAt = 0; ///< The value of `Tick::levelTicks` when `start` was last triggered.
    CopyOnWrite<Wait> wait;
};

struct CounterValue {
    CounterId id = CounterId::None;
    std::array<double, limits::players> values{}; ///< A counter of the game has only the first.
};

/// Names something that `add` or `set` changes, from one tick to the next and through edits.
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
    double reached = 0; ///< After the steps so far.
    int steps = 0; ///< That have been taken.
    int ticks = 1;

    // Where it came from, so that an edit of that rule reaches it.
    RuleKey rule;
    std::size_t number = 0; ///< Among the rule's changes over time.
    NameCode sourceOfTo = noName;
    NameCode sourceOfTicks = noName;
    BodyId body = BodyId::None;
    BodyId other = BodyId::None;
    std::size_t player = 0;
};

/// What the screen calls a timed `set`, and under whose score.
struct TimerLabel {
    RuleText text;
    std::size_t player = 0;
};

/// Of a `set` that lasts for a time.
struct Timer {
    std::int64_t from = 0; ///< Ticks.
    std::int64_t until = 0;
    std::optional<double> before; ///< None for a property or a setting that no rule had set.
    CopyOnWrite<TimerLabel> label;

    /// An older timed `set` of the same variable that lasts longer.
    struct Covered {
        std::int64_t from = 0;
        std::int64_t until = 0;
        std::optional<double> value;
        CopyOnWrite<TimerLabel> label;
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
