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
        std::optional<std::int64_t> lastFiring; ///< A tick.
        std::optional<RuleReport> last; ///< From the latest tick in which the rule was triggered.
    };

    /// Call it after each tick. Returns a rule that has fired and is to pause the game, if there is one. The world is
    /// looked at again later, and so is the timeline that `restart` gets, so both must be the game's own and no copies.
    std::optional<RuleKey> follow(const World &world, const Events &events);
    /// The game has begun again, or has jumped to another tick.
    void restart(const Timeline &timeline);
    /// The history has lost what came after the present tick.
    void followCut();
    /// The rule has changed or gone, so its record no longer tells anything about it.
    void forget(const RuleKey &rule);

    /// For a rule of the chosen body's kind, only that body counts.
    Record recordOf(const RuleKey &rule) const;
    /// From 1 in the tick of the last firing, fading to 0.
    double glowOf(const Record &record) const;
    /// One value, or one for each player. None before the game has the counter, or if each body has its own.
    std::vector<double> valuesOf(const Counter &counter) const;

    /// The chosen body if it is of this kind, and otherwise the oldest that is. Null if there is none.
    const Body *followedBody(Kind kind) const;
    /// The one that the designer looks into. `BodyId::None` ends that.
    void chooseBody(BodyId body);
    BodyId chosenBody() const { return m_chosenBody; }
    /// Chooses the oldest of a kind, or the one after the chosen one. Returns whether there is any.
    bool chooseNextBody(Kind kind);
    /// Null before there is a game.
    const World *world() const { return m_world; }

    /// Call it with each frame. It traces the chosen body a little further or, with none, the followed one of this kind
    /// if that has states.
    void traceFurther(std::optional<Kind> openKind);
    void stopTracing();
    /// Null while nothing is traced.
    const BodyTrace *trace() const { return m_trace ? &*m_trace : nullptr; }
    /// Whether the trace has reached all that the history holds up to now.
    bool isTraced() const;

    /// What a formula of this owner's would give now. None with no game, or if a body that it reads is not there.
    std::optional<double> valueNow(const Formula &formula, const RuleOwner &owner, const GameConfig &config) const;

    bool pauses(const RuleKey &rule) const { return m_pausing.contains(rule); }
    void setPauses(const RuleKey &rule, bool on);
    const std::optional<RuleKey> &selected() const { return m_selected; }
    void select(const std::optional<RuleKey> &rule);
    /// Whether the timeline shows its firings.
    bool marks(const RuleKey &rule) const { return pauses(rule) || m_selected == rule; }
    /// Call it when another project opens, since its rules reuse the same keys.
    void stopWatching();

Q_SIGNALS:
    void marksChanged();
    void bodyChosen();
    /// The traced body is another, or more of its changes of state are known.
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
    std::map<RuleKey, std::int64_t> m_changedAt; ///< What the trace tells of a rule up to that tick is out of date.
    std::int64_t m_tick = 0;
    std::vector<CounterValue> m_counters;
    std::size_t m_players = 1;
};

} // namespace sw
