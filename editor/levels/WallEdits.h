// What the drawing tools and the Walls menu do to a level's walls. Each function changes a project that has the level
// as `config` shows it.
#pragma once

#include "editor/drawing/Combining.h"
#include "editor/levels/LevelHandles.h"

namespace sw {

struct WallEdit {
    Selection walls; ///< That it made or changed.
    QString refusal; ///< Why it changed nothing.
    QString remark; ///< What else it did, which the canvas does not show.
};

/// Makes a wall of what was drawn. A closed wall is solid right through, so an outline round the ship's start becomes a
/// cave instead, with rock all round it to the field's edge. Nothing can arrive through that, so the level stops
/// spawning.
WallEdit drawWall(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths);

/// Takes the area of an outline out of every closed wall that it overlaps.
WallEdit cutOut(Project &project, const LevelHandles &level, const LevelConfig &config, const Region &outline);

/// Of some bodies, the walls; and those of them that cover an area.
Selection wallsAmong(const Selection &bodies, const LevelConfig &config);
Selection closedWallsAmong(const Selection &bodies, const LevelConfig &config);

/// The result takes the place of the wall that was placed first, and the others go.
WallEdit combineWalls(Project &project, const LevelHandles &level, const LevelConfig &config, const Selection &walls,
                      Combination how);

/// Both leave alone the corners on the field's edge, where rock should go on filling the screen.
void roundWalls(Project &project, const LevelConfig &config, const Selection &walls, double radius);
void smoothWalls(Project &project, const LevelConfig &config, const Selection &walls);

} // namespace sw
