// What the commands that write or play replays have in common, for both games.
#pragma once

#include "app/cli/Call.h"
#include "engine/formats/ReplayFile.h"
#include "engine/qt/QtText.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// Prints a replay's problems, and ends the command if one is an error.
template <class Game>
BasicReplay<Game> readReplayOrFail(QByteArrayView bytes, const QString &path)
{
    Problems problems;
    std::optional<BasicReplay<Game>> replay = readReplay<Game>(bytes, problems);
    std::ranges::for_each(describe(problems, path), printMessage);
    if (!replay)
        throw Exit{Failure};
    return std::move(*replay);
}

/// Gives the last state, or ends the command if the replay goes differently.
template <class Game>
auto playBackOrFail(const BasicReplay<Game> &replay, const GameConfig &gameConfig, const QString &path,
                    const typename BasicReplay<Game>::Visitor &visit = {})
{
    BasicPlayback<Game> playback = playBack(replay, gameConfig, visit);
    if (playback.divergence)
        fail(path + ": " + QString::fromStdString(divergenceText(replay, *playback.divergence)));
    return std::move(playback.world);
}

} // namespace sw
