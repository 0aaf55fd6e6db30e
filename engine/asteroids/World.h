// The whole state of a game, random numbers included, as a plain value. A copy goes on exactly as the original would.
#pragma once

#include "engine/asteroids/Body.h"
#include "engine/asteroids/Revision.h"
#include "engine/math/Random.h"

namespace sw {

enum class Phase { Playing, LevelWon, GameOver, Victory };
enum class ShipState { Flying, InHyperspace, Lost };

struct PlayerState {
    ShipState state = ShipState::Flying;
    BodyId ship = BodyId::None;
    Body start; ///< The ship as the level began. Later ships are copies of it.
    Body lastSeen; ///< The ship as it left the field.
    std::int64_t score = 0;
    int lives = 0; ///< The ship in flight included.
    int livesGranted = 0; ///< The lives setting, as last applied.
    int godTicks = 0; ///< Left.
    int awayTicks = 0; ///< Since the ship left the field.
    int reloadTicks = 0; ///< Left before auto-fire shoots again.
    bool thrusting = false;
};

/// What starts afresh with each level.
struct Progress {
    LevelId level = LevelId::None;
    int ticks = 0;
    int waves = 0; ///< That have arrived.
    int waveTicks = 0; ///< Since the last wave arrived.
    int rockWait = 0; ///< Ticks for which rocks have been due.
    double saucerDue = 0; ///< The next saucer comes when this reaches 1. It stands still while one is crossing.
    int wonTicks = 0; ///< Since the level was won.
    std::int64_t startScore = 0;
    double pace = 1; ///< The rock speed factor that the rocks' velocities now include.
};

struct World {
    int revision = revision::latest; ///< Not in the hash: a game that no correction touches keeps its hashes.
    std::int64_t tick = 0;
    Phase phase = Phase::Playing;
    Random random;
    PlayerState player;
    Progress progress;
    std::vector<Body> bodies; ///< In order of creation.
    BodyId lastId = BodyId::None;

    bool isFinished() const { return phase == Phase::GameOver || phase == Phase::Victory; }

    /// Gives the body its id. References to other bodies do not survive this.
    Body &add(Body body);

    const Body *find(BodyId id) const;

    /// The player's ship, or null while it is away.
    const Body *ship() const { return find(player.ship); }
    Body *ship();

    int breakableRocks() const;
};

/// The same for the same project, seed and inputs, with any compiler. Shape and level ids are left out, since a
/// project has other ids once it has been saved and opened.
std::uint64_t stateHash(const World &world);

} // namespace sw
