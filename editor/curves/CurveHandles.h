#pragma once

#include "editor/curves/CurveKeys.h"
#include "editor/handles/HandleModel.h"

namespace sw {

/// Presents a curve's points as handles. A dragged point stops short of its neighbours, so the points stay in order.
class CurveHandles : public HandleModel
{
public:
    CurveKey key = CurveId::RockCount;
    LevelId scope = LevelId::None;

    Place place() const override { return {.panel = Place::Panel::Curves, .level = scope, .curve = key}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;

    /// Changes the curve. If the scope is a level, the first edit that makes a difference gives the level an override.
    void change(Project &project, const std::function<void(Curve &)> &edit) const;
};

} // namespace sw
