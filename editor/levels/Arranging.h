// Lays out a level's selected bodies: repeats, aligns and distributes them. Each function changes a project that has
// the level as `config` shows it.
#pragma once

#include "editor/handles/HandleModel.h"

namespace sw {

/// The box round the shapes of some bodies, where they stand.
Box boundsOf(const Selection &selection, const LevelConfig &config);

/// The round distance at which copies of these bodies stand side by side: flush if they are fixed, and otherwise with
/// room to turn.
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
    int count = 1; ///< With the original.
    Vec centre{0, 0};
    double arc = 360; ///< Degrees from the original to the last copy. A whole turn is shared out evenly.
};

/// The copies go to the right and down. Those that would leave the field there go on the other side. Adds nothing, and
/// returns false, if the level has no room for them all.
bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const RowsAndColumns &pattern);
/// Likewise, with copies that are turned as they go round, and their velocities with them.
bool repeat(Project &project, const LevelConfig &config, const Selection &selection, const Round &pattern);

/// `axis` is 0 for x and 1 for y. `side` is 0 for the left or the top, 0.5 for the middle and 1 for the other side.
/// Several bodies line up with the box round them all, and a single one with the field.
void align(Project &project, const LevelConfig &config, const Selection &selection, int axis, double side);

/// Moves the bodies together.
void centreInField(Project &project, const LevelConfig &config, const Selection &selection, int axis);

/// Makes the gaps between the bodies equal. The first and the last stay where they are.
void distribute(Project &project, const LevelConfig &config, const Selection &selection, int axis);

} // namespace sw
