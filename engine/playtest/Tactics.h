// A pilot's judgement of where to shoot and where to fly. Positions are relative to the ship.
#pragma once

#include "engine/playtest/Sight.h"

namespace sw {

struct Shot {
    Vec meeting; ///< Where the bullet meets the thing.
    double seconds = 0; ///< Of the bullet's flight.

    double angle() const { return heading(meeting); }
};

/// The shot that meets a moving thing, if it is within range.
std::optional<Shot> shotAt(const Sighting &thing, const Body &ship, const LevelConfig &config);

bool isWalledOff(const Shot &shot, std::span<const Sighting> things, const Body &ship, const World &world,
                 const LevelConfig &config);

/// The seconds until a thing hits a coasting ship; infinite if it passes by.
double secondsToImpact(const Sighting &thing, const Body &ship, double margin);

/// Turn to an angle, and then thrust for a time.
struct Manoeuvre {
    double angle = 0;
    double burn = 0; ///< Seconds. With none, the ship coasts.
};

struct Outcome {
    double danger = 0; ///< 0 for a clear path. It grows as hits come nearer and sooner.
    Vec end{0, 0};
    double endSpeed = 0;
};

Outcome foresee(const Manoeuvre &manoeuvre, std::span<const Sighting> things, const Body &ship,
                const LevelConfig &config);

} // namespace sw
