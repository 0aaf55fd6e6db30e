// Describes one body of a running game in words.
#pragma once

#include "engine/recording/BodyTrace.h"

#include <QString>

namespace sw {

struct BodyFact {
    QString name;
    QString value;
    std::optional<BodyTrace::Dated<RuleKey>> setter; ///< The rule that last set the value, or the rule that is waiting.
};

/// Lists the body's motion, state, health and counters, the properties that rules have set, and the rules that are
/// waiting. `trace` may be null.
std::vector<BodyFact> factsOf(const Body &body, const World &world, const BodyTrace *trace, const Project &project,
                              const Names &names);

} // namespace sw
