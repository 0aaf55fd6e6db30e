#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/recording/Timeline.h"

namespace sw {

/// Dangerous for the recording code. `AsteroidsGame` explains the members.
struct DangerousGame {
    static constexpr GameId id = GameId::Dangerous;
    static constexpr int latestRevision = 1;

    using State = Voyage;
    using Input = SpaceInput;
    using Events = SpaceEvents;
    using Workspace = SpaceEvents;

    struct Start : Departure {
        int revision = latestRevision;
    };

    static Start startOf(const GameConfig &, const Departure &departure) { return {departure}; }
    static State firstState(const GameConfig &config, const Start &start)
    {
        return Voyage(config.project().settings, start);
    }
    static const Events &step(State &voyage, const GameConfig &config, const Input &input, Workspace &events)
    {
        return events = sw::step(voyage, config.project().settings, input);
    }
    static TickMarks marksOf(const Events &events)
    {
        using enum SpaceEvent::Type;
        return {has(events, Broke) || has(events, Hit) || has(events, Crashed), has(events, Wrecked)};
    }
};

using VoyageReplay = BasicReplay<DangerousGame>;
using VoyageTimeline = BasicTimeline<DangerousGame>;

/// Calls a template with the type that describes a game.
template <class Function>
auto withGame(GameId game, Function function)
{
    return game == GameId::Asteroids ? function(AsteroidsGame()) : function(DangerousGame());
}

} // namespace sw
