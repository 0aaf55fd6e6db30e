// A project is everything that a file holds, as a plain value. A copy costs one pointer for each shape, mesh, kind
// and level.
#pragma once

#include "engine/content/GameControl.h"
#include "engine/content/Level.h"
#include "engine/content/Mesh.h"
#include "engine/content/Shared.h"
#include "engine/content/Tune.h"

namespace sw {

/// The highest ids that earlier revisions of an open project had. A paused game and its history may still hold those
/// ids, so nothing new gets one of them.
struct UsedIds {
    ShapeId shape = ShapeId::None;
    LevelId level = LevelId::None;
    Kind kind = lastBuiltInKind;
    CounterId counter = CounterId::None;
    RuleId rule = RuleId::None;

    /// No file holds these ids, so they do not make two projects differ.
    bool operator==(const UsedIds &) const { return true; }
};

struct Project {
    std::string title;
    std::string author;
    std::string intro; ///< A few lines for the title screen.
    ControlNames controls;
    std::vector<Shared<Shape>> shapes;
    std::vector<Shared<Mesh>> meshes;
    Settings settings;
    std::vector<Shared<Level>> levels;
    std::vector<Shared<KindDefinition>> kinds;
    std::vector<Counter> counters;
    Rules rules; ///< The rules that apply in every level.
    std::vector<Tune> tunes;
    std::string music; ///< The name of the tune that plays where no level or rule chooses another. Empty for none.
    UsedIds usedIds;

    /// The project's own shape or else the built-in one; null if there is neither.
    const Shared<Shape> *findShape(ShapeId id) const;
    const Shared<Shape> *findShape(std::string_view name) const;

    const Shared<Mesh> *findMesh(std::string_view name) const;
    const Tune *findTune(std::string_view name) const;

    /// Null for a built-in kind that the project adds nothing to.
    const KindDefinition *findKind(Kind id) const;
    std::string_view nameOf(Kind id) const;
    /// The built-in kinds, and then the project's own.
    std::vector<Kind> allKinds() const;
    /// All of a kind's properties in a level: its initial ones, then what the project states, then the level's
    /// override. `inForce` are the settings in that level.
    Properties propertiesOf(Kind id, const Settings &inForce, const Level *level) const;
    /// The same, by a level's id. If there is no such level, no level's overrides apply.
    Properties propertiesOf(Kind id, LevelId level = LevelId::None) const;
    /// The project's settings, with a level's overrides if it has that level.
    Settings settingsIn(LevelId level) const;
    /// The shape that a kind states. A kind that states no shape, or whose shape was deleted, looks like a rock.
    const Shape &shapeOf(const KindDefinition &kind) const;

    const Level *findLevel(LevelId id) const;
    const Level *findLevel(std::string_view name) const;
    LevelId firstLevel() const { return levels.empty() ? LevelId::None : levels.front()->id; }

    /// An empty list for an owner that the project does not have.
    const Rules &rulesOf(const RuleOwner &owner) const;

    /// The shapes that play a role: as stated, else the shape of the role's name, else the built-in ones.
    std::vector<ShapeId> shapesOf(Role role) const;

    ShapeId unusedShapeId() const;
    LevelId unusedLevelId() const;
    Kind unusedKindId() const;
    CounterId unusedCounterId() const;
    /// An id that no list of rules uses.
    RuleId unusedRuleId() const;

    bool operator==(const Project &) const = default;
};

using ProjectPointer = std::shared_ptr<const Project>;

/// Visits the rules of the game, of each kind and of each level.
void forEachRule(const Project &project, const std::function<void(const Rule &)> &visit);

/// Visits every set of properties that can name a kind: those of kinds, overrides, placed bodies, rules and effects.
void forEachProperties(const Project &project, const std::function<void(const Properties &)> &visit);

/// A project with just one shape. A rock's shape keeps its role, so that its 3D model stays as rounded.
Project shapeAlone(const Project &project, ShapeId id);

/// States every setting, built-in sound, curve and role, and copies the built-in shapes that the roles use into the
/// project.
void spellOut(Project &project);

} // namespace sw
