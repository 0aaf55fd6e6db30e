#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

/// An input that a project can give a name of its own, for the key help and the touch buttons.
enum class GameControl { StickX, StickY, Aim, Pointer, Fire, Special };

/// A label is what the control is called where the project does not name it.
inline constexpr std::array gameControlTable{
    Choice{"stick.x", Label::tr("Move")}, Choice{"stick.y", Label::tr("Move")},
    Choice{"aim", Label::tr("Aim")},      Choice{"pointer", Label::tr("Pointer")},
    Choice{"fire", Label::tr("Fire")},    Choice{"special", Label::tr("Special")}};
static_assert(follows<GameControl, gameControlTable>());

/// Indexed by `GameControl`. A name that the project does not state is empty.
using ControlNames = std::array<std::string, gameControlTable.size()>;

} // namespace sw
