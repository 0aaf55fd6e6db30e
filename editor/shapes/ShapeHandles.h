#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// A shape's vertices as handles.
class ShapeHandles : public HandleModel
{
public:
    ShapeId id = ShapeId::None; ///< None while a new shape is being drawn.
    bool mirror = false;

    Place place() const override { return {Place::Panel::Shapes, id}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;
    std::vector<Grip> grips(const GameConfig &gameConfig, const Selection &selection,
                            const Viewport &viewport) const override;
    void dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const override;

    /// Changes the shape. A built-in one stays built in if nothing came of the change.
    void change(Project &project, const std::function<void(Shape &)> &edit) const;
};

} // namespace sw
