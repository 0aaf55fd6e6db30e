#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/rules/RuleLog.h"
#include "engine/collision/Contact.h"

#include <algorithm>

namespace sw {

enum class EventType {
    Fired, ///< `body` is the new bullet.
    Hit, ///< `body` and `other` have their poses at the contact, on the same side of any portal. See `contact`.
    Touched, ///< Like `Hit`, but for a pair that a `touch` rule looks for.
    Hurt, ///< `body` lost health, and lives.
    Bounced, ///< Like `Hit`, but the two bodies stopped each other. `amount` is their closing speed.
    Destroyed, ///< `body` broke up. `amount` is the score that it gave.
    ShipLeft, ///< A ship went into hyperspace.
    ShipArrived,
    GodModeEnded, ///< `body` is the ship. It was still protected in this tick.
    LifeLost, ///< `body` is the ship.
    LifeTaken, ///< A rule took a life and left the ship, as when a ball is missed. `body` is the ship.
    ExtraLife,
    LevelStarted,
    LevelWon,
    GameOver,
    Overloaded, ///< The collision budget ran out, so circles decided some hits or some pairs were not looked at.
    RulesOverloaded, ///< The budget of rules, seeks and pulls ran out, so some were left out.
    FieldFull, ///< A rule could not spawn, since the field holds as many bodies as it can.
    Sounded, ///< A rule played a sound. `body` is the rule's body, if any. `amount` is the index from `Names::sound`.
};

/// The most touches that one tick reports, and also the most bounces. Contacts of the players' ships are always
/// reported.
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
    Tracer *tracer = nullptr; ///< A caller sets this to record what happens to one body during the tick.
    /// The budget steps spent on sweeping new paths after bounces. A few bodies that are wedged into each other can
    /// cost as much as a crowd, so code that simulates ahead watches this number.
    std::int64_t bounceSteps = 0;
};

/// The messages for an event which reports that a tick reached a limit.
struct LimitInfo {
    EventType type;
    Label notice; ///< Shown over the game.
    Label warning; ///< Printed by a command. Its arguments are the file's name and the tick.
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
