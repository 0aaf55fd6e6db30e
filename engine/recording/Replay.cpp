#include "engine/recording/Replay.h"

#include "engine/asteroids/Levels.h"

namespace sw {

Replay Replay::of(const GameConfig &gameConfig, LevelId level, std::uint64_t seed, std::int64_t startScore, int players)
{
    Replay replay{.project = gameConfig.projectPointer(), .level = level, .seed = seed, .startScore = startScore};
    replay.players = players > 0 ? players : gameConfig.forLevel(level).integer("game.players");
    replay.lastHash = replay.hashes.emplace_back(stateHash(replay.start(gameConfig)));
    return replay;
}

World Replay::start(const GameConfig &gameConfig) const
{
    return startGame(gameConfig, level, seed, startScore, revision, players);
}

void Replay::record(const Inputs &inputs, const World &world)
{
    if (runs.empty() || runs.back().inputs != inputs)
        runs.push_back({0, inputs});
    ++runs.back().ticks;
    if (++ticks % hashTicks == 0)
        hashes.push_back(stateHash(world));
}

void Replay::cutAt(const World &world)
{
    while (ticks > world.tick) {
        const std::int64_t dropped = std::min(runs.back().ticks, ticks - world.tick);
        ticks -= dropped;
        if ((runs.back().ticks -= dropped) == 0)
            runs.pop_back();
    }
    hashes.resize(static_cast<std::size_t>(ticks / hashTicks + 1));
}

Playback playBack(const Replay &replay, const GameConfig &gameConfig, const TickVisitor &visit)
{
    Playback playback{replay.start(gameConfig)};
    World &world = playback.world;
    const auto expect = [&](std::uint64_t hash) {
        if (!playback.divergence && stateHash(world) != hash)
            playback.divergence = world.tick;
    };
    expect(replay.hashes.front());
    Workspace workspace;
    for (const Replay::Run &run : replay.runs) {
        for (std::int64_t i = 0; i < run.ticks; ++i) {
            const Events &events = step(world, gameConfig, run.inputs, workspace);
            if (world.tick % Replay::hashTicks == 0)
                expect(replay.hashes[static_cast<std::size_t>(world.tick / Replay::hashTicks)]);
            if (visit && !visit(run.inputs, events, world))
                return playback;
        }
    }
    expect(replay.lastHash);
    return playback;
}

} // namespace sw
