// How a body gets its properties, and how a live one is written as a level would place it.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// A body of a kind, at the origin. `shapeIndex` picks among the kind's shapes, if it has several.
Body newBody(Kind kind, std::size_t shapeIndex, const LevelConfig &config);

/// A body exactly as placed. `index` is its place in the level.
Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config);

PlacedBody placementOf(const Body &body, const LevelConfig &config);

/// A property as a formula reads it. A lifetime is the seconds that are left.
double propertyOf(const Body &body, Property property, const LevelConfig &config);

/// Gives a body a property or a shape that a rule has set, and takes it away again.
void setRuleValue(Body &body, QuantityRef of, double value, const LevelConfig &config);
void dropRuleValue(Body &body, QuantityRef of, const LevelConfig &config);

/// A piece of a body that splits has the same traits, such as its colour, but a size and a motion of its own.
void inheritTraits(Body &piece, const Body &whole, const LevelConfig &config);

/// Gives a body what its traits say, except for what is its own. Doing so twice changes nothing.
void followTraits(Body &body, const LevelConfig &config);

/// The same, after an edit of the project.
void followEdit(Body &body, const LevelConfig &config);

} // namespace sw
