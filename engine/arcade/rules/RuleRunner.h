// Runs a project's rules, list by list, and keeps a state for each rule of each body.
#pragma once

#include "engine/arcade/Tick.h"

#include <functional>

namespace sw {

/// What a rule runs for.
struct RuleContext {
    std::uint32_t body = nobody;
    std::uint32_t other = nobody;
    std::function<void(double share)> bounce; ///< Only a touch has one.
    std::optional<double> impact; ///< The speed at which the two bodies of a touch closed.
    std::optional<std::size_t> chosenPlayer; ///< For whom a rule with no body is tried, or who destroyed the body.

    /// The chosen one; failing that, the body's owner, the other's, or the first player.
    std::size_t player(const World &world) const;
};

/// Gives each body and the level a state for each of their rules, as the project has them now. A rule keeps its state
/// through an edit. `spare` is memory to reuse.
void followRules(Tick &tick, std::vector<RuleState> &spare);

/// Runs those of a body's rules that have one of the triggers.
void runRulesOf(Tick &tick, const RuleContext &context, Triggers triggers);

/// Likewise for the root, the level, and then each body in order of creation.
void runAllRules(Tick &tick, Triggers triggers);

/// The `start` rules of the level and of the bodies that are new, at the head of a tick.
void runStartRules(Tick &tick);

/// The `every` and `when` rules, after the contacts.
void runTimedRules(Tick &tick);

/// The share of its speed that a body keeps, if it has a rule that bounces it off another.
std::optional<double> bounceOf(Tick &tick, std::uint32_t body, std::uint32_t other);

} // namespace sw
