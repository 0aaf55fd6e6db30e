// What a player chooses for every project. It is kept between runs.
#pragma once

#include "engine/asteroids/pilots/Pilot.h"

namespace sw {

struct Preferences {
    bool plainLines = false;
    bool afterglow = false;
    bool wireframe = false; ///< In Dangerous.

    bool calm = false; ///< No shake and no flashing.
    bool mouseAim = false;
    bool muted = false;
    int volume = 80; ///< Per cent.
    Skill autopilot = Skill::Average;

    static Preferences load();
    void save() const;
};

} // namespace sw
