#pragma once

#include "engine/content/Project.h"

#include <functional>

namespace sw {

/// A number of a project that balancing can vary: a setting, a kind's property, or one in a rule or in its formulas.
struct Parameter {
    /// As in `ship.thrust`, `boss.health` or `turret.rules[0].do[0].speed`. The numbers in a formula are `...speed[0]`.
    std::string key;
    double value = 0;
    Range range;
    bool whole = false;
    std::function<void(Project &, double)> set;

    // What a window needs in order to name the parameter.
    std::optional<std::size_t> setting;
    /// The project states it, or it is one of every kind's main numbers. A window offers only likely parameters.
    bool isLikely = true;
    RuleOwner owner = usualKind::player;
    std::optional<std::size_t> rule;
    Property property = Property::Size;
    std::optional<Property> verb; ///< The verb of the effect that holds the number.
    std::string variable; ///< In a `set` or an `add`, the variable that the number is the amount for.
    bool isInACondition = false;
    std::string formula; ///< The formula that holds the number, with dots in the number's place.
};

/// If a level is given, each setting has that level's value, and is set as an override of the level. The same goes for
/// a property that the level already overrides. The rest of a kind is the same in every level.
std::vector<Parameter> parametersOf(const Project &project, LevelId level);

} // namespace sw
