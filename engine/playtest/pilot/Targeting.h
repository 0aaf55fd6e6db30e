// Chooses what a pilot goes for, and what it shoots at meanwhile.
#pragma once

#include "engine/playtest/pilot/WallMap.h"

namespace sw {

/// All that a pilot knows at a glance.
struct Outlook {
    const Scene &scene;
    const Handling &handling;
    const Motives &motives;
    const WallMap &map;

    /// How far the pilot is willing to shoot, or 0 with no gun.
    double gunRange() const;
    bool hasAShotAt(const Body &body) const;
};

struct Target {
    enum class Type { None, Touch, Shoot, Bring };

    Type type = Type::None;
    BodyId body = BodyId::None; ///< The body to touch, to shoot or to bring. A body to bring may be the ship itself.
    Vec spot{0, 0}; ///< The place to touch the body from, to shoot it from, or to bring it to.
    double worth = 0;
};

/// The target that is worth most for the length of the way there, or none if there is no way to anything. The choice
/// favours the `present` body, and avoids the `shunned` ones. `ways` start at the ship.
Target chooseTarget(const Outlook &outlook, WallMap::Ways &ways, BodyId present, std::span<const BodyId> shunned);

/// The seconds until a foe that can be shot gets here, if that is soon.
std::optional<double> secondsToArrive(const Body &body, const Outlook &outlook);

/// The bodies to shoot at from here, the most pressing first.
std::array<BodyId, 3> chooseMarks(const Outlook &outlook, const Target &target, BodyId present);

} // namespace sw
