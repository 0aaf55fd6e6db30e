// Which games a playtest plays. It goes in rounds, each chosen by what the earlier ones showed, so that the first
// figures come soon and no time goes on games that would change no finding. The same project gives the same rounds.
#pragma once

#include "engine/playtest/Playtest.h"

namespace sw {

/// The most games that a playtest plays with each pilot.
inline constexpr int mostGamesOfAPlaytest = 200;

/// The trials to play after the rounds that gave these reports. None when the playtest is over.
std::vector<Trial> nextRound(std::span<const GameReport> reports, const Project &project, LevelId level, int seconds);

} // namespace sw
