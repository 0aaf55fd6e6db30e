#pragma once

#include "editor/levels/LevelHandles.h"

namespace sw {

/// The game adds a ship to a level that places none, and the canvas shows that ship dimly. Dragging the dim ship places
/// it in the level.
class ShipDrag
{
public:
    /// Whether the dim ship is within `reach` of a point.
    static bool canStartAt(Vec point, double reach, const LevelConfig &config);

    ShipDrag(Document &document, LevelId level, Vec pressed);

    /// Where the ship is while the mouse is at a point.
    Vec placeFor(Vec point) const { return point - m_pressed; }
    void moveTo(Vec position);
    /// Returns whether the ship was moved, and so placed as the level's last body.
    bool commit();

private:
    LevelId m_level;
    Vec m_pressed;
    Gesture m_gesture;
    bool m_hasMoved = false;
};

} // namespace sw
