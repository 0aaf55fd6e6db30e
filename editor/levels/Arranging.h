// Lays out a level's selected bodies: repeats, aligns and distributes them. In each function, `config` must describe
// the level as it is in `project`.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The bounding box of the selected bodies' shapes, in field coordinates.
Box boundsOf(const Selection &selection, const LevelConfig &config);

/// The distance at which copies of these bodies stand side by side, rounded up. Fixed bodies stand flush, and others
/// get room to turn.
Vec spacingFor(std::span<const PlacedBody> bodies, const LevelConfig &config);

/// The selected bodies that can be copied, which leaves out the players' ships.
Selection copiableOf(const Selection &selection, const LevelConfig &config);

struct RowsAndColumns {
    int columns = 1;
    int rows = 1;
    Vec spacing{0, 0};
    double stagger = 0; ///< How far every second row is moved to the right.
};

struct Round {
    int count = 1; ///< Includes the original.
    Vec centre{0, 0};
    double arc = 360; ///< Degrees from the original to the last copy. A whole turn is divided evenly.
};

/// Adds copies to the right of and below the originals. Copies that would leave the field go to the left or above
/// instead. Adds nothing, and returns false, if the level cannot hold them all.
bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const RowsAndColumns &pattern);
/// Adds copies round a centre, and turns their angles and velocities to match. Returns false as the overload above
/// does.
bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const Round &pattern);

/// `axis` is 0 for x and 1 for y. `side` is 0 for the left or the top, 0.5 for the middle and 1 for the other side.
/// Several bodies are aligned with their common bounding box, and a single body with the field.
void align(Project &project, const LevelConfig &config, const Selection &selection, int axis, double side);

/// Moves the bodies as one group.
void centreInField(Project &project, const LevelConfig &config, const Selection &selection, int axis);

/// Makes the gaps between the bodies equal. The first and the last stay where they are.
void distribute(Project &project, const LevelConfig &config, const Selection &selection, int axis);

} // namespace sw
