// Functions that all the panels use to change a project.
#pragma once

#include "engine/content/Project.h"

#include <functional>

namespace sw {

/// A built-in shape becomes the project's own the first time that it is edited.
Shape &editShape(Project &project, ShapeId id);
Level &editLevel(Project &project, LevelId id);
/// A built-in kind gets an entry the first time that it is edited.
KindDefinition &editKind(Project &project, Kind id);
/// Replaces the shape and the values that the project states for a kind. For a built-in kind, each value that has a
/// matching setting is stored in that setting.
void restateKind(Project &project, Kind id, ShapeId shape, Properties values);
Rules &editRules(Project &project, const RuleOwner &owner);

/// The project's own settings for `LevelId::None`, and otherwise a level's overrides.
Settings &editSettings(Project &project, LevelId scope);

/// Runs a change to the list of shapes without changing which shapes the roles use. If a role finds its shapes by name
/// and would now find different ones, it is given its earlier shapes explicitly.
void keepingRoles(Project &project, const std::function<void()> &change);

/// Passes the shape ids of every role and every placed body through `map`. A result of `ShapeId::None` removes the
/// reference.
void mapShapeReferences(Project &project, const std::function<ShapeId(ShapeId)> &map);

/// Gives the shapes, levels, kinds, counters and rules of a reloaded project the ids that they had in `earlier`, so
/// that the running game and the panels can still find them.
void keepIds(Project &project, const Project &earlier);

/// Returns `wanted` if it is free, and otherwise the first free name of "wanted-2", "wanted-3" and so on.
/// `separator` stands before the number.
std::string uniqueName(const std::string &wanted, const std::function<bool(const std::string &)> &isTaken,
                       std::string_view separator = "-");

} // namespace sw
