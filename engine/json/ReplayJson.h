#pragma once

#include "engine/json/JsonCursor.h"
#include "engine/recording/Replay.h"

namespace sw {

std::string hashText(std::uint64_t hash);

/// The replay includes the project, with every setting and shape spelt out.
template <class Game>
std::string writeReplay(const BasicReplay<Game> &replay);

/// Asteroids, unless the file names Dangerous.
GameId gameOfReplay(const JsonNode &root);

/// Returns nothing if `problems` has an error. A replay of the other game is an error.
template <class Game = AsteroidsGame>
std::optional<BasicReplay<Game>> readReplay(const JsonCursor &root, Problems &problems);

} // namespace sw
