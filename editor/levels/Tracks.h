// A track is a body that others follow. These find the tracks of a project, make one of what was drawn, and show which
// way one runs.
#pragma once

#include "editor/handles/Viewport.h"
#include "editor/levels/WallEdits.h"

class QPainter;

namespace sw {

/// The kinds that something follows, and those that wait for a follower: unseen, fixed, and of no other use.
std::set<Kind> trackKindsOf(const Project &project);

/// Makes a track of what was drawn. Those of `riders` that can follow it are put at its start, and do.
WallEdit drawTrack(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths,
                   const Selection &riders);

/// Of some bodies, the tracks that have shapes of their own.
Selection tracksAmong(const Selection &bodies, const LevelConfig &config, const Project &project);
void reverseTracks(Project &project, const LevelConfig &config, const Selection &tracks);

/// Arrowheads that point the way in which a follower goes at a positive speed.
void paintTrack(QPainter &painter, const Viewport &viewport, const Body &track, const LevelConfig &config);

} // namespace sw
