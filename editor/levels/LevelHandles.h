#pragma once

#include "editor/handles/HandleModel.h"

#include <QCoreApplication>

namespace sw {

/// A level's placed bodies as handles, with grips for the size, angle and velocity of a selected one.
class LevelHandles : public HandleModel
{
    Q_DECLARE_TR_FUNCTIONS(sw::LevelHandles)

public:
    LevelId id = LevelId::None;
    PlacedBody stamp; ///< What an insertion places.

    Place place() const override { return {.panel = Place::Panel::Levels, .level = id}; }
    Texts texts() const override;
    std::vector<Vec> handles(const GameConfig &gameConfig) const override;
    Vec gridStep(const Viewport &viewport) const override;
    void move(Project &project, const Selection &selection, std::size_t lead, Vec delta) const override;

    /// A level has one ship for the player, so inserting another moves that one.
    std::optional<std::size_t> insert(Project &project, Vec at) const override;
    QString remove(Project &project, const Selection &selection) const override;
    std::optional<std::size_t> handleCovering(const GameConfig &gameConfig, Vec point) const override;
    std::vector<Grip> grips(const GameConfig &gameConfig, const Selection &selection,
                            const Viewport &viewport) const override;
    void dragGrip(Project &project, const Selection &selection, const GripDrag &drag) const override;
};

} // namespace sw
