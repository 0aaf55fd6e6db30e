// What a pilot has reason to do. It has two sources: experiments on copies of the world, which need to know nothing of
// the game, and hints from its rules, which are quicker and can follow a chain of causes.
#pragma once

#include "engine/playtest/pilot/Handling.h"

namespace sw {

/// A pilot's reasons to touch, shoot or avoid a body, or the bodies of one kind.
struct Motive {
    static constexpr double winning = 100;
    static constexpr double aStepTowardsWinning = 90;
    static constexpr double clearingAWay = 12;
    static constexpr double aBonus = 6;
    static constexpr double aFoe = 4;
    static constexpr double somePoints = 3;

    double touch = 0; ///< What touching the body is worth now, up to about `winning`.
    double shoot = 0;
    double gone = 0; ///< What being rid of the body is worth, by any means.
    bool blocks = false; ///< It is solid, or a rule bounces or harms a ship that touches it.

    // The limits that a rule sets on a touch that is to count.
    double fastest = infinity;
    double slowest = 0;
    double tilt = 180;
    bool withSpecial = false;
    bool withFire = false;
};

/// The task of bringing a body, which may be the ship, to a place.
struct Errand {
    BodyId body = BodyId::None;
    Vec place{0, 0};
    double worth = 0;
};

struct Motives {
    Motives() = default;
    /// Begins with the motives that need no knowledge of the rules: the level's goal, foes and solid bodies.
    explicit Motives(const Scene &scene);

    const Motive &of(const Body &body) const;
    /// What touching the body is worth. A small gain is no reason to touch a foe.
    double toTouch(const Body &body) const;
    /// What shooting the body is worth, if shots can harm it.
    double toShoot(const Body &body) const;
    bool isAnObstacle(const Body &body) const { return body.has(Property::Fixed) && (body.isFoe() || of(body).blocks); }
    /// Whether the body may harm the ship if the two meet.
    bool isDangerous(const Body &body, const Scene &scene) const;

    /// Takes over each motive that is stronger in `others`.
    void include(const Motives &others, const World &world);

    std::vector<Motive> kinds{1}; ///< By id.
    std::vector<std::pair<BodyId, Motive>> bodies; ///< The bodies whose motives differ from their kinds'.
    /// What raising each counter is worth. It is negative for a counter that should fall.
    std::vector<double> counters;
    std::vector<double> setbacks; ///< By counter: the share of a life that each unit of its rise costs.
    std::vector<Errand> errands;
    double score = 0;
    BodyId rival = BodyId::None; ///< The other ship of a duel.
    bool tellsAKindApart = false; ///< Experiments have shown a hint to hold for only some bodies of its kind.
    bool hasUnseenDangers = false; ///< A rule can do harm with nothing touching the ship and no store running out.
};

/// Reads the rules backwards from winning: a rule that wins is worth triggering, and so is whatever makes its
/// conditions true. It understands only the simpler rules.
Motives hintsFor(const Scene &scene, const Handling &handling);

/// Puts the ship, its shot and loose bodies onto other bodies and into the field's corners, and sets counters, to see
/// what happens. For kinds that are not on the field now, it keeps what is `known` from earlier experiments.
Motives experimentOn(const Scene &scene, const Handling &handling, const Motives &known, Simulator &simulator);

/// The value of a counter that counts for a player.
double valueOf(const CounterValue &counter, std::size_t index, const LevelConfig &config, std::size_t player);

} // namespace sw
