#pragma once

#include "engine/playtest/Parameter.h"
#include "engine/playtest/Playtest.h"

namespace sw {

/// Tells whether changing a parameter by half changes what happens to the player in the first seconds of a game. It is
/// quick enough to try dozens while a window opens.
class Sensitivity
{
public:
    Sensitivity(const Project &project, LevelId level);

    bool hasAnEffect(const Parameter &parameter) const;

private:
    std::uint64_t courseOf(const GameConfig &gameConfig) const;

    const Project &m_project;
    LevelId m_level;
    std::vector<Inputs> m_inputs; ///< What a pilot did in the unchanged project.
    std::uint64_t m_course = 0;
};

} // namespace sw
