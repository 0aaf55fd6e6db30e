// What the drawing tools and the Walls menu do to a level's walls. In each function, `config` must describe the level
// as it is in `project`.
#pragma once

#include "editor/drawing/Combining.h"
#include "editor/levels/LevelHandles.h"

namespace sw {

struct WallEdit {
    Selection walls; ///< The walls that the edit made or changed.
    QString refusal; ///< If the edit changed nothing, the reason for the user.
    QString remark; ///< Tells the user of a side effect that the canvas does not show.
};

/// Makes a wall from the drawn paths. A closed wall is solid inside, so an outline around the ship's start becomes a
/// cave instead, with rock all around it to the field's edge. Nothing can arrive through the rock, so the level's
/// spawning is turned off.
WallEdit drawWall(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths);

/// Takes the area of an outline out of every closed wall that it overlaps.
WallEdit cutOut(Project &project, const LevelHandles &level, const LevelConfig &config, const Region &outline);

/// Those of `bodies` that are walls. `closedWallsAmong` keeps only the walls that cover an area.
Selection wallsAmong(const Selection &bodies, const LevelConfig &config);
Selection closedWallsAmong(const Selection &bodies, const LevelConfig &config);

/// The result replaces the wall that was placed first, and the other walls are removed.
WallEdit combineWalls(Project &project, const LevelHandles &level, const LevelConfig &config, const Selection &walls,
                      Combination how);

/// Neither function changes corners on the field's edge, so that rock still fills the screen there.
void roundWalls(Project &project, const LevelConfig &config, const Selection &walls, double radius);
void smoothWalls(Project &project, const LevelConfig &config, const Selection &walls);

} // namespace sw
