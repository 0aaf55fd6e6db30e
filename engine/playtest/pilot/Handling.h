// What the controls do. A pilot finds that out by trying each on a copy of the world, so it needs to know no steering
// and no rule. What it learns is rough: it only makes its reflexes work, and its plans are tried in full.
#pragma once

#include "engine/playtest/pilot/Simulator.h"

namespace sw {

/// Something that a hand can work.
enum class Lever { StickX, StickY, Aim, Pointer, Fire, Special, Hyperspace };
inline constexpr std::size_t leverCount = 7;

struct Handling {
    /// How the stick moves the ship along one of the field's axes.
    struct Slide {
        double gain = 0; ///< The acceleration, or else the speed, with the stick fully over. 0 if it has no effect.
        bool setsSpeed = false;
    };

    /// What the fire key sends out.
    struct Gun {
        enum class Aiming { Nose, Stick, Pointer };

        Body shot; ///< A shot as it left the gun.
        double speed = 0;
        double range = 0;
        Aiming aiming = Aiming::Nose;
        double angle = 0; ///< The shot's direction, relative to the nose.
        bool inherits = false; ///< The ship's velocity is added to the shot's.
        bool repeats = false; ///< It fires for as long as the key is held.
        std::optional<Vec> muzzle; ///< Where the shots start, if that is not at the ship.
    };

    std::array<bool, leverCount> works{}; ///< For each lever, whether it has been seen to change something.
    std::array<Slide, 2> slides;
    double thrust = 0; ///< The acceleration along the nose, with the stick up.
    double turnRate = 0; ///< Degrees a second, with the stick to the right.
    bool turnsOnlyOnTheMove = false;
    /// The stick only chooses a direction, as in a game of cells, so the strength of a push does not matter.
    bool isDigital = false;
    bool facesItsAim = false;
    bool followsThePointer = false;
    std::optional<Gun> gun;
    /// For each counter, whether working the controls changes it, as with fuel or a count of strokes.
    std::vector<bool> spends;

    bool has(Lever lever) const { return works[static_cast<std::size_t>(lever)]; }
    void noteThatItWorks(Lever lever) { works[static_cast<std::size_t>(lever)] = true; }
    bool slidesAtAll() const { return slides[0].gain != 0 || slides[1].gain != 0; }
    /// Whether the pilot's reflexes can take the ship in any direction.
    bool goesEverywhere() const;
    bool canAim() const { return gun && (gun->aiming != Gun::Aiming::Nose || turnRate != 0 || facesItsAim); }
    /// The ship's greatest acceleration, which also serves for slowing down.
    double acceleration() const;
    /// How long the ship takes before it can push in another direction.
    double secondsToTurn(double from, double to) const;

    /// Tries every control, and returns whether it learnt anything new. Where a try shows nothing, as when a wall is in
    /// the way or the gun is empty, the earlier knowledge stays.
    bool learn(const Scene &scene, Simulator &simulator);
};

/// An input with a stick, and with the keys that stand for it in a ship that turns and thrusts.
Input inputWith(Vec stick);

} // namespace sw
