// What a pilot has reason to do. It has two sources: experiments on copies of the world, which need to know nothing of
// the game, and hints from its rules, which are quicker and can follow a chain of causes.
#pragma once

#include "engine/playtest/pilot/Handling.h"

namespace sw {

/// Towards a body, or towards the bodies of one kind.
struct Motive {
    static constexpr double winning = 100;
    static constexpr double aStepTowardsWinning = 90;
    static constexpr double clearingAWay = 12;
    static constexpr double aBonus = 6;
    static constexpr double aFoe = 4;
    static constexpr double somePoints = 3;

    double touch = 0; ///< What touching one is worth now, up to about `winning`.
    double shoot = 0;
    double gone = 0; ///< What being rid of one is worth, by any means.
    bool blocks = false; ///< It is solid, or a rule bounces or harms a ship that touches it.

    // How the rule that makes it worth touching wants that done.
    double fastest = infinity;
    double slowest = 0;
    double tilt = 180;
    bool withSpecial = false;
    bool withFire = false;
};

/// To bring a body, which may be the ship, to a place.
struct Errand {
    BodyId body = BodyId::None;
    Vec place{0, 0};
    double worth = 0;
};

struct Motives {
    Motives() = default;
    /// Only what needs no knowledge of the rules: the level's goal, foes and solid bodies.
    explicit Motives(const Scene &scene);

    const Motive &of(const Body &body) const;
    /// A foe is not touched for a trifle.
    double toTouch(const Body &body) const;
    /// For a body that shots can harm.
    double toShoot(const Body &body) const;
    bool isAnObstacle(const Body &body) const { return body.has(Property::Fixed) && (body.isFoe() || of(body).blocks); }
    /// Whether it may harm the ship that it meets.
    bool isDangerous(const Body &body, const Scene &scene) const;

    /// Takes over whatever is stronger in some others.
    void include(const Motives &others, const World &world);

    std::vector<Motive> kinds{1}; ///< By id.
    std::vector<std::pair<BodyId, Motive>> bodies; ///< Those that differ from their kinds.
    std::vector<double> counters; ///< What raising each is worth. It is negative for one that should fall.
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
/// what comes of each. What is `known` from earlier experiments stays for the kinds that are not there now.
Motives experimentOn(const Scene &scene, const Handling &handling, const Motives &known, Simulator &simulator);

/// The value of a counter that counts for a player.
double valueOf(const CounterValue &counter, std::size_t index, const LevelConfig &config, std::size_t player);

} // namespace sw
