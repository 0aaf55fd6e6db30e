#pragma once

#include "engine/formats/json/Divergence.h"
#include "engine/formats/json/ReplayJson.h"

#include <QByteArrayView>
#include <QString>

namespace sw {

/// What is no replay counts as one of Asteroids, and reading it then says what is wrong.
GameId gameOfReplay(QByteArrayView bytes);

/// With an error among the problems there is none.
template <class Game = AsteroidsGame>
std::optional<BasicReplay<Game>> readReplay(QByteArrayView bytes, Problems &problems);

/// Why a replay went differently from a tick on.
template <class Game>
QString explainDivergence(const BasicReplay<Game> &replay, std::int64_t tick)
{
    return QString::fromStdString(divergenceText(replay, tick));
}

} // namespace sw
