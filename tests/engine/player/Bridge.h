#pragma once

#include "engine/player/dangerous/DangerousStage.h"
#include "tests/engine/player/Console.h"

namespace sw {

/// At the title screen of Dangerous.
struct Bridge : Console {
    explicit Bridge(const Storage::Texts &saved = {}) : Console(Project())
    {
        storage.values[Logbook::key] = saved;
        game.showTitle();
        player.choose(GameId::Dangerous);
    }

    /// Each tap is followed by a tick.
    void taps(std::initializer_list<Key> keys)
    {
        for (const Key key : keys) {
            tap(key);
            run(1);
        }
    }

    DangerousStage &game = player.dangerous();
    const Voyage &voyage = game.voyage();
};

} // namespace sw
