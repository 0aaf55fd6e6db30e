// Ways into a project that is being edited, shared by all the panels.
#pragma once

#include "engine/content/Project.h"

#include <functional>

namespace sw {

/// A built-in shape becomes the project's own the first time that it is edited.
Shape &editShape(Project &project, ShapeId id);
Level &editLevel(Project &project, LevelId id);
/// A built-in kind gets an entry the first time that it is edited.
KindDefinition &editKind(Project &project, Kind id);
/// Replaces what the project states of a kind. Of a built-in one, the settings take what they can hold.
void restateKind(Project &project, Kind id, ShapeId shape, Properties values);
Rules &editRules(Project &project, const RuleOwner &owner);

/// The project's own settings for `LevelId::None`, and otherwise a level's overrides.
Settings &editSettings(Project &project, LevelId scope);

/// Runs a change to the list of shapes. A role that goes by name, and would now find another shape, is pinned to the
/// ones that it had.
void keepingRoles(Project &project, const std::function<void()> &change);

/// Passes every role's shape and every placed body's through `map`. `ShapeId::None` drops the reference.
void mapShapeReferences(Project &project, const std::function<ShapeId(ShapeId)> &map);

/// Gives the shapes and levels of a project that was read again the ids that their names had, so that a running game
/// and the panels keep hold of them.
void keepIds(Project &project, const Project &earlier);

/// `wanted`, or the first of "wanted-2", "wanted-3"... that is free.
std::string uniqueName(const std::string &wanted, const std::function<bool(const std::string &)> &isTaken);

} // namespace sw
