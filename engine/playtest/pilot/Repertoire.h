// Makes up the plans that a pilot tries when its first choice comes to harm, or leads nowhere.
#pragma once

#include "engine/playtest/pilot/Foresight.h"

namespace sw {

/// A random way of holding the controls that are known to work. Now and then it includes one of the other controls.
HeldControls randomControls(const Scene &scene, const Handling &handling, Random &random);

class Repertoire
{
public:
    /// `start` is the world in which plans begin, and they need to last until `end`. `wish` is the first choice, and
    /// `onwards` the direction in which the target comes nearer.
    Repertoire(const Scene &start, std::int64_t end, const Move &wish, Vec onwards, const Outlook &outlook,
               const SkillInfo &skill, Random &random);

    /// The usual ways out of trouble, each a few moves: shooting the culprit, slowing, stopping and dashing aside.
    std::vector<std::vector<Move>> escapesFrom(BodyId culprit);

    /// A plan with something changed at random.
    Plan vary(Plan plan, const Outcome &outcome);
    /// A plan with something changed at random, shortly before the plan came to harm.
    Plan mend(Plan plan, const Outcome &outcome);

private:
    Move still() const;
    Move randomMove(const Plan &plan, std::int64_t from);
    const Body *randomBody();
    std::int64_t randomDuration();
    bool shiftAMove(Plan &plan);
    Plan redraw(Plan plan, std::int64_t from);

    const Scene &m_start;
    std::int64_t m_end;
    const Move &m_wish;
    Vec m_onwards;
    const Outlook &m_outlook;
    const Handling &m_handling = m_outlook.handling;
    const SkillInfo &m_skill;
    Random &m_random;
    int m_longestMove = 0; ///< The longest move of the plan that is being drawn, in ticks.
};

} // namespace sw
