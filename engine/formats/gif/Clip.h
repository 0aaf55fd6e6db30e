#pragma once

#include "engine/recording/History.h"

#include <QByteArray>

#include <functional>

namespace sw {

inline constexpr int mostClipSeconds = 60;

/// Sparks that fly as a clip starts were made within so many ticks before it.
inline constexpr int clipLeadInTicks = 2 * ticksPerSecond;

/// The game from one tick to another, as it was played, as a looping GIF at true speed. `proceeds` is told each tick
/// that is reached, and returns false to give up, which leaves nothing.
QByteArray writeClip(const History &history, const ProjectPointer &newest, std::int64_t from, std::int64_t to,
                     const std::function<bool(std::int64_t)> &proceeds = {});

} // namespace sw
