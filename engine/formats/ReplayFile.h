#pragma once

#include "engine/formats/JsonSyntax.h"
#include "engine/json/Divergence.h"
#include "engine/json/ReplayJson.h"

#include <QString>

namespace sw {

/// What is no replay counts as one of Asteroids, and reading it then says what is wrong.
inline GameId gameOfReplay(QByteArrayView bytes)
{
    GameId game = GameId::Asteroids;
    readJson(bytes, [&game](const JsonCursor &root, Problems &) { game = gameOfReplay(root.value()); });
    return game;
}

/// With an error among the problems there is none.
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
