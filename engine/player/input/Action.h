#pragma once

#include "engine/content/GameId.h"

#include <optional>

namespace sw {

enum class Action {
    Left,
    Right,
    Thrust,
    Fire,
    Hyperspace,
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
    NextView,
    FrontView,
    RearView,
    LeftView,
    RightView,
    ChaseView,
};

struct ActionInfo {
    std::string_view key;
    Label label;
    std::optional<GameId> game; ///< None for both.

    bool isIn(GameId other) const { return game.value_or(other) == other; }
};

inline constexpr std::array actionTable{
    ActionInfo{"left", Label::tr("Turn left"), GameId::Asteroids},
    ActionInfo{"right", Label::tr("Turn right"), GameId::Asteroids},
    ActionInfo{"thrust", Label::tr("Thrust"), GameId::Asteroids},
    ActionInfo{"fire", Label::tr("Fire"), GameId::Asteroids},
    ActionInfo{"hyperspace", Label::tr("Hyperspace"), GameId::Asteroids},
    ActionInfo{"pause", Label::tr("Pause")},
    ActionInfo{"rollLeft", Label::tr("Roll left"), GameId::Dangerous},
    ActionInfo{"rollRight", Label::tr("Roll right"), GameId::Dangerous},
    ActionInfo{"climb", Label::tr("Climb"), GameId::Dangerous},
    ActionInfo{"dive", Label::tr("Dive"), GameId::Dangerous},
    ActionInfo{"faster", Label::tr("Faster"), GameId::Dangerous},
    ActionInfo{"slower", Label::tr("Slower"), GameId::Dangerous},
    ActionInfo{"laser", Label::tr("Laser"), GameId::Dangerous},
    ActionInfo{"cruise", Label::tr("Cruise drive"), GameId::Dangerous},
    ActionInfo{"chart", Label::tr("Chart"), GameId::Dangerous},
    ActionInfo{"nextDestination", Label::tr("Next destination"), GameId::Dangerous},
    ActionInfo{"jump", Label::tr("Hyperspace"), GameId::Dangerous},
    ActionInfo{"compass", Label::tr("Compass"), GameId::Dangerous},
    ActionInfo{"nextView", Label::tr("Next view"), GameId::Dangerous},
    ActionInfo{"frontView", Label::tr("Front view"), GameId::Dangerous},
    ActionInfo{"rearView", Label::tr("Rear view"), GameId::Dangerous},
    ActionInfo{"leftView", Label::tr("Left view"), GameId::Dangerous},
    ActionInfo{"rightView", Label::tr("Right view"), GameId::Dangerous},
    ActionInfo{"chaseView", Label::tr("Chase view"), GameId::Dangerous},
};
static_assert(follows<Action, actionTable>());

constexpr const ActionInfo &infoOf(Action action)
{
    return actionTable[static_cast<std::size_t>(action)];
}

} // namespace sw
