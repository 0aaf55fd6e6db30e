// What can happen between two bodies that meet. It is all decided by their properties.
#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

namespace sw {

/// The root of an attached body. For any other body, its own id.
inline BodyId rootOf(const Body &body)
{
    return body.isAttached() ? body.root : body.id;
}

/// Whether one body spawned the other, or attachments join them.
inline bool areRelated(const Body &a, const Body &b)
{
    return a.spawner == b.id || b.spawner == a.id || rootOf(a) == rootOf(b);
}

inline bool isVersus(const World &world, const LevelConfig &config)
{
    return world.players.size() > 1 && config.flag("game.versus");
}

inline bool areFoes(const Body &a, const Body &b, bool versus)
{
    if (a.side == b.side)
        return versus && a.side == Side::Player && a.owner != b.owner;
    return a.side != Side::None && b.side != Side::None;
}

/// Whether two bodies can hit each other. God mode or the grace period after a hit may still prevent it.
inline bool canHit(const Body &a, const Body &b, bool versus)
{
    const PropertySet both = a.active & b.active;
    const bool standStill = both.has(Property::Fixed) && !(a.active | b.active).has(Property::Control);
    return areFoes(a, b, versus) && !standStill && !both.has(Property::Shot) && !areRelated(a, b);
}

/// Nothing hits a player's ship in god mode, or once the level is over.
inline bool isSafe(const Body &body, const World &world)
{
    return world.isAPlayersShip(body) && (world.players[body.owner].godTicks > 0 || world.phase != Phase::Playing);
}

/// Whether either has a `touch` rule for the other.
inline bool canTouch(const Body &a, const Body &b, const LevelConfig &config)
{
    return std::ranges::binary_search(config.kindOf(a).touches, b.kind) ||
           std::ranges::binary_search(config.kindOf(b).touches, a.kind);
}

/// Whether a body has a rule that may bounce it off another.
inline bool mayBounceOff(const Body &body, const Body &other, const LevelConfig &config)
{
    return body.canMove() && std::ranges::binary_search(config.kindOf(body).bouncesOff, other.kind);
}

/// Whether a body gives way to another because one of them is solid. For an attached body, its root gives way.
inline bool isStoppedBy(const Body &body, const Body &other)
{
    using enum Property;
    const bool passes = (body.has(Ghost) && other.has(Solid)) || (other.has(Ghost) && body.has(Solid));
    if (passes || !(body.canMove() || body.stopsItsRoot) || rootOf(body) == rootOf(other))
        return false;
    if (!body.isFree())
        return other.isABarrier() && !(body.isOnTrack() && body.details->onTrack->track == other.id);
    return other.has(Solid) || (body.has(Solid) && !other.has(Fixed));
}

/// Which of two bodies give way to the other. If neither does, they pass through each other.
struct Yielding : std::array<bool, 2> {
    bool any() const { return (*this)[0] || (*this)[1]; }
    bool both() const { return (*this)[0] && (*this)[1]; }
    Yielding operator|(Yielding other) const { return {{(*this)[0] || other[0], (*this)[1] || other[1]}}; }
};

/// Which bodies give way without any rule: because one is solid, or because both are rocks that bounce.
inline Yielding yieldingOf(const Body &a, const Body &b, const LevelConfig &config)
{
    if ((a.active | b.active).has(Property::Solid))
        return {{isStoppedBy(a, b), isStoppedBy(b, a)}};
    const bool bounce =
        (a.active & b.active).has(Property::Splits) && config.flag("collision.rockBounce") && !areRelated(a, b);
    return {{bounce && a.isFree(), bounce && b.isFree()}};
}

/// Whether a new body has yet to get clear of another that spawned it, or that is joined to its spawner.
inline bool isEmergingFrom(const Body &body, const Body &other, const World &world)
{
    const Body *spawner = body.emerging > 0 ? world.find(body.spawner) : nullptr;
    return spawner && rootOf(*spawner) == rootOf(other);
}

} // namespace sw
