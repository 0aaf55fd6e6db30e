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

    /// How far it is willing to shoot. 0 with no gun.
    double gunRange() const;
    bool hasAShotAt(const Body &body) const;
};

struct Target {
    enum class Type { None, Touch, Shoot, Bring };

    Type type = Type::None;
    BodyId body = BodyId::None; ///< To touch, to shoot or to bring, which may be the ship itself.
    Vec spot{0, 0}; ///< To touch it from, to shoot it from, or to bring it to.
    double worth = 0;
};

/// What is worth most for the length of the way there. None if there is no way to anything. It leans to the `present`
/// body, and away from those that it has `shunned`. `ways` are from the ship.
Target chooseTarget(const Outlook &outlook, WallMap::Ways &ways, BodyId present, std::span<const BodyId> shunned);

/// The seconds until a foe that can be shot gets here, if that is soon.
std::optional<double> secondsToArrive(const Body &body, const Outlook &outlook);

/// The bodies to shoot at from here, the most pressing first.
std::array<BodyId, 3> chooseMarks(const Outlook &outlook, const Target &target, BodyId present);

} // namespace sw
