#include "engine/formats/ReplayFile.h"

#include "engine/formats/JsonSyntax.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

GameId gameOfReplay(QByteArrayView bytes)
{
    GameId game = GameId::Asteroids;
    readJson(bytes, [&game](const JsonCursor &root, Problems &) { game = gameOfReplay(root.value()); });
    return game;
}

template <class Game>
std::optional<BasicReplay<Game>> readReplay(QByteArrayView bytes, Problems &problems)
{
    std::optional<BasicReplay<Game>> replay;
    const Problems all =
        readJson(bytes, [&replay](const JsonCursor &root, Problems &found) { replay = readReplay<Game>(root, found); });
    problems.insert(problems.end(), all.begin(), all.end());
    return replay;
}

template std::optional<Replay> readReplay<AsteroidsGame>(QByteArrayView, Problems &);
template std::optional<VoyageReplay> readReplay<DangerousGame>(QByteArrayView, Problems &);

} // namespace sw
