#include "engine/recording/Replay.h"

#include "engine/recording/DangerousGame.h"

namespace sw {

template <class Game>
BasicHistory<Game> BasicReplay<Game>::emptyHistory(const GameConfig &gameConfig) const
{
    BasicHistory<Game> history(start(gameConfig), mostTicks);
    history.setKeepsAll(true);
    return history;
}

template <class Game>
void BasicReplay<Game>::record(const Input &inputs, const State &world)
{
    if (runs.empty() || runs.back().inputs != inputs)
        runs.push_back({0, inputs});
    ++runs.back().ticks;
    if (++ticks % hashTicks == 0)
        hashes.push_back(stateHash(world));
}

template <class Game>
void BasicReplay<Game>::cutAt(const State &world)
{
    while (ticks > world.tick) {
        const std::int64_t dropped = std::min(runs.back().ticks, ticks - world.tick);
        ticks -= dropped;
        if ((runs.back().ticks -= dropped) == 0)
            runs.pop_back();
    }
    hashes.resize(static_cast<std::size_t>(ticks / hashTicks + 1));
}

template <class Game>
BasicPlayback<Game> playBack(const BasicReplay<Game> &replay, const GameConfig &gameConfig,
                             const typename BasicReplay<Game>::Visitor &visit)
{
    BasicPlayback<Game> playback{replay.start(gameConfig)};
    auto &world = playback.world;
    const auto expect = [&](std::uint64_t hash) {
        if (!playback.divergence && stateHash(world) != hash)
            playback.divergence = world.tick;
    };
    expect(replay.hashes.front());
    typename Game::Workspace workspace;
    for (const auto &run : replay.runs) {
        for (std::int64_t i = 0; i < run.ticks; ++i) {
            const auto &events = Game::step(world, gameConfig, run.inputs, workspace);
            if (world.tick % Replay::hashTicks == 0)
                expect(replay.hashes[static_cast<std::size_t>(world.tick / Replay::hashTicks)]);
            if (visit && !visit(run.inputs, events, world))
                return playback;
        }
    }
    expect(replay.lastHash);
    return playback;
}

template struct BasicReplay<AsteroidsGame>;
template struct BasicReplay<DangerousGame>;
template Playback playBack(const Replay &, const GameConfig &, const TickVisitor &);
template BasicPlayback<DangerousGame> playBack(const VoyageReplay &, const GameConfig &, const VoyageReplay::Visitor &);

} // namespace sw
