#pragma once

#include "engine/content/ValueInfo.h"

namespace sw {

enum class Skill { Novice, Average, Expert };

inline constexpr std::array allSkills{Skill::Novice, Skill::Average, Skill::Expert};

/// A person's limits, which are all that tells one pilot from another.
struct SkillInfo {
    std::string_view key;
    Label label;
    int glanceTicks; ///< The time between two looks at the game.
    int reactionTicks; ///< The time from a glance until the pilot begins what it decided then.
    /// The most that its aim is off to either side, in degrees. It misjudges the courses of bodies by as much.
    double aimError;
    int timingError; ///< The most ticks by which a key comes early or late.
    int ticksBetweenShots; ///< The shortest time between two shots.
    std::size_t attention; ///< How many moving foes it keeps in mind.
    int foresightTicks; ///< How far it looks ahead when a foe comes near.
    int planningTicks; ///< How far it looks ahead when it has to work out what to do.
    int workForATick; ///< How much it may think, on average, for each tick of the game: see `Simulator::work`.
};

inline constexpr std::array skillTable{
    SkillInfo{"novice", Label::tr("Novice"), 24, 16, 16, 4, 32, 4, 28, 60, 900},
    SkillInfo{"average", Label::tr("Average"), 15, 8, 8, 2, 20, 8, 44, 100, 1600},
    SkillInfo{"expert", Label::tr("Expert"), 8, 6, 3, 1, 11, 16, 56, 150, 2500},
};
static_assert(follows<Skill, skillTable>());

} // namespace sw
