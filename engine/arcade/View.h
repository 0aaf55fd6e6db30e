// Which part of the field shows. A view that is smaller than the field follows the ships. It is part of the world only
// in a game whose rules read or set it, and otherwise the screen keeps its own.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

struct Viewpoint {
    Vec centre{0, 0}; ///< A point of the field.
    double zoom = 1; ///< Field units in one of the picture. It is over 1 to hold two ships.

    /// A point of the picture, which has the origin at its centre, as a point of the field.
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

/// The way from one point to another, through an edge only where the view goes through it.
Vec offsetInView(Vec from, Vec to, const LevelConfig &config);

/// The centre of a view that is on a point, or as near to that as the field's edges allow.
Vec viewCentreOn(Vec point, const LevelConfig &config);

/// Straight on the ships.
Viewpoint viewOfTheShips(const World &world, const LevelConfig &config);

/// One tick of the way there. Its centre may lie beyond a portal.
Viewpoint viewAfterATick(const Viewpoint &now, const World &world, const LevelConfig &config);

/// Gives a world a view if its rules need one, and moves it on in whatever they have not set.
void followView(World &world, const LevelConfig &config);

} // namespace sw
