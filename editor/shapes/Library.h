// Edits to a project's list of shapes, and to the roles that they play.
#pragma once

#include "engine/content/Project.h"

#include <QStringList>

#include <set>

namespace sw {

/// The project's own shapes, followed by the built-in shapes that it uses.
std::vector<Shared<Shape>> libraryOf(const Project &project);

/// The shapes that a body can be given: the library, followed by the box and the circle if the library lacks them.
std::vector<Shared<Shape>> shapesOnOffer(const Project &project);

bool isOwnShape(const Project &project, ShapeId id);

/// Adds a shape under a free name based on the shape's own name, and returns its id.
ShapeId addShape(Project &project, Shape shape);

/// Returns the shape's id, which may have changed. None of the project's other own shapes may have the name.
ShapeId renameShape(Project &project, ShapeId id, const std::string &name);

/// Roles and placed bodies that used the shape fall back to their default shapes.
void deleteShape(Project &project, ShapeId id);

bool isTheCover(const Project &project, ShapeId id);
/// Makes the shape the game's picture, or takes that use from it. The picture is found by its name, so the old one and
/// the new one are both renamed. Returns the id of the shape to open.
ShapeId setCover(Project &project, ShapeId id, bool isCover);

bool playsRole(const Project &project, ShapeId id, Role role);

/// Gives a role to a shape, or takes it away. The user's first rock replaces the stock rocks, and later rocks are added
/// to it. Any other role is taken from the shape that had it.
void setRole(Project &project, ShapeId id, Role role, bool plays);

/// Whether making this shape a rock would replace the stock rocks. `ShapeId::None` stands for a new shape.
bool wouldReplaceStockRocks(const Project &project, ShapeId id);

/// The shapes that a role, a kind, a level or the title screen uses.
std::set<ShapeId> usedShapes(const Project &project);

/// The roles and the levels that use a shape, in words.
QStringList usesOf(const Project &project, ShapeId id);

} // namespace sw
