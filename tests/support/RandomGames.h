// Games under rules that are made up from the tables of words, so a new word is tried as soon as it is declared. It
// needs no Qt, and is built for WebAssembly too.
#pragma once

#include "engine/recording/Replay.h"

namespace sw {

Project randomProject(int seed);

/// Inputs for both players, which depend on the tick alone.
Inputs scriptedInputs(std::int64_t tick);

/// Plays a few seconds of a project with those inputs.
Replay playBriefly(const GameConfig &config, const TickVisitor &visit = {});

/// A hash of the final worlds of thirty such games.
std::uint64_t hashOfRandomGames();

/// GCC, Clang and WebAssembly must all give this. A new word makes other games, and so changes it.
inline constexpr std::uint64_t agreedHashOfRandomGames = 7404553394248219685U;

} // namespace sw
