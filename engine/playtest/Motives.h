// What a game's rules give a pilot reason to do. It is worked out backwards from winning: a rule that wins is worth
// triggering, and so is whatever makes its conditions true.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// Towards the bodies of one kind.
struct Motive {
    static constexpr double winning = 100;

    double touch = 0; ///< What touching one is worth now, up to about `winning`.
    double shoot = 0;
    double gone = 0; ///< What being rid of one is worth, by any means.
    bool blocks = false; ///< It is solid, or a rule bounces or harms a ship that touches it.

    // How the rule that makes it worth touching wants that done.
    double fastest = infinity;
    double slowest = 0;
    double tilt = 180;
    bool withSpecial = false;
};

struct Motives {
    Motives() = default;
    Motives(const World &world, const LevelConfig &config, std::size_t player);

    const Motive &of(const Body &body) const
    {
        return kinds[std::min(static_cast<std::size_t>(body.kind), kinds.size() - 1)];
    }
    /// A foe is not touched for a trifle.
    double toTouch(const Body &body) const;
    /// A kind's motive, for a body that bullets can harm.
    double toShoot(const Body &body) const;
    bool isAnObstacle(const Body &body) const { return body.has(Property::Fixed) && (body.isFoe() || of(body).blocks); }

    std::vector<Motive> kinds{1}; ///< By id.
    std::vector<double> counters; ///< What raising each is worth. It is negative for one that should fall.
    double score = 0;
    BodyId rival = BodyId::None; ///< The other ship of a duel.
};

} // namespace sw
