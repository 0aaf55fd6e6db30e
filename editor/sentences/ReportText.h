// Puts into words what the running game says of a rule.
#pragma once

#include "engine/arcade/rules/RuleLog.h"
#include "engine/content/Names.h"

#include <QString>

namespace sw {

/// "speed was 41, not less than 15", and the same for each other term that stood in the way.
QString refusalText(const Condition &stated, const RuleReport &report, const Names &names);

/// "there is no paddle"
QString missingText(const Who &who, const Names &names);

/// The name of the state that has this code in a formula.
QString stateText(double code, const Names &names);

} // namespace sw
