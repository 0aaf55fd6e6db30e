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

/// Of its last move, which is also how a body that is carried or follows a track is seen to move.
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

    /// Makes a copy with other luck, so that no pilot sees the real future.
    void copy(const World &world, World &copy);
    /// The same, without the bodies for which `matters` is false. The oldest of each kind stays, so that no rule and no
    /// goal takes a kind for gone, and so do the players' ships and whatever is tied or carries a body that stays.
    void copy(const World &world, World &copy, const std::function<bool(const Body &)> &matters);

    /// Any other player does nothing. Once it is worn out, it leaves the copy as it is.
    const Events &step(World &copy, const Input &input);

    /// The ticks that it has played, each counted by its bodies. A unit takes roughly a tenth of a microsecond.
    std::int64_t work() const { return m_work; }
    static std::int64_t workOfATick(const World &world);
    /// In a heap, a single tick can be more than a pilot may do in seconds.
    void allowUpTo(std::int64_t work) { m_lastWork = work; }
    bool isWornOut() const { return m_work > m_lastWork; }

    Random random; ///< The pilot's own.

private:
    std::size_t m_player;
    const GameConfig *m_gameConfig = nullptr;
    Workspace m_workspace;
    std::int64_t m_work = 0;
    std::int64_t m_lastWork = INT64_MAX;
    std::vector<bool> m_isKindKept;
};

} // namespace sw
