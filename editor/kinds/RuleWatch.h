#pragma once

#include "engine/recording/BodyTrace.h"
#include "engine/recording/Timeline.h"

#include <QObject>

#include <set>

namespace sw {

/// What the rules and counters of the running game have done, and which rules the designer is watching.
class RuleWatch : public QObject
{
    Q_OBJECT

public:
    struct Record {
        std::optional<std::int64_t> lastFiring; ///< The tick in which the rule last fired.
        std::optional<RuleReport> last; ///< From the latest tick in which the rule was triggered.
    };

    /// Call this after each tick. Returns a rule that has fired and should pause the game, if there is one. The watch
    /// keeps pointers to this world and to the timeline given to `restart`, so pass the game's own objects and not
    /// copies.
    std::optional<RuleKey> follow(const World &world, const Events &events);
    /// Call this when the game has begun again, or has jumped to another tick.
    void restart(const Timeline &timeline);
    /// Call this when the history has dropped the ticks after the present one.
    void followCut();
    /// Drops the record of a rule that has been changed or deleted.
    void forget(const RuleKey &rule);

    /// What the rule has done. If the rule belongs to the chosen body's kind, the record covers only that body.
    Record recordOf(const RuleKey &rule) const;
    /// How brightly a rule's card is lit: 1 in the tick of the last firing, and then fading to 0.
    double glowOf(const Record &record) const;
    /// The counter's value, or one value for each player. Empty if the game does not have the counter yet, or if each
    /// body has its own.
    std::vector<double> valuesOf(const Counter &counter) const;

    /// The chosen body if it is of this kind, and otherwise the oldest body of this kind. Null if there is none.
    const Body *followedBody(Kind kind) const;
    /// Chooses the body that the designer inspects. `BodyId::None` clears the choice.
    void chooseBody(BodyId body);
    BodyId chosenBody() const { return m_chosenBody; }
    /// Chooses the oldest body of a kind, or the one after the chosen body. Returns false if the kind has no bodies.
    bool chooseNextBody(Kind kind);
    /// Null before there is a game.
    const World *world() const { return m_world; }

    /// Call this once per frame, to extend the chosen body's trace a little. If no body is chosen, it traces the
    /// followed body of `openKind`, provided that this body has a state.
    void traceFurther(std::optional<Kind> openKind);
    void stopTracing();
    /// Null while nothing is traced.
    const BodyTrace *trace() const { return m_trace ? &*m_trace : nullptr; }
    /// Whether the trace has caught up with the history, as far as the present tick.
    bool isTraced() const;

    /// The value that a formula of this owner has now. There is none if no game is running, or if the formula reads a
    /// body that is not there.
    std::optional<double> valueNow(const Formula &formula, const RuleOwner &owner, const GameConfig &config) const;

    bool pauses(const RuleKey &rule) const { return m_pausing.contains(rule); }
    void setPauses(const RuleKey &rule, bool on);
    const std::optional<RuleKey> &selected() const { return m_selected; }
    void select(const std::optional<RuleKey> &rule);
    /// Whether the timeline marks the rule's firings.
    bool marks(const RuleKey &rule) const { return pauses(rule) || m_selected == rule; }
    /// Call this when another project opens, because that project's rules reuse the same keys.
    void stopWatching();

Q_SIGNALS:
    void marksChanged();
    void bodyChosen();
    /// A different body is being traced, or more of the traced body's changes of state are known.
    void statesChanged();
    void rewindRequested(const RuleKey &rule);
    void seekRequested(std::int64_t tick);

private:
    std::map<RuleKey, Record> m_records;
    std::set<RuleKey> m_pausing;
    std::optional<RuleKey> m_selected;
    const World *m_world = nullptr;
    const Timeline *m_timeline = nullptr;
    BodyId m_chosenBody = BodyId::None;
    Kind m_chosenKind = usualKind::player;
    std::optional<BodyTrace> m_trace;
    /// The tick at which each rule was last edited. What the trace says of the rule up to that tick is out of date.
    std::map<RuleKey, std::int64_t> m_changedAt;
    std::int64_t m_tick = 0;
    std::vector<CounterValue> m_counters;
    std::size_t m_players = 1;
};

} // namespace sw
