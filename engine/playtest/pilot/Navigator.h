// Keeps a pilot's target, and proposes the move that goes straight for it. It does not ask whether that is safe.
#pragma once

#include "engine/playtest/pilot/Courses.h"

namespace sw {

class Navigator
{
public:
    /// Brings the map up to date with new motives, and chooses the target again if there is reason to.
    void survey(const Scene &scene, const Handling &handling, const Motives &motives);
    /// The move that the pilot would like best. The caller sets the move's time.
    Move propose(const Scene &scene, const Handling &handling, const Motives &motives);

    /// How far the target is from being met in a copy of the world, in field units.
    double remoteness(const Scene &scene);
    /// Whether the target is gone, or has been reached.
    bool needsATarget(const Scene &scene) const;

    const Target &target() const { return m_target; }
    const WallMap &map() const { return m_map; }

private:
    void followProgress(const Outlook &outlook, const Body &target);
    void shunTarget();
    void goFor(Move &move, const Body &target, const Outlook &outlook);
    bool stopsToAim(const Move &move, const Outlook &outlook);

    WallMap m_map;
    WallMap::Ways m_fromShip;
    WallMap::Ways m_toTarget;
    Target m_target;
    std::int64_t m_chosen = 0; ///< The tick in which the target was chosen.
    double m_wanted = 0; ///< The sum of the motives in that tick.
    BodyId m_mark = BodyId::None;
    bool m_isAiming = false;

    // These let the pilot give up on a target that leads nowhere.
    std::int64_t m_lastProgress = 0;
    double m_targetsHealth = 0;
    std::optional<std::int64_t> m_arrived; ///< The tick since which the ship has been at a body that it is to touch.
    std::optional<Vec> m_flank; ///< Another side to shoot from.
    std::vector<BodyId> m_shunned;
};

} // namespace sw
