#pragma once

#include "engine/asteroids/Body.h"

namespace sw {

enum class EventType {
    Fired, ///< `body` is the new bullet.
    Hit, ///< `body` and `other` are as they were when they met, on the same side of any portal, at the time `amount`.
    Bounced, ///< `amount` is the speed at which `body` closed with another rock.
    Destroyed, ///< `body` broke up. `amount` is the score that it gave.
    ShipLeft, ///< Into hyperspace.
    ShipArrived,
    LifeLost, ///< `body` is the ship.
    ExtraLife,
    LevelStarted,
    LevelWon,
    GameOver,
};

/// Something that happened in a tick, for the canvas, the sound and the panels.
struct Event {
    EventType type;
    Body body;
    Body other;
    double amount = 0;
};

using Events = std::vector<Event>;

} // namespace sw
