#pragma once

#include "engine/dangerous/Craft.h"
#include "engine/dangerous/StarSystem.h"

// The whole state of a game of Dangerous, as a plain value.

namespace sw {

/// Something that happened in a tick, for the view and the sound.
struct SpaceEvent {
    enum class Type {
        Fired,
        Struck,
        Broke,
        Crashed,
        Wrecked,
        Docked,
        Rescued,
        Launched,
        JumpBegan,
        Arrived,
        // The rest are warnings.
        Overheated,
        BadApproach,
        NoDestination,
        OutOfRange,
        LaunchFirst,
    };

    Type type;
    Vec3 position{0, 0, 0}; ///< Where the beam ended, or the body was.
    SpaceBody body; ///< That was struck or broke.
};
using SpaceEvents = std::vector<SpaceEvent>;

struct Voyage {
    enum class Phase { Flying, Jumping, Docked, Wrecked };
    static constexpr int jumpTicks = 5 * ticksPerSecond / 2;

    /// At Lave, with the junk ahead.
    explicit Voyage(const Settings &settings);

    const SpaceBody &station() const { return bodies.front(); }
    const SpaceBody *find(SpaceBodyId id) const;
    void add(SpaceBody body);
    void begin(Phase next);

    std::int64_t tick = 0;
    Phase phase = Phase::Flying;
    int phaseTicks = 0;
    bool mayLaunch = false; ///< A throttle that is still held from the way in does not launch the ship again.
    Craft craft;
    ViewDirection view = ViewDirection::Front; ///< The player sets it at will. The laser fires along it.

    double shield = 1; ///< From 0 to 1.
    int graceTicks = 0; ///< Left before another collision drains it.
    double heat = 0; ///< The laser's. At 1 it overheats, and is off until it is half cool.
    bool overheated = false;
    int reloadTicks = 0;
    int fuel = fullTank;
    int broken = 0; ///< By the laser.

    StarSystem system;
    std::optional<SystemData> destination;
    std::size_t mark = 0; ///< What the compass points to: 0 is the station, and the globes follow.
    std::vector<SpaceBody> bodies; ///< In order of their ids.
    int junkMade = 0;
    SpaceBodyId lastId = SpaceBodyId::None;
    Random random;
};

/// Choosing the system that the ship is in clears the destination. During a jump this does nothing.
void setDestination(Voyage &voyage, SystemId id);

/// Advances a voyage by 1/60 s under the project's newest settings.
SpaceEvents step(Voyage &voyage, const Settings &settings, const SpaceInput &input);

} // namespace sw
