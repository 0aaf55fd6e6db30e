// A track is a body that other bodies follow. These functions find a project's tracks, make a track from a drawing, and
// show which way a track runs.
#pragma once

#include "editor/handles/Viewport.h"
#include "editor/levels/WallEdits.h"

class QPainter;

namespace sw {

/// The kinds that something follows, and the kinds that can only be meant as tracks: invisible, fixed and with no other
/// use.
std::set<Kind> trackKindsOf(const Project &project);

/// Makes a track from the drawn paths. Each of `riders` that can follow the track is moved to its start and set to
/// follow it.
WallEdit drawTrack(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths,
                   const Selection &riders);

/// Those of `bodies` that are tracks with shapes of their own.
Selection tracksAmong(const Selection &bodies, const LevelConfig &config, const Project &project);
void reverseTracks(Project &project, const LevelConfig &config, const Selection &tracks);

/// Paints arrowheads that show which way a follower moves at a positive speed.
void paintTrack(QPainter &painter, const Viewport &viewport, const Body &track, const LevelConfig &config);

} // namespace sw
