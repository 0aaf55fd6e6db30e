#pragma once

#include "engine/dangerous/Career.h"
#include "engine/dangerous/Craft.h"
#include "engine/dangerous/StarSystem.h"

#include <utility>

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
        PirateFired,
        Hit, ///< By a pirate.
        Bounty,
        Promoted,
        ContractDone,
        Traded,
        // The rest are warnings.
        Overheated,
        Refused, ///< By the station.
        BadApproach,
        TooFast,
        NoComputer,
        StationTooFar,
        NoDestination,
        OutOfRange,
        LaunchFirst,
    };

    Type type;
    Vec3 position{0, 0, 0}; ///< Where the beam ended, the body was, or the hit came from.
    SpaceBody body; ///< That was struck, broke or fired.
    int credits = 0; ///< That were earned.
};
using SpaceEvents = std::vector<SpaceEvent>;

inline bool has(const SpaceEvents &events, SpaceEvent::Type type)
{
    return std::ranges::find(events, type, &SpaceEvent::type) != events.end();
}

/// The pilot of one of the bodies.
struct Pirate {
    SpaceBodyId body;
    Craft craft;
    Vec3 lair; ///< It circles this while it waits.
    Vec3 refuge{0, 0, 0}; ///< It flees towards this for `evadeTicks`.
    int evadeTicks = 0;
    int reloadTicks = 0;
};

/// How a voyage begins.
struct Departure {
    enum class Type {
        FreeFlight, ///< With the junk ahead. There are no pirates, and no credits are earned or needed.
        Docked,
        Arriving, ///< As after a jump.
    };

    Type type = Type::FreeFlight;
    Career career;
    std::uint64_t seed = 1;
};

struct Voyage {
    enum class Phase { Flying, Jumping, Docked, Wrecked };
    static constexpr int jumpTicks = 5 * ticksPerSecond / 2;

    explicit Voyage(const Settings &settings, const Departure &departure = {});

    const SpaceBody &station() const { return bodies.front(); }
    const SpaceBody *find(SpaceBodyId id) const;
    SpaceBody *find(SpaceBodyId id) { return const_cast<SpaceBody *>(std::as_const(*this).find(id)); }
    /// Whether the contract is for this system's pirates.
    bool isHunting() const
    {
        return career.hasContract && career.contract.isHunt() && career.contract.system == career.system;
    }
    std::size_t bytes() const { return bodies.size() * sizeof(SpaceBody) + pirates.size() * sizeof(Pirate); }

    void add(SpaceBody body);
    /// Removes the bodies of a type that are numbered `wanted` or more, and lowers the count of those `made` to that.
    void keepFirst(SpaceBody::Type type, int wanted, int &made);
    void begin(Phase next);

    bool isFree;
    Career career;
    std::int64_t tick = 0;
    Phase phase = Phase::Flying;
    int phaseTicks = 0;
    bool mayLaunch = true; ///< A throttle that is still held from the way in does not launch the ship again.
    Craft craft;
    bool docksItself = false; ///< The docking computer has the controls.
    ViewDirection view = ViewDirection::Front; ///< The laser fires along it.

    int graceTicks = 0; ///< Left before another collision drains the shield.
    double heat = 0; ///< The laser's. At 1 it overheats, and is off until it is half cool.
    bool overheated = false;
    int reloadTicks = 0;
    int broken = 0; ///< By the laser.

    StarSystem system;
    std::optional<SystemData> destination;
    std::size_t mark = 0; ///< What the compass points to: 0 is the station, and the globes follow.
    std::vector<SpaceBody> bodies; ///< In order of their ids.
    std::vector<Pirate> pirates;
    int junkMade = 0;
    int piratesMade = 0;
    SpaceBodyId lastId = SpaceBodyId::None;
    Random random;
};

/// Choosing the system that the ship is in clears the destination. During a jump this does nothing.
void setDestination(Voyage &voyage, SystemId id);

/// Advances a voyage by 1/60 s under the project's newest settings. Nothing else changes one that is being played.
SpaceEvents step(Voyage &voyage, const Settings &settings, const SpaceInput &input);

/// Equal for equal voyages, with every compiler.
std::uint64_t stateHash(const Voyage &voyage);

} // namespace sw
