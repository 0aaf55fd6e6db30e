#pragma once

#include "engine/formats/JsonSyntax.h"
#include "engine/json/Divergence.h"
#include "engine/json/ReplayJson.h"

#include <QString>

namespace sw {

/// The game that a replay file is for. A file that is not a replay counts as Asteroids, and reading it then reports
/// what is wrong.
inline GameId gameOfReplayFile(QByteArrayView bytes)
{
    GameId game = GameId::Asteroids;
    readJson(bytes, [&game](const JsonCursor &root, Problems &) { game = gameOfReplay(root.value()); });
    return game;
}

/// Returns nothing if the file has an error, which is added to `problems`.
template <class Game = AsteroidsGame>
std::optional<BasicReplay<Game>> readReplay(QByteArrayView bytes, Problems &problems)
{
    std::optional<BasicReplay<Game>> replay;
    const Problems all =
        readJson(bytes, [&replay](const JsonCursor &root, Problems &found) { replay = readReplay<Game>(root, found); });
    problems.insert(problems.end(), all.begin(), all.end());
    return replay;
}

} // namespace sw
