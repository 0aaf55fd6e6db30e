#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/rules/RuleLog.h"
#include "engine/collision/Contact.h"

#include <algorithm>

namespace sw {

enum class EventType {
    Fired, ///< `body` is the new bullet.
    Hit, ///< `body` and `other` have the poses that decided it, on the same side of any portal. See `contact`.
    Touched, ///< As for a hit, but it is a `touch` rule that looks for the pair.
    Hurt, ///< `body` lost health, and lives.
    Bounced, ///< As for a hit, but the two stopped each other. `amount` is the speed at which they closed.
    Destroyed, ///< `body` broke up. `amount` is the score that it gave.
    ShipLeft, ///< Into hyperspace.
    ShipArrived,
    GodModeEnded, ///< `body` is the ship, which nothing could hit in this tick yet.
    LifeLost, ///< `body` is the ship.
    ExtraLife,
    LevelStarted,
    LevelWon,
    GameOver,
    Overloaded, ///< The collision budget ran out, so circles decided some hits or some pairs were not looked at.
    RulesOverloaded, ///< The budget of rules, seeks and pulls ran out, so some were left out.
    FieldFull, ///< A rule could not spawn, since the field holds as many bodies as it can.
    Sounded, ///< By a rule of `body`, if it has one. `amount` is the sound's index, as `Names::sound` counts.
};

/// In a tick, of the touches and again of the bounces. Those of the players' ships are always reported.
inline constexpr std::size_t mostReportedContacts = 200;

/// Something that happened in a tick, for the canvas, the sound and the panels.
struct Event {
    EventType type;
    Body body;
    Body other;
    double amount = 0;
    Contact contact;
};

struct Tracer;

/// All that a tick reports.
struct Events : std::vector<Event> {
    RuleLog rules;
    Tracer *tracer = nullptr; ///< Set by whoever wants one body's part in the tick.
    /// The steps of a budget that went on sweeping new paths after bounces. A few bodies that are wedged into each
    /// other cost as much as a crowd, so whoever plays ahead watches this.
    std::int64_t bounceSteps = 0;
};

/// An event that says that a tick met a limit.
struct LimitInfo {
    EventType type;
    Label notice; ///< On the game.
    Label warning; ///< From a command. It takes the file's name and the tick.
};

inline constexpr std::array limitTable{
    LimitInfo{EventType::Overloaded, Label::tr("A heap used up the collision budget: circles decide"),
              Label::tr("%1: warning: in tick %2 a heap used up the collision budget, so circles decided some hits")},
    LimitInfo{EventType::RulesOverloaded, Label::tr("Rules, seeks and pulls used up their budget: some are left out"),
              Label::tr("%1: warning: in tick %2 rules, seeks and pulls used up their budget, so some were left out")},
    LimitInfo{EventType::FieldFull, Label::tr("The field is at its limit of bodies: spawning has stopped"),
              Label::tr("%1: warning: in tick %2 the field reached its limit of bodies, so spawning stopped")},
};

inline bool has(const Events &events, EventType type)
{
    return std::ranges::find(events, type, &Event::type) != events.end();
}

} // namespace sw
