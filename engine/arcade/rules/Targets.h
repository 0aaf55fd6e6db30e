// Which bodies, and which player, a word such as `other` or `nearest:ball` means in one run of a rule.
#pragma once

#include "engine/arcade/rules/RuleContext.h"

namespace sw {

/// The index of the one body, or `nobody`. For all of a kind it is the nearest, or the oldest in a rule with no body.
std::uint32_t bodyOf(const Who &who, Tick &tick, const RuleContext &context);

/// Whether there is one, which is quicker than finding it.
bool hasABody(const Who &who, Tick &tick, const RuleContext &context);

/// For a body, its owner. None for the second player in a game of one.
std::optional<std::size_t> playerOf(const std::optional<Who> &who, Tick &tick, const RuleContext &context);

/// Calls `visit` with the index of each body that an effect is for. One that is gone, or new in this tick, is none.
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
