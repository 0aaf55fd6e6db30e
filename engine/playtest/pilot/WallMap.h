// The obstacles that stand still, as a grid that knows how far each cell is from one, and the ways round them.
#pragma once

#include "engine/playtest/pilot/Motives.h"

#include <queue>

namespace sw {

class WallMap
{
public:
    /// No clearance is given as more than this, in field units.
    static constexpr double openSpace = 70;

    /// Draws the map again if the obstacles have changed.
    void survey(const Scene &scene, const Motives &motives, const Handling &handling);
    /// From now on the ways lead through gaps that the ship only just fits, as in a maze. Returns whether that is new.
    bool allowSqueezing();

    /// The distance from the outline of a ship at that point to the nearest obstacle.
    double clearanceAt(Vec point) const;
    /// Whether a ship has room all along a line.
    bool isRoomy(const Segment &line, double room) const;
    /// Whether a bullet gets along a line. `target` is not in its way.
    bool isInSight(const Segment &line, BodyId target) const;
    double cellSide() const { return m_side; }

    /// The ways from one point to all others. They are worked out only as far as they are asked for.
    class Ways
    {
    public:
        /// What is known stays if the origin has hardly moved.
        void startFrom(Vec origin, const WallMap &map);
        /// The length of the way to a point, with tight places counted longer. It is infinite if there is no way.
        double lengthTo(Vec point, const WallMap &map);
        /// The first cells on the way from a point back to the origin. There must be such a way.
        std::vector<Vec> backFrom(Vec point, std::size_t mostCells, const WallMap &map);

    private:
        /// A length in the high bits and a cell in the low bits. It sorts as the pair would, and is quicker to compare.
        using Entry = std::uint64_t;

        float lengthToCell(int cell, const WallMap &map);
        std::optional<int> entranceFor(Vec point, const WallMap &map);
        void spreadFrom(int cell, const WallMap &map);

        Vec m_origin{0, 0};
        Vec m_floodedFrom{0, 0};
        std::uint64_t m_edition = 0; ///< The edition of the map that the lengths belong to.
        std::vector<float> m_lengths; ///< Empty until a way is asked for.
        std::vector<int> m_previous;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    };

private:
    struct Obstacle {
        BodyId id;
        std::shared_ptr<const Figure> figure;
        Pose pose;
        bool spins;
        bool stopsBullets;
    };

    void draw(const Scene &scene);
    void lower(const Segment &edge, double radius);
    int cellOf(Vec point) const;
    Vec centreOf(int cell) const;

    std::vector<Obstacle> m_obstacles;
    std::vector<std::pair<Vec, double>> m_wells; ///< The centre and radius of each place where a foe pulls hard.
    std::uint64_t m_signature = 0;
    std::uint64_t m_edition = 0; ///< Goes up whenever the ways change.
    Box m_area;
    double m_side = 1;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<float> m_clearances; ///< Empty if there is nothing to avoid.
    double m_shipRadius = 0;
    float m_leastRoom = 0; ///< The least clearance of a cell that a way may pass through.
    bool m_keepsClear = true; ///< A ship with momentum prefers the middle of a passage.
};

} // namespace sw
