#include "engine/arcade/rules/States.h"

namespace sw {

void enterState(Tick &tick, std::uint32_t index, NameCode state)
{
    Body &body = tick.world.bodies[index];
    const KindRow &kind = tick.config.kindOf(body);
    if (body.state == state || std::ranges::count(kind.states, state) == 0)
        return;
    const NameCode left = std::exchange(body.state, state);
    tick.budget.spend(body.rules.count);
    for (std::uint32_t i = 0; i < body.rules.count; ++i) {
        const CompiledRule &rule = kind.rules.rules[i];
        RuleState &ruleState = tick.world.ruleStates[body.rules.first + i];
        if (rule.isIn(left))
            ruleState.wait = {};
        if (rule.isIn(state)) {
            ruleState.elapsed = 0;
            ruleState.heldFor = 0;
        }
    }
    tick.entrants.push_back(index);
}

} // namespace sw
