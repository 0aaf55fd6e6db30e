#pragma once

#include "engine/content/SettingInfo.h"

#include <array>

namespace sw {

enum class GameId { Asteroids, Dangerous };

/// In the order of `GameId`.
inline constexpr std::array gameChoices{Choice{"asteroids", Label::tr("Asteroids")},
                                        Choice{"dangerous", Label::tr("Dangerous")}};

} // namespace sw
