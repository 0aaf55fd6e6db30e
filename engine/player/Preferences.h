// What a player chooses for every project. It is kept between runs.
#pragma once

#include "engine/player/Shell.h"
#include "engine/playtest/Skill.h"

namespace sw {

struct Preferences {
    bool plainLines = false;
    bool afterglow = false;
    bool wireframe = false; ///< In Dangerous.

    bool calm = false; ///< No shake and no flashing.
    bool mouseAim = false;
    bool muted = false;
    int volume = 80; ///< Per cent.
    int musicVolume = 90; ///< Per cent of `volume`.
    Skill autopilot = Skill::Average;

    double gain() const { return muted ? 0 : volume / 100.0; }

    static Preferences load(const Storage &storage);
    void save(Storage &storage) const;
};

} // namespace sw
