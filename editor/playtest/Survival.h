#pragma once

#include "engine/playtest/Playtest.h"

#include <QColor>

namespace sw {

/// Each pilot's share of games alive over the score, from the last playtest and from the one before it.
struct Survival {
    using Curves = std::array<std::vector<Vec>, skillTable.size()>;

    Curves latest;
    Curves previous;
};

inline QColor colourOf(Skill skill)
{
    constexpr std::array<QRgb, skillTable.size()> colours{0xffff8fa8, 0xffe8d86a, 0xff7de0a0};
    return colours[static_cast<std::size_t>(skill)];
}

} // namespace sw
