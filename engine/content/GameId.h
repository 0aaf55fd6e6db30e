#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

enum class GameId { Asteroids, Dangerous };

inline constexpr std::array gameChoices{Choice{"asteroids", Label::tr("Asteroids")},
                                        Choice{"dangerous", Label::tr("Dangerous")}};
static_assert(follows<GameId, gameChoices>());

} // namespace sw
