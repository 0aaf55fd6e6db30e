#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleModel.h"
#include "editor/levels/Walls.h"

namespace sw {

/// Presents a level's placed bodies as handles. A selected body gets grips for its size, angle and velocity, and a wall
/// also gets grips for its corners and edges.
class LevelHandles : public HandleModel
{
public:
    LevelId id = LevelId::None;
    PlacedBody stamp; ///< The body that an insertion places a copy of.
    DrawnWalls drawnWalls;

    /// The stamp, or a rock if the project has lost something that the stamp names.
    PlacedBody stampFor(const Project &project) const;

    Place place() const override { return {.panel = Place::Panel::Levels, .level = id}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;

    /// If every player already has a ship, inserting another ship moves the last one instead.
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;
    std::optional<std::size_t> handleCovering(const GameConfig &gameConfig, Vec point, double reach) const override;
    std::vector<Grip> grips(const GameConfig &gameConfig, const Selection &selection,
                            const Viewport &viewport) const override;
    /// Only a selected wall bends, so that a drag on any other wall still moves it.
    std::optional<Grip> edgeAt(const GameConfig &gameConfig, const Selection &selection, Vec point,
                               double reach) const override;
    void dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const override;

    Change insertVertex(const Selection &selection, const Grip &edge) const;
    /// Leaves a line at least two vertices, and an outline at least three.
    Change removeVertex(const Selection &selection, const Grip &grip) const;

private:
    void dragWall(Project &project, std::size_t index, const GripDrag &drag) const;
};

} // namespace sw
