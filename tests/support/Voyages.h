// Voyages that a pilot flies. It needs no Qt, and is built for WebAssembly too.
#pragma once

#include "engine/recording/DangerousGame.h"

namespace sw {

/// A new voyage, flown for some seconds by a pilot whose skill is from 0 to 1.
VoyageTimeline pilotedVoyage(const GameConfig &config, std::uint64_t seed, int seconds, double skill = 1);

/// Of the end of a voyage with trade, jumps, fights and dockings.
std::uint64_t hashOfAVoyage();

/// GCC, Clang and WebAssembly must all give this.
inline constexpr std::uint64_t agreedHashOfAVoyage = 17300171208834325884U;

} // namespace sw
