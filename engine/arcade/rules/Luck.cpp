#include "engine/arcade/rules/Luck.h"

namespace sw {
namespace {

/// Clearing a wait's `source` makes its length be evaluated again, as after an edit.
void redraw(Wait &wait, const CompiledRule &rule)
{
    if (wait.number < rule.waits.size() && rule.waits[wait.number].seconds.reads(Quantity::Random))
        wait.source = noName;
}

void redraw(RuleState &state, const CompiledRule &rule, Random &random)
{
    if (state.wait)
        redraw(state.wait.edit(), rule);
    if (rule.trigger != Trigger::Every || !rule.seconds.reads(Quantity::Random))
        return;
    // The new period must be at least as long as the time that has already passed.
    const std::optional<Vec> range = rule.seconds.range();
    const double over =
        range && range->y > range->x ? (toSeconds(state.elapsed) - range->x) / (range->y - range->x) : 0;
    state.share = random.between(std::clamp(over, 0.0, 1.0), 1);
}

} // namespace

void redrawLuck(World &world, const LevelConfig &config, std::uint64_t seed)
{
    Random random(seed);
    const auto redrawList = [&](RuleSlots slots, const CompiledRules &list) {
        // After an edit, the rule states match the rules again only in the next tick.
        for (std::size_t i = 0; i < std::min<std::size_t>(slots.count, list.rules.size()); ++i)
            redraw(world.ruleStates[slots.first + i], list.rules[i], random);
    };
    redrawList(world.progress.rootRules, config.kinds().rootRules());
    redrawList(world.progress.levelRules, config.levelRules());
    for (const Body &body : world.bodies)
        redrawList(body.rules, config.kindOf(body).rules);
    for (LastWait &last : world.lastWaits) {
        if (const CompiledRule *rule = config.findRule(last.rule))
            redraw(last.wait, *rule);
    }
    world.cooldownLuck = random.next();
    world.random = Random(random.next());
}

} // namespace sw
