// A way to work the controls for a while. The same plan plays a copy of the world and the real one.
#pragma once

#include "engine/arcade/Body.h"

namespace sw {

/// A line to fly along, with a speed for each of its points.
struct Course {
    static constexpr double spacing = 16; ///< The least distance between points, in field units.

    std::vector<Vec> points;
    std::vector<double> speeds;
    Vec drift{0, 0}; ///< The velocity of a moving goal. The whole line moves with it.
    std::int64_t tick = 0;
    double tilt = 180; ///< The most that the ship may lean from upright near the end.
};

/// Controls that are simply held, with no reflexes.
struct HeldControls {
    Vec stick{0, 0};
    Vec aim{0, 0};
    std::optional<Vec> pointer;
    bool fire = false;
    bool special = false;
    bool hyperspace = false;
    bool isATap = false; ///< The controls are let go again at once.
};

/// Keeps the ship at a moving body.
struct Pursuit {
    BodyId body = BodyId::None;
    Vec offset{0, 0};
    /// If set, the ship ignores the offset, gets behind the body, and pushes it towards this point.
    std::optional<Vec> pushTo;
};

/// What the hands do from one tick on: they hold some controls, and reflexes work the others.
struct Move {
    std::int64_t from = 0;
    HeldControls held;

    // At most one of these steers. With none the ship coasts, and is free to aim.
    std::shared_ptr<const Course> course;
    std::optional<double> dash; ///< An angle in which to accelerate as hard as possible.
    std::optional<Pursuit> pursuit;

    double pace = 1; ///< Multiplies the course's speeds.
    Vec pull{0, 0}; ///< The acceleration by gravity and pulls, which the steering makes up for.
    std::array<BodyId, 3> marks{}; ///< The bodies to shoot at, one after the other.
};

struct Plan {
    std::vector<Move> moves; ///< In order of time. The last goes on for ever.

    /// Drops the moves that would begin no sooner than this one, and adds it.
    void switchTo(Move move)
    {
        std::erase_if(moves, [&move](const Move &each) { return each.from >= move.from; });
        moves.push_back(std::move(move));
    }

    /// Drops the moves that were over before a tick.
    void forgetBefore(std::int64_t tick)
    {
        while (moves.size() > 1 && moves[1].from < tick)
            moves.erase(moves.begin());
    }
};

} // namespace sw
