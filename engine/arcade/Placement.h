// How a body gets its properties, and how a live body is turned back into a level's placed body.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

/// A body of a kind, at the origin. `shapeIndex` picks among the kind's shapes, if it has several.
Body newBody(Kind kind, std::size_t shapeIndex, const LevelConfig &config);

/// A body exactly as the level places it. `index` is its index among the level's bodies.
Body bodyFrom(const PlacedBody &placed, std::size_t index, const LevelConfig &config);

PlacedBody placementOf(const Body &body, const LevelConfig &config);

/// A property as a formula reads it. A lifetime is the seconds that are left.
double propertyOf(const Body &body, Property property, const LevelConfig &config);

/// `setRuleValue` gives a body a property or a shape that a rule has set. `dropRuleValue` takes it away again.
void setRuleValue(Body &body, QuantityRef of, double value, const LevelConfig &config);
void dropRuleValue(Body &body, QuantityRef of, const LevelConfig &config);

/// Gives a piece the traits of the body that split, such as its colour. The piece keeps its own size and motion.
void inheritTraits(Body &piece, const Body &whole, const LevelConfig &config);

/// Copies a body's traits into the body, except where the body has its own value. A second call changes nothing.
void followTraits(Body &body, const LevelConfig &config);

/// Like `followTraits`, but first brings the body's own traits up to date with an edit of the project.
void followEdit(Body &body, const LevelConfig &config);

} // namespace sw
