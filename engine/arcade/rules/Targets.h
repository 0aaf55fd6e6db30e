// Which bodies, and which player, a word such as `other` or `nearest:ball` means in one run of a rule.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The index of the body that `who` means, or `nobody`. For all bodies of a kind it gives the nearest, or the oldest if
/// the rule has no body.
std::uint32_t bodyOf(const Who &who, Tick &tick, const RuleContext &context);

/// Whether `who` means any body. This is quicker than finding the body.
bool hasABody(const Who &who, Tick &tick, const RuleContext &context);

/// The player that `who` means. For a body, that is its owner. Returns nothing for the second player in a one-player
/// game.
std::optional<std::size_t> playerOf(const std::optional<Who> &who, Tick &tick, const RuleContext &context);

/// Calls `visit` with the index of each body that an effect applies to. It skips bodies that are gone or new in this
/// tick.
template <class Visit>
void forEachTarget(const Who &who, Tick &tick, const RuleContext &context, Visit visit)
{
    const auto visitIfThere = [&](std::uint32_t index) {
        if (index != nobody && !tick.world.bodies[index].gone && !tick.isNew(tick.world.bodies[index]))
            visit(index);
    };
    if (who.which != Who::Which::All) {
        visitIfThere(who.which == Who::Which::Self ? context.body : bodyOf(who, tick, context));
        return;
    }
    const std::span<const std::uint32_t> members = tick.census.members(who.selector);
    if (tick.budget.spend(std::ssize(members)))
        std::ranges::for_each(members, visitIfThere);
}

} // namespace sw
