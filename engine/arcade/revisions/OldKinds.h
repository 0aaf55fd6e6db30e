// Up to revision 2 the tick told bodies apart by their kinds, of which four were built in.
#pragma once

#include "engine/arcade/World.h"

namespace sw::old {

/// A wall was a rock, a small saucer a saucer, and a saucer's bullet a bullet.
constexpr Kind familyOf(Kind kind)
{
    switch (kind) {
    case Kind::Wall:
        return Kind::Asteroid;
    case Kind::SmallSaucer:
        return Kind::Saucer;
    case Kind::SaucerBullet:
        return Kind::Bullet;
    default:
        return kind;
    }
}

inline bool isRock(const Body &body)
{
    return familyOf(body.kind) == Kind::Asteroid;
}

inline bool isBullet(const Body &body)
{
    return familyOf(body.kind) == Kind::Bullet;
}

/// An edit did not reach the lifetime of a body of a built-in kind.
inline void keepLifetime(Body &body)
{
    if (isBuiltIn(body.kind))
        body.own.add(Property::Lifetime);
}

} // namespace sw::old
