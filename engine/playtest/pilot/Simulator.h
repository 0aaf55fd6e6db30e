// Plays copies of the world for a pilot, and counts the work that this takes.
#pragma once

#include "engine/arcade/Step.h"

namespace sw {

/// A world as one player sees it. The player's body is on the field. It is called the ship, whatever it looks like.
struct Scene {
    const World &world;
    const LevelConfig &config;
    std::size_t player;
    const Body &ship = *world.ship(player);

    Vec wayTo(Vec point) const { return config.field().offset(ship.position, point); }
    double radiusOf(const Body &body) const { return config.poseOf(body).radius(); }
};

/// The velocity of a body's last move. Unlike `Body::velocity`, it also holds for a body that is carried or follows a
/// track.
inline Vec seenVelocityOf(const Body &body)
{
    return body.age == 0 ? body.velocity : body.travel * double{ticksPerSecond};
}

class Simulator
{
public:
    Simulator(std::uint64_t seed, std::size_t player) : random(seed), m_player(player) {}

    /// Call it before anything else, whenever the project may have been edited.
    void use(const GameConfig &gameConfig) { m_gameConfig = &gameConfig; }

    /// Makes a copy with other random numbers, so that no pilot sees the real future.
    void copy(const World &world, World &copy);
    /// Makes such a copy without the bodies for which `matters` is false. The oldest body of each kind stays, so that
    /// no rule and no goal takes the kind for gone. So do the players' ships, bodies that are tied, and the carriers of
    /// bodies that stay.
    void copy(const World &world, World &copy, const std::function<bool(const Body &)> &matters);

    /// Plays one tick of a copy, in which any other player does nothing. Once the allowed work is spent, the copy stays
    /// as it is.
    const Events &step(World &copy, const Input &input);

    /// The ticks that it has played, each weighted by its number of bodies. A unit takes roughly a tenth of a
    /// microsecond.
    std::int64_t work() const { return m_work; }
    static std::int64_t workOfATick(const World &world);
    /// Sets a hard limit on the work. In a heap, a single tick can cost more than a pilot may spend in seconds.
    void allowUpTo(std::int64_t work) { m_lastWork = work; }
    bool isWornOut() const { return m_work > m_lastWork; }

    Random random; ///< The pilot's own random numbers.

private:
    std::size_t m_player;
    const GameConfig *m_gameConfig = nullptr;
    Workspace m_workspace;
    std::int64_t m_work = 0;
    std::int64_t m_lastWork = INT64_MAX;
    std::vector<bool> m_isKindKept;
};

} // namespace sw
