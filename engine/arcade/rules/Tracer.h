// What rules did for one body in one tick, for the editor. A game is played without it, and a tick that is played
// again with one goes the same way.
#pragma once

#include "engine/arcade/rules/RuleLog.h"
#include "engine/arcade/rules/RuleState.h"

namespace sw {

struct Tracer {
    struct Write {
        VariableKey variable;
        RuleKey rule;
    };

    BodyId body = BodyId::None;
    std::vector<RuleReport> reports; ///< Of the body's own rules, in order.
    std::vector<Write> writes; ///< To the body's variables by any rule, in order.
};

} // namespace sw
