#pragma once

#include "editor/document/Document.h"
#include "editor/levels/LevelHandles.h"

namespace sw {

/// The rows and columns in which bodies are painted.
struct Tiles {
    Vec origin;
    Vec spacing;

    Vec nearestTo(Vec point) const;
};

/// The tiles that continue the row and the column of the nearest body like the stamp. If the level has no such body,
/// they lie flush and start at `point`.
Tiles tilesAt(Vec point, const PlacedBody &stamp, const LevelConfig &config);

/// One drag of the Paint tool, which lays copies of the level's stamp wherever there is room along the drag. The copies
/// show at once, and form one undo step. Destroying the stroke before `commit` removes them.
class BrushStroke
{
public:
    /// With `tiles`, the copies snap to rows and columns, which line up with any copies that the level already has.
    /// Otherwise they follow the drag exactly.
    BrushStroke(Document &document, const LevelHandles &level, Vec start, bool tiles);

    /// With `straight`, the stroke keeps to the row or the column in which it began.
    void moveTo(Vec point, bool straight);
    void commit() { m_gesture.commit(); }

    /// Whether the level holds as many bodies as it can.
    bool isFull() const { return m_config.level().bodies.size() + m_laid.size() >= limits::bodiesPerLevel; }

private:
    void layAlong(Vec from, Vec to);
    bool hasRoomAt(Vec position) const;
    bool isInTheWay(const Pose &other, Vec position) const;

    GameConfig m_gameConfig; ///< The project as it was at the press.
    const LevelConfig &m_config;
    Gesture m_gesture;
    PlacedBody m_stamp;
    Pose m_pose; ///< The stamp's pose, shrunk a little so that it fits flush against its neighbours.
    bool m_isFixed;
    std::vector<Pose> m_obstacles;
    Vec m_spacing;
    std::optional<Tiles> m_tiles;
    Vec m_start;
    Vec m_last;
    std::vector<Vec> m_laid;
};

} // namespace sw
