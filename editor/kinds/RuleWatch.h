#pragma once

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
    /// The rule has changed or gone, so its record no longer tells anything about it.
    void forget(const RuleKey &rule) { m_records.erase(rule); }

    Record recordOf(const RuleKey &rule) const;
    /// From 1 in the tick of the last firing, fading to 0.
    double glowOf(const Record &record) const;
    /// One value, or one for each player. None before the game has the counter, or if each body has its own.
    std::vector<double> valuesOf(const Counter &counter) const;

    /// The chosen body if it is of this kind, and otherwise the oldest that is. Null if there is none.
    const Body *followedBody(Kind kind) const;
    void chooseBody(BodyId body) { m_chosenBody = body; }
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
    void rewindRequested(const RuleKey &rule);

private:
    std::map<RuleKey, Record> m_records;
    std::set<RuleKey> m_pausing;
    std::optional<RuleKey> m_selected;
    const World *m_world = nullptr;
    const Timeline *m_timeline = nullptr;
    BodyId m_chosenBody = BodyId::None;
    std::int64_t m_tick = 0;
    std::vector<CounterValue> m_counters;
    std::size_t m_players = 1;
};

} // namespace sw
