// Dull ways to play, none of which looks at the game. A level that one of them wins asks too little.
#pragma once

#include "engine/playtest/Trial.h"
#include "engine/playtest/pilot/Hands.h"

namespace sw {

class HabitualPlayer
{
public:
    HabitualPlayer(Habit habit, std::uint64_t seed);

    /// The first player's input for the world's next tick. Call it once a tick.
    Input decide(const World &world, const GameConfig &gameConfig);

private:
    Input mash(const World &world);
    Input holdTheMouseStill(const World &world);
    Input hide(const World &world, const GameConfig &gameConfig);

    Habit m_habit;
    std::uint64_t m_seed;
    Simulator m_simulator;
    Input m_mashed;
    std::optional<Vec> m_mouse;
    std::optional<Handling> m_handling;
    Hands m_hands;
    Plan m_plan;
};

} // namespace sw
