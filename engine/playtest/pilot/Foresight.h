// Plays a plan on a copy of the world, and says how well it went.
#pragma once

#include "engine/playtest/pilot/Hands.h"
#include "engine/playtest/pilot/Navigator.h"
#include "engine/playtest/pilot/Situation.h"
#include "engine/playtest/pilot/Threats.h"
#include "engine/playtest/pilot/Visits.h"

namespace sw {

struct Outcome {
    double value = -infinity; ///< In the units of `worth`, with the harm taken off.
    double promise = -infinity; ///< What the value would be if the harm could be avoided.
    double gain = 0;
    double harm = 0; ///< 0 if the ship came through with room to spare, and could go on.
    std::int64_t harmTick = 0;
    BodyId culprit = BodyId::None;
};

class Foresight
{
public:
    /// The copies of the world that it works on. They are kept from glance to glance, to save allocating memory.
    struct Memory {
        World start;
        World world;
        Situation before;
        Situation now;
        std::vector<double> progress; ///< By how much each place on the way is better than the start.
    };

    struct Setting {
        const SkillInfo &skill;
        const Outlook &outlook;
        std::span<const Threat> threats; ///< The threats that the pilot has in mind.
        /// Whether to look far ahead, at the whole world, and for gains too. Otherwise it looks only for harm.
        bool isThorough;
        Visits *visits; ///< Null unless the pilot is stuck.
    };

    /// What the hands will do within the reaction time cannot be changed, so that is played first. All plans start from
    /// the resulting world.
    Foresight(const Setting &setting, const Plan &plan, const Hands &hands, Navigator &navigator, Simulator &simulator,
              Memory &memory);

    /// False if the ship will be gone before it can react.
    bool canAct() const { return m_memory.start.ship(m_player) && m_memory.start.phase == Phase::Playing; }
    Scene start() const { return {m_memory.start, m_config, m_player}; }
    std::int64_t end() const { return m_end; }

    Outcome foresee(const Plan &plan, Timing timing);

private:
    void imagine(const Plan &plan);
    void noteCulprit(Outcome &outcome, const Events &events) const;
    double gapToThreats(const Scene &scene, double secondsAhead) const;
    double costOfThePlace(const Scene &scene);
    void judgeTheEnd(Outcome &outcome, const Plan &plan, const Scene &scene);

    const Setting &m_setting;
    const Outlook &m_outlook = m_setting.outlook;
    const LevelConfig &m_config = m_outlook.scene.config;
    std::size_t m_player = m_outlook.scene.player;
    Hands m_hands;
    Navigator &m_navigator;
    Simulator &m_simulator;
    Memory &m_memory;
    std::int64_t m_end = 0;
    double m_costOfStaying = 0;
};

/// The most work that one glance may take, which is a few milliseconds: see `Simulator::work`.
inline constexpr std::int64_t mostWorkAtAGlance = 50'000;

} // namespace sw
