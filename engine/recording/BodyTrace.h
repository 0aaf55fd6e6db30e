// Finds out what rules have done to one body, by replaying the game's history. The live game records none of this, so
// tracing does not slow it down. The work is done a little at a time, outwards from the tick that is being looked at.
#pragma once

#include "engine/arcade/rules/Tracer.h"
#include "engine/recording/History.h"

namespace sw {

/// Each change is dated with the tick of the first world that shows it, so a seek to that tick shows the change.
class BodyTrace
{
public:
    template <class What>
    struct Dated {
        std::int64_t tick = 0;
        What what;
    };

    /// The body must exist in the world at tick `from`.
    BodyTrace(BodyId body, std::int64_t from) : m_body(body), m_begin(from), m_end(from) {}

    BodyId body() const { return m_body; }

    /// Replays ticks until the budget is spent: first up to `now`, then back to the body's first tick, and then on to
    /// the history's end. The history may have grown since the last call, but must not have been cut.
    void extend(const History &history, std::int64_t now, Budget budget);
    /// Whether the body's whole history up to `now` has been traced.
    bool isComplete(const History &history, std::int64_t now) const;

    // Each returns the latest entry at or before `now`.
    std::optional<Dated<RuleKey>> lastWrite(Quantity quantity, std::size_t index, std::int64_t now) const;
    std::optional<Dated<RuleReport>> lastReport(const RuleKey &rule, std::int64_t now) const;
    std::optional<Dated<RuleReport>> lastFiring(const RuleKey &rule, std::int64_t now) const;

    /// The body's new state, for each tick in which its state changed.
    const std::map<std::int64_t, NameCode> &stateChanges() const { return m_states; }

private:
    template <class Key, class What>
    using Log = std::map<Key, std::map<std::int64_t, What>>;

    void play(World &world, const History &history, Budget &budget);
    void playOn(const History &history, std::int64_t until, Budget &budget);
    void playEarlier(const History &history, Budget &budget);
    void forgetBefore(std::int64_t tick);

    BodyId m_body;
    std::int64_t m_begin; ///< The ticks after this one are known, up to and including `m_end`.
    std::int64_t m_end;
    bool m_hasReachedItsStart = false;
    std::optional<World> m_ahead; ///< The world at `m_end`.
    std::optional<World> m_behind; ///< The world that is being replayed from `m_nextBegin` up to `m_begin`.
    std::int64_t m_nextBegin = 0;
    ConfigCache m_configs;
    Workspace m_workspace;

    Log<VariableKey, RuleKey> m_writes;
    Log<RuleKey, RuleReport> m_reports;
    Log<RuleKey, RuleReport> m_firings;
    std::map<std::int64_t, NameCode> m_states;
};

} // namespace sw
