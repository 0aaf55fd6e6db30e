#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleModel.h"
#include "editor/levels/Walls.h"

namespace sw {

/// A level's placed bodies as handles, with grips for the size, angle and velocity of a selected one, and for
/// the corners and edges of a wall.
class LevelHandles : public HandleModel
{
public:
    LevelId id = LevelId::None;
    PlacedBody stamp; ///< What an insertion places.
    DrawnWalls drawnWalls;

    /// The stamp, or a rock if the project has lost something that the stamp names.
    PlacedBody stampFor(const Project &project) const;

    Place place() const override { return {.panel = Place::Panel::Levels, .level = id}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;

    /// Once every player has a ship, inserting another moves the last.
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;
    std::optional<std::size_t> handleCovering(const GameConfig &gameConfig, Vec point, double reach) const override;
    std::vector<Grip> grips(const GameConfig &gameConfig, const Selection &selection,
                            const Viewport &viewport) const override;
    /// Only a wall that is selected bends, so that a drag still moves any other.
    std::optional<Grip> edgeAt(const GameConfig &gameConfig, const Selection &selection, Vec point,
                               double reach) const override;
    void dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const override;

    Change insertVertex(const Selection &selection, const Grip &edge) const;
    /// A line keeps two vertices, and an outline three.
    Change removeVertex(const Selection &selection, const Grip &grip) const;

private:
    void dragWall(Project &project, std::size_t index, const GripDrag &drag) const;
};

} // namespace sw
