// Edits to a project's list of shapes, and to the roles that they play.
#pragma once

#include "engine/content/Project.h"

#include <QStringList>

#include <set>

namespace sw {

/// The project's own shapes, and then the built-in ones that it uses.
std::vector<Shared<Shape>> libraryOf(const Project &project);

/// What a body can be given: the library, and then the box and the circle if those are not in it.
std::vector<Shared<Shape>> shapesOnOffer(const Project &project);

bool isOwnShape(const Project &project, ShapeId id);

/// Adds a shape under a free name like its own, and returns its id.
ShapeId addShape(Project &project, Shape shape);

/// Returns the shape's id, which may have changed. The name must not be another own shape's.
ShapeId renameShape(Project &project, ShapeId id, const std::string &name);

/// Its roles and placed bodies fall back to their defaults.
void deleteShape(Project &project, ShapeId id);

bool playsRole(const Project &project, ShapeId id, Role role);

/// Gives a role to a shape, or takes it away. One's first own rock replaces the stock ones, a later one joins it,
/// and any other role changes hands.
void setRole(Project &project, ShapeId id, Role role, bool plays);

/// Whether giving this shape the role of a rock would replace the stock ones. `ShapeId::None` stands for a new shape.
bool wouldReplaceStockRocks(const Project &project, ShapeId id);

/// The shapes that a role, a kind or a level uses.
std::set<ShapeId> usedShapes(const Project &project);

/// The roles and the levels that use a shape, in words.
QStringList usesOf(const Project &project, ShapeId id);

} // namespace sw
