#pragma once

#include <QWidget>

#include <optional>

namespace sw {

using TickRange = std::pair<std::int64_t, std::int64_t>;

/// Asks for a stretch of the timeline. It offers the five seconds that lead up to the tick `now`.
std::optional<TickRange> askForClip(QWidget *parent, TickRange whole, std::int64_t now);

} // namespace sw
