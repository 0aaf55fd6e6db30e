// The pilot for games that rules make. It tries its plans on copies of the world, and keeps the one that ends best: a
// rolling-horizon search. The copies get new random numbers, so it never sees the real future.
#pragma once

#include "engine/arcade/Step.h"
#include "engine/playtest/Navigator.h"
#include "engine/playtest/Pilot.h"

namespace sw {

class Planner
{
public:
    Planner(Skill skill, std::uint64_t seed, std::size_t player);

    /// The input for the world's next tick. Call it once a tick.
    Input decide(const World &world, const GameConfig &gameConfig);

private:
    struct Outcome {
        double harm = 0; ///< 0 if the ship came through, and could go on.
        double gain = 0;
        double room = 0; ///< Between the ship and the nearest foe at the end.
        BodyId culprit = BodyId::None;
    };

    Plan choosePlan(const World &world, const GameConfig &gameConfig);
    void imagine(const World &world, bool isCautious);
    Outcome foresee(const Plan &plan, const GameConfig &gameConfig, int ticks);
    void judgeEnd(Outcome &outcome, const Plan &plan, const LevelConfig &config) const;
    std::vector<Plan> escapesFrom(const Plan &wish, BodyId culprit, const LevelConfig &config);

    SkillInfo m_skill;
    std::size_t m_player;
    Random m_random;
    Navigator m_navigator;
    Hands m_hands;
    Plan m_plan;
    Plan m_next; ///< Chosen at the last glance, and taken up at the next: that is its reaction time.
    int m_calmGlances = 0;

    World m_start; ///< A copy, as it should be when the next plan begins.
    Hands m_startingHands;
    World m_copy;
    Hands m_copysHands;
    Workspace m_workspace;
};

} // namespace sw
