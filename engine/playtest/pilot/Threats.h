// Tells at a glance whether anything is at stake, by assuming that everything goes on in a straight line. That costs
// far less than playing ahead, so a pilot plays ahead only if something is at stake.
#pragma once

#include "engine/playtest/Skill.h"
#include "engine/playtest/pilot/Targeting.h"

namespace sw {

struct Threat {
    double gap = 0; ///< The least distance that there will be between the body and the ship, in field units.
    BodyId body = BodyId::None;

    auto operator<=>(const Threat &) const = default;
};

/// How many ticks a pilot looks out ahead. A sluggish ship needs more warning.
int lookoutTicksOf(const SkillInfo &skill, const Outlook &outlook);

/// The dangerous bodies that move and will come nearest within some seconds, the nearest first. The ship is
/// taken both to coast, and to have the velocity that it intends to reach.
std::vector<Threat> threatsIn(const Outlook &outlook, Vec intended, double seconds, std::size_t most);

/// Whether the ship is too fast to turn round and stop before a wall, if it begins in `delay` seconds.
bool isHeadingForAWall(const Scene &scene, const Handling &handling, const WallMap &map, Vec pull, double delay);

/// Up to this radius, a body's bounding circle is near enough to its outline.
inline constexpr double largestRoundBody = 70;

} // namespace sw
