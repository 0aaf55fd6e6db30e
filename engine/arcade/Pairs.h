// What can happen between two bodies that meet.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// One spawned the other, or they are joined by attachments.
inline bool areRelated(const Body &a, const Body &b)
{
    return a.spawner == b.id || b.spawner == a.id ||
           (a.isAttached() ? a.root : a.id) == (b.isAttached() ? b.root : b.id);
}

inline bool isVersus(const World &world, const LevelConfig &config)
{
    return world.players.size() > 1 && config.flag("game.versus");
}

/// By their sides and kinds. God mode and an earlier hit may still spare them.
inline bool canHit(const Body &a, const Body &b, bool versus)
{
    const bool foes = a.side == b.side ? versus && a.side == Side::Player && a.owner != b.owner
                                       : a.side != Side::None && b.side != Side::None;
    const bool standStill = a.traits.fixed && b.traits.fixed && !(isBuiltIn(a.kind) && isBuiltIn(b.kind));
    return foes && !standStill && (a.kind != Kind::Bullet || b.kind != Kind::Bullet) && !areRelated(a, b);
}

inline bool canBounce(const Body &a, const Body &b, const LevelConfig &config)
{
    return a.isRock() && b.isRock() && config.flag("collision.rockBounce") && !(a.traits.fixed && b.traits.fixed) &&
           !areRelated(a, b);
}

/// Whether either has a `touch` rule for the other.
inline bool canTouch(const Body &a, const Body &b, const LevelConfig &config)
{
    return std::ranges::binary_search(config.kinds().row(a.kind).touches, b.kind) ||
           std::ranges::binary_search(config.kinds().row(b.kind).touches, a.kind);
}

/// Nothing hits a player's ship in god mode, or once the level is over.
inline bool isSafe(const Body &body, const World &world)
{
    return body.kind == Kind::Ship && world.isAPlayersShip(body) &&
           (world.players[body.owner].godTicks > 0 || world.phase != Phase::Playing);
}

} // namespace sw
