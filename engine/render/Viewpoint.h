// Which part of the field shows. A view that is smaller than the field follows the ships.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"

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

/// Moves a viewpoint smoothly. It is no part of the world, and does not change how a game goes.
class Follower
{
public:
    /// Straight to where the ships are.
    void jump(const World &world, const LevelConfig &config);
    /// One tick of the way there, or all of it if a level has started.
    void advance(const World &world, const LevelConfig &config, const Events &events = {});

    /// At a time in the last tick, from 0 at its start to 1 at its end.
    Viewpoint at(double time) const;

private:
    Viewpoint m_now;
    Viewpoint m_change{.zoom = 0}; ///< In the last tick.
};

} // namespace sw
