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

    // What a window needs to name it.
    std::optional<std::size_t> setting;
    bool isLikely = true; ///< It is stated, or it is one that every kind is known by. A window offers only those.
    RuleOwner owner = usualKind::player;
    std::optional<std::size_t> rule;
    Property property = Property::Size;
    std::optional<Property> verb; ///< Of the effect that it is in.
    std::string variable; ///< That it is the amount for, in a `set` or an `add`.
    bool isInACondition = false;
    std::string formula; ///< That it is in, with dots in its place.
};

/// With a level, a setting has that level's value, and is set as its override. So is a property that
/// the level overrides. The rest of a kind is the same in every level.
std::vector<Parameter> parametersOf(const Project &project, LevelId level);

} // namespace sw
