// Chooses what a pilot goes for, and lays the course to it. It does not ask whether that is safe.
#pragma once

#include "engine/playtest/Plan.h"
#include "engine/playtest/WallMap.h"

namespace sw {

class Navigator
{
public:
    explicit Navigator(std::size_t player) : m_player(player) {}

    /// The plan that the pilot would like best.
    Plan propose(const World &world, const LevelConfig &config, const Body &ship);
    /// A course that stops the ship, and holds it against gravity.
    static std::shared_ptr<const Course> halt(Vec position);

    const Motives &motives() const { return m_motives; }
    const WallMap &map() const { return m_map; }

private:
    struct Target {
        BodyId id = BodyId::None;
        bool isToShoot = false;
        Vec spot{0, 0}; ///< To touch it from, or to shoot it from.
    };

    struct View {
        const World &world;
        const LevelConfig &config;
        const Body &ship;
        PlayerSettings settings;
        Vec pull;

        double gunRange() const;
    };

    void chooseTarget(const View &view);
    std::optional<std::pair<double, Vec>> nearestSpot(const View &view, const Body &body, bool isToShoot);
    const Body *worstThreat(const View &view) const;
    bool hasAShotAt(const View &view, const Body &body) const;
    void followProgress(const View &view, const Body &target);
    std::shared_ptr<const Course> courseTo(const View &view, const Body &target);
    std::vector<Vec> wayTo(const View &view, Vec spot);
    void setSpeeds(const View &view, Course &course, double arrival) const;

    std::size_t m_player;
    Motives m_motives;
    WallMap m_map;
    std::int64_t m_surveyed = INT32_MIN; ///< A tick.
    Target m_target;
    bool m_isAiming = false;

    // So that it gives up on what leads nowhere.
    std::int64_t m_lastProgress = 0;
    double m_targetsHealth = 0;
    std::optional<Vec> m_flank; ///< Another side to shoot from.
    BodyId m_shunned = BodyId::None;
};

} // namespace sw
