#pragma once

#include "editor/shapes/PathMarks.h"
#include "editor/shapes/Vertices.h"

namespace sw {

/// A shape's vertices as handles, and its paths as objects.
class ShapeHandles : public HandleModel
{
public:
    ShapeId id = ShapeId::None; ///< `ShapeId::None` while a new shape is being drawn.
    Symmetry symmetry;
    PathMarks marks;

    /// Null if the project has no such shape.
    const Shape *shapeIn(const Project &project) const;

    Place place() const override { return {Place::Panel::Shapes, id}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    std::vector<HandleState> handleStates(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;
    Selection objectAt(const GameConfig &gameConfig, Vec point, double reach) const override;
    Selection objectOf(const GameConfig &gameConfig, const Grip &edge) const override;
    std::optional<Grip> edgeAt(const GameConfig &gameConfig, const Selection &selection, Vec point,
                               double reach) const override;
    std::vector<Grip> grips(const GameConfig &gameConfig, const Selection &selection,
                            const Viewport &viewport) const override;
    void dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const override;

    /// These paths and their symmetric twins, except for any that are hidden or locked.
    PathSet withEditableTwins(const Shape &shape, const PathSet &paths) const;

    /// Changes the shape. A built-in shape stays built in if the edit makes no difference.
    void change(Project &project, const std::function<void(Shape &)> &edit) const;
    /// Like `change`, for an edit that keeps the paths in the same order. Hidden and locked paths are left unchanged.
    void reshape(Project &project, const std::function<void(Shape &)> &edit) const;

private:
    std::optional<EdgePoint> editableEdgeNear(const Shape &shape, Vec point, double reach) const;
};

} // namespace sw
