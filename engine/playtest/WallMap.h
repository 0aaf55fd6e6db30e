// The obstacles that stand still, as a grid that knows how far each cell is from one, and the way to it from the ship.
#pragma once

#include "engine/playtest/Motives.h"

namespace sw {

class WallMap
{
public:
    /// A clearance is cut to this, in field units.
    static constexpr double openSpace = 70;

    /// Draws the map again if the obstacles have changed, and forgets the ways.
    void survey(const World &world, const LevelConfig &config, const Motives &motives, const Body &ship);

    /// From the outline of a ship at that point to the nearest obstacle.
    double clearanceAt(Vec point) const;
    /// Whether a ship has room all along a line.
    bool isRoomy(const Segment &line, double room) const;
    /// Whether a bullet gets along a line. `target` is not in its way.
    bool isInSight(const Segment &line, BodyId target) const;

    /// The length of the way from the ship, with tight places counted longer. Infinite if there is none.
    double distanceTo(Vec point);
    /// The cells on that way, which must exist, from the ship on.
    std::vector<Vec> wayTo(Vec point);
    double cellSide() const { return m_side; }

private:
    struct Obstacle {
        BodyId id;
        std::shared_ptr<const Figure> figure;
        Pose pose;
        bool spins;
        bool stopsBullets;
    };

    void draw(const LevelConfig &config, const Body &ship);
    void lower(const Segment &edge, double radius);
    void flood();
    int cellOf(Vec point) const;
    Vec centreOf(int cell) const;

    std::vector<Obstacle> m_obstacles;
    std::vector<std::pair<Vec, double>> m_wells; ///< The centre and radius of each place where a foe pulls hard.
    std::uint64_t m_signature = 0;
    Box m_area;
    double m_side = 1;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<float> m_clearances; ///< Empty with nothing to avoid.
    Vec m_start{0, 0};
    std::vector<float> m_distances; ///< Empty until a way is asked for.
    std::vector<int> m_previous;
};

} // namespace sw
