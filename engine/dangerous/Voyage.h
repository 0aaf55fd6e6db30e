#pragma once

#include "engine/dangerous/Craft.h"
#include "engine/dangerous/StarSystem.h"

// The whole state of a game of Dangerous, as a plain value.

namespace sw {

/// Something that happened in a tick, for the view and the sound.
struct Incident {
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
    Vec3 position{0, 0, 0}; ///< Where the beam ended, or the thing was.
    Thing thing; ///< That was struck or broke.
};
using Incidents = std::vector<Incident>;

struct Voyage {
    enum class Leg { Flying, Jumping, Docked, Wrecked };
    static constexpr int jumpTicks = 5 * ticksPerSecond / 2;

    /// At Lave, with the junk ahead.
    explicit Voyage(const Settings &settings);

    const Thing &station() const { return things.front(); }
    const Thing *find(ThingId id) const;
    void add(Thing thing);
    void begin(Leg next);

    std::int64_t tick = 0;
    Leg leg = Leg::Flying;
    int legTicks = 0;
    bool mayLaunch = false; ///< A throttle that is still held from the way in does not launch the ship again.
    Craft craft;
    Outlook outlook = Outlook::Front; ///< The player sets it at will. The laser fires along it.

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
    std::vector<Thing> things; ///< In order of their ids.
    int junkMade = 0;
    ThingId lastId = ThingId::None;
    Random random;
};

/// The system that it is in stands for none. A jump that is under way keeps its own.
void setDestination(Voyage &voyage, SystemId id);

/// Advances a voyage by 1/60 s under the project's newest settings.
Incidents step(Voyage &voyage, const Settings &settings, const Helm &helm);

} // namespace sw
