#pragma once

#include "engine/arcade/Tick.h"
#include "engine/player/input/Action.h"

namespace sw {

/// The controls that do something for one player, in the level that is being played. Only these go into an `Input`, and
/// only these show in the key help and on a touch screen.
struct UsedControls {
    UsedControls(const World &world, const LevelConfig &config, std::size_t player);

    Control steering;
    RuleUses rules;

    // Each has 1 on an axis that is read, and 0 on one that is not.
    Vec stickAxes;
    Vec aimAxes;
    Vec pointerAxes;

    bool fire;
    bool special;
    bool hyperspace;

    bool hasStick() const { return stickAxes != Vec(0, 0); }
    bool hasAim() const { return aimAxes != Vec(0, 0); }
    bool hasPointer() const { return pointerAxes != Vec(0, 0); }
    /// Whether the steering keys and stick have no other use, and so move the pointer. Otherwise the aiming keys and
    /// stick move it.
    bool pointsWithStick() const { return steering == Control::Rules && !hasStick(); }
    /// Whether a click or a tap on the picture counts as Fire, even while the mouse does not steer.
    bool takesClicks() const { return steering == Control::Rules || hasPointer() || rules.has(GameKey::Fire); }

    /// The actions that stand for the `GameKey`s left, right, up and down.
    std::array<Action, 4> directions() const;
};

inline constexpr std::array aimActions{Action::AimLeft, Action::AimRight, Action::AimUp, Action::AimDown};

/// The project's own word for a control, or else the usual one.
std::string nameOf(GameControl control, const Project &project);
/// The project's own word for an action, or else the action's label.
std::string nameOf(Action action, const Project &project);
bool hasOwnName(GameControl control, const Project &project);

} // namespace sw
