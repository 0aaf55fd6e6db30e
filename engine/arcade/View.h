// Which part of the field is shown. A view that is smaller than the field follows the ships. The view is part of the
// world only in a game whose rules read or set it. In other games the screen keeps its own view.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

struct Viewpoint {
    Vec centre{0, 0}; ///< A point of the field.
    double zoom = 1; ///< Field units per unit of the picture. It rises above 1 to keep two ships in view.

    /// Converts a point of the picture, whose origin is at its centre, to a point of the field.
    Vec toField(Vec point) const { return centre + point * zoom; }
    /// The copy of a point, through any portal, that is nearest to the centre.
    Vec nearestCopy(Vec point, const Field &field) const { return centre + field.offset(centre, point); }
};

inline bool scrolls(const Settings &settings)
{
    return settings.view().extent != settings.field().extent;
}

/// Whether the view goes on through the field's edges on an axis, or stops at them.
bool scrollsThrough(const LevelConfig &config, int axis);

/// The offset from one point to another. It crosses an edge only on an axis where the view scrolls through the edges.
Vec offsetInView(Vec from, Vec to, const LevelConfig &config);

/// The centre of a view that is on a point, or as near to that as the field's edges allow.
Vec viewCentreOn(Vec point, const LevelConfig &config);

/// The viewpoint that is centred exactly on the ships, with no easing.
Viewpoint viewOfTheShips(const World &world, const LevelConfig &config);

/// The viewpoint after one tick of easing towards the ships. Its centre may lie beyond a portal.
Viewpoint viewAfterATick(const Viewpoint &now, const World &world, const LevelConfig &config);

/// Gives a world a view if its rules need one. The parts of the view that no rule has set follow the ships.
void followView(World &world, const LevelConfig &config);

} // namespace sw
