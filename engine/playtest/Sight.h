// What a pilot sees at a glance: the things near the ship, each as a moving circle.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

struct Sighting {
    enum class Type { Rock, Saucer, Bullet, Wall };

    BodyId id = BodyId::None;
    Type type = Type::Rock;
    Vec position{0, 0};
    Vec velocity{0, 0};
    double radius = 0;
    double distanceSquared = 0; ///< From the ship, at the glance.

    bool canBeShot() const { return type == Type::Rock || type == Type::Saucer; }
};

struct Glance {
    std::int64_t tick = 0;
    std::vector<Sighting> things;

    /// Looks around a ship, and notices the nearest `attention` things that can hit it. A wall is seen as beads along
    /// its outline.
    void take(const World &world, const LevelConfig &config, const Body &ship, std::size_t attention);

    /// Where the things of an earlier glance should be by `now`, relative to `eye`.
    void extrapolate(const Glance &earlier, std::int64_t now, const Field &field, Vec eye);
};

} // namespace sw
