#include "engine/arcade/rules/Targets.h"

namespace sw {
namespace {

std::uint32_t randomBodyOf(std::size_t selector, Tick &tick)
{
    constexpr int mostDraws = 16;
    const std::span<const std::uint32_t> members = tick.census.members(selector);
    const auto isThere = [&tick](std::uint32_t index) {
        return !tick.world.bodies[index].gone && !tick.isNew(tick.world.bodies[index]);
    };
    for (int draw = 0; draw < mostDraws && !members.empty(); ++draw) {
        const std::uint32_t index = members[tick.world.random.integer(0, static_cast<int>(members.size()) - 1)];
        if (isThere(index))
            return index;
    }
    // Every draw failed, so nearly all the bodies are gone or new. Take the first that is neither.
    const auto first = tick.budget.spend(std::ssize(members)) ? std::ranges::find_if(members, isThere) : members.end();
    return first == members.end() ? nobody : *first;
}

} // namespace

std::uint32_t bodyOf(const Who &who, Tick &tick, const RuleContext &context)
{
    const World &world = tick.world;
    const Body *self = context.self(world);
    switch (who.which) {
    case Who::Which::Self:
        return context.body;
    case Who::Which::Other:
        return context.other;
    case Who::Which::It:
        return context.target;
    case Who::Which::Spawner:
        return self ? indexOf(self->spawner, world) : nobody;
    case Who::Which::Random:
        return randomBodyOf(who.selector, tick);
    case Who::Which::Nearest:
    case Who::Which::All:
        if (!self)
            return tick.census.oldest(who.selector).value_or(nobody);
        return tick.census.nearest(who.selector, self->position, context.body, tick.config.field())
            .index.value_or(nobody);
    default:
        const std::optional<std::size_t> player = playerOf(who, tick, context);
        return player ? indexOf(world.players[*player].ship, world) : nobody;
    }
}

bool hasABody(const Who &who, Tick &tick, const RuleContext &context)
{
    if (!who.isOfAKind())
        return bodyOf(who, tick, context) != nobody;
    const bool isOneItself =
        context.body != nobody && tick.config.kinds().selects(who.selector, tick.world.bodies[context.body].kind);
    return tick.census.count(who.selector) > (isOneItself ? 1 : 0);
}

std::optional<std::size_t> playerOf(const std::optional<Who> &who, Tick &tick, const RuleContext &context)
{
    const World &world = tick.world;
    if (!who || who->which == Who::Which::Player)
        return context.player(world);
    if (who->isAPlayer()) {
        const std::size_t player = who->which == Who::Which::Player1 ? 0 : 1;
        return player < world.players.size() ? std::optional(player) : std::nullopt;
    }
    const std::uint32_t index = bodyOf(*who, tick, context);
    return index != nobody && world.bodies[index].hasOwner() ? world.bodies[index].owner : context.player(world);
}

} // namespace sw
