// Records what rules did for one body in one tick, for the editor. A game is played without a tracer. Playing a tick
// again with a tracer gives the same result.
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
    std::vector<RuleReport> reports; ///< The reports of the body's own rules, in order.
    std::vector<Write> writes; ///< The writes to the body's variables by any rule, in order.
};

} // namespace sw
