// A simulated player of any game. At each glance it brings what it knows up to date, and has its navigator propose the
// move that goes straight for the best target. Only if something is at stake, or that has led nowhere, does it play
// plans on copies of the world. Its hands then carry the plan out, a glance later.
#pragma once

#include "engine/playtest/pilot/Knowledge.h"
#include "engine/playtest/pilot/Search.h"

namespace sw {

class Pilot
{
public:
    /// Without hints, a pilot does not read the rules at all.
    enum class Hints { With, Without };

    Pilot(const SkillInfo &skill, std::uint64_t seed, std::size_t player, Hints hints = Hints::With);

    /// The input for the world's next tick. Call it once a tick.
    Input decide(const World &world, const GameConfig &gameConfig);

    std::int64_t work() const { return m_simulator.work(); }
    bool hasFoundAControl() const { return m_hasFoundAControl; }

private:
    /// Whether going straight for the target gets anywhere.
    struct Headway {
        std::int64_t last = 0; ///< The last tick in which there was headway.
        std::int64_t lastGain = 0;
        Target target;
        double nearest = infinity; ///< The nearest that the ship has come to that target: see `Navigator::remoteness`.
        std::optional<std::int64_t> stuckSince;
        Visits visits;
    };

    /// All that the pilot forgets when another level begins.
    struct Attempt {
        Knowledge knowledge;
        Navigator navigator;
        Headway headway;
        Situation situation; ///< How things stood at the last glance.
        Plan plan;
        bool followsItsWish = true;
        bool expectsAGain = false; ///< The plan promised a gain when it was last tried.
        std::int64_t trustedUntil = 0; ///< The tick until which the plan need not be looked at again.
        std::vector<Threat> threatsSeen; ///< The threats when the plan was last tried.
    };

    void glance(const Scene &scene);
    bool noteGains(const Scene &scene);
    void noteHeadway(const Scene &scene, const Move &wish, bool hasGained);
    bool hasANewThreat(std::span<const Threat> threats) const;
    void lookAhead(const Outlook &outlook, const Move &wish, std::span<const Threat> threats, SearchOrders orders);

    SkillInfo m_skill;
    std::size_t m_player;
    bool m_takesHints;
    Simulator m_simulator;
    Foresight::Memory m_memory;
    Hands m_hands;
    std::optional<Attempt> m_attempt;
    LevelId m_level = LevelId::None;
    std::int64_t m_lastTick = 0;
    /// The value of `Simulator::work` up to which the pilot may work. It grows with every tick.
    std::int64_t m_allowance;
    int m_reflexesLead = 0; ///< How many more gains the pilot has made by going straight for them than by searching.
    bool m_hasFoundAControl = false;
};

} // namespace sw
