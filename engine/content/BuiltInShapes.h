#pragma once

#include "engine/content/Shape.h"
#include "engine/content/Shared.h"

namespace sw {

/// The shapes that any project can name, in rising order of id. A shape whose name starts with a role's key plays that
/// role in a file that does not state the role. Stored projects rely on these points, so they must never change.
const std::vector<Shared<Shape>> &builtInShapes();

/// A project's shape of this name is its picture on the title screen. It is shrunk if it is higher than `coverFrame`.
inline constexpr std::string_view coverName = "cover";
inline constexpr Box coverFrame{{-1, -0.75}, {1, 0.75}};

/// The points of the shape "circle". A shape whose only solid path has these bounces as a true circle.
const std::vector<Vec> &circlePoints();

} // namespace sw
