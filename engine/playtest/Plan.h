// A way to work the controls for a while. It needs only the ship itself, so the same plan flies a copy of the world and
// the real one.
#pragma once

#include "engine/arcade/Input.h"
#include "engine/arcade/Tick.h"

namespace sw {

/// A body as it was seen, taken to go on in a straight line.
struct Mark {
    Mark(const Body &body, const World &world, const LevelConfig &config);

    Vec positionAt(std::int64_t now) const { return position + velocity * toSeconds(now - tick); }

    BodyId id;
    Vec position;
    Vec velocity;
    double radius;
    std::int64_t tick;
};

/// A line to fly along, with a speed for each of its points.
struct Course {
    static constexpr double spacing = 16; ///< Between points, in field units, or a little more.

    std::vector<Vec> points;
    std::vector<double> speeds;
    Vec drift{0, 0}; ///< The velocity of a moving goal. The whole line moves with it.
    std::int64_t tick = 0;
    double tilt = 180; ///< That the ship keeps within near the end.
};

struct Plan {
    std::shared_ptr<const Course> course; ///< With none the ship coasts, and is free to aim.
    double pace = 1; ///< Multiplies the course's speeds.
    std::optional<Mark> mark; ///< To shoot at.
    double burnAngle = 0;
    std::int64_t burnUntil = 0; ///< Before this tick it turns that way and thrusts, whatever else it means to do.
    Vec pull{0, 0}; ///< The acceleration by gravity and pulls.
    bool special = false;
    bool hyperspace = false;
};

/// Carries plans out, with a person's limits.
struct Hands {
    int ticksBetweenShots = 1;
    double error = 0; ///< Degrees, on every heading.
    std::int64_t lastShot = 0;
    bool holdsSpecial = false;

    Input follow(const Plan &plan, const Body &ship, const PlayerSettings &settings, std::int64_t tick);
};

} // namespace sw
