// The reflexes that take a ship somewhere, with whatever its handling offers.
#pragma once

#include "engine/playtest/pilot/Handling.h"
#include "engine/playtest/pilot/Plan.h"

namespace sw {

/// A body as it was seen, taken to go on in a straight line.
struct Sighting {
    Vec positionAt(std::int64_t now) const { return position + velocity * toSeconds(now - tick); }

    BodyId id = BodyId::None;
    Vec position{0, 0};
    Vec velocity{0, 0};
    double radius = 0;
    bool isFrail = false; ///< One shot will destroy it.
    std::int64_t tick = 0;
};

/// Where a ship should go. A ship with momentum uses the acceleration, and a ship without uses the way.
struct Bearing {
    Vec acceleration{0, 0};
    Vec way{0, 0}; ///< From the ship to the point that it heads for.
    double tilt = 180; ///< The most that its nose may lean from upright.
};

/// `haste` is how much faster the ship goes than the pilot means it to.
Bearing bearingOn(const Course &course, double haste, const Move &move, const Scene &scene);
Bearing bearingOfADash(double angle, const Handling &handling);
Bearing bearingOn(const Pursuit &pursuit, const Sighting &body, const Move &move, const Scene &scene,
                  const Handling &handling);
/// The bearing towards a point that moves with `velocity`.
Bearing bearingTowards(Vec way, Vec velocity, const Move &move, const Scene &scene, const Handling &handling);

/// Works the stick, the aim or the pointer. `nose` is where to point the nose when the bearing leaves it free, and
/// `error` is in degrees. Returns the angle that the nose will have.
double steer(Input &input, const std::optional<Bearing> &bearing, std::optional<double> nose, double error,
             const Move &move, const Scene &scene, const Handling &handling);

} // namespace sw
