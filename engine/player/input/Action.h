#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

enum class Action {
    Left,
    Right,
    Thrust,
    Fire,
    MoveLeft,
    MoveRight,
    MoveUp,
    MoveDown,
    AimLeft,
    AimRight,
    AimUp,
    AimDown,
    Hyperspace,
    Special,
    Pause,
    RollLeft,
    RollRight,
    Climb,
    Dive,
    Faster,
    Slower,
    Laser,
    Cruise,
    Chart,
    NextDestination,
    Jump,
    Compass,
    Dock,
    NextView,
    FrontView,
    RearView,
    LeftView,
    RightView,
    ChaseView,
};

inline constexpr std::array actionTable{
    Choice{"left", Label::tr("Turn left")},
    Choice{"right", Label::tr("Turn right")},
    Choice{"thrust", Label::tr("Thrust")},
    Choice{"fire", Label::tr("Fire")},
    Choice{"moveLeft", Label::tr("Move left")},
    Choice{"moveRight", Label::tr("Move right")},
    Choice{"moveUp", Label::tr("Move up")},
    Choice{"moveDown", Label::tr("Move down")},
    Choice{"aimLeft", Label::tr("Aim left")},
    Choice{"aimRight", Label::tr("Aim right")},
    Choice{"aimUp", Label::tr("Aim up")},
    Choice{"aimDown", Label::tr("Aim down")},
    Choice{"hyperspace", Label::tr("Hyperspace")},
    Choice{"special", Label::tr("Special")},
    Choice{"pause", Label::tr("Pause")},
    Choice{"rollLeft", Label::tr("Roll left")},
    Choice{"rollRight", Label::tr("Roll right")},
    Choice{"climb", Label::tr("Climb")},
    Choice{"dive", Label::tr("Dive")},
    Choice{"faster", Label::tr("Faster")},
    Choice{"slower", Label::tr("Slower")},
    Choice{"laser", Label::tr("Laser")},
    Choice{"cruise", Label::tr("Cruise drive")},
    Choice{"chart", Label::tr("Chart")},
    Choice{"nextDestination", Label::tr("Next destination")},
    Choice{"jump", Label::tr("Hyperspace")},
    Choice{"compass", Label::tr("Compass")},
    Choice{"dock", Label::tr("Docking computer")},
    Choice{"nextView", Label::tr("Next view")},
    Choice{"frontView", Label::tr("Front view")},
    Choice{"rearView", Label::tr("Rear view")},
    Choice{"leftView", Label::tr("Left view")},
    Choice{"rightView", Label::tr("Right view")},
    Choice{"chaseView", Label::tr("Chase view")},
};
static_assert(follows<Action, actionTable>());

constexpr const Choice &infoOf(Action action)
{
    return actionTable[static_cast<std::size_t>(action)];
}

/// The set of controls that one person has. Two people share the keyboard, so each has a layout of their own.
enum class Layout { Thrust, Direct, FirstThrust, SecondThrust, FirstDirect, SecondDirect, Move, Dangerous };

struct LayoutInfo {
    std::string_view key;
    Label label;
    /// The other person's layout on the same keyboard. For a one-player layout it is the layout itself.
    Layout partner;
};

inline constexpr std::array layoutTable{
    LayoutInfo{"thrust", Label::tr("One player: turn and thrust"), Layout::Thrust},
    LayoutInfo{"direct", Label::tr("One player: move and aim"), Layout::Direct},
    LayoutInfo{"firstThrust", Label::tr("First of two: turn and thrust"), Layout::SecondThrust},
    LayoutInfo{"secondThrust", Label::tr("Second of two: turn and thrust"), Layout::FirstThrust},
    LayoutInfo{"firstDirect", Label::tr("First of two: move and aim"), Layout::SecondDirect},
    LayoutInfo{"secondDirect", Label::tr("Second of two: move and aim"), Layout::FirstDirect},
    LayoutInfo{"move", Label::tr("One player: move"), Layout::Move},
    LayoutInfo{"dangerous", Label::tr("Dangerous"), Layout::Dangerous},
};
static_assert(follows<Layout, layoutTable>());

constexpr const LayoutInfo &infoOf(Layout layout)
{
    return layoutTable[static_cast<std::size_t>(layout)];
}

} // namespace sw
