#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

namespace sw {

struct HelpEntry {
    std::string what; ///< What the control does.
    std::string how; ///< The keys or the device.
};

/// What the keys and the mouse do in the level. With two people, each entry names its player.
std::vector<HelpEntry> keyHelp(const AsteroidsStage &stage);

/// Names the controls that do something in the level, on the devices that the players have, in the project's own words.
std::vector<std::string> controlLines(const AsteroidsStage &stage);

} // namespace sw
