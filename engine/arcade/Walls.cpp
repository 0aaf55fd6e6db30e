#include "engine/arcade/Walls.h"

namespace sw {
namespace {

/// The gap left before the wall, in field units. It is above the sweep's error.
constexpr double wallGap = 0.08;

} // namespace

void Walls::keepOnSideOf(Vec origin, Body &body)
{
    if (m_world.revision < revision::solidWalls || (body.isRock() && !m_config.flag("collision.rockBounce")))
        return;
    if (!m_walls) {
        m_walls.emplace();
        for (const Body &other : m_world.bodies) {
            if (other.isWall())
                m_walls->push_back(m_config.poseOf(other));
        }
    }
    const Field field = m_config.field();
    Motion jump{m_config.poseOf(body), body.position - origin};
    jump.start.position = origin;
    for (const Pose &wall : *m_walls) {
        if (!m_tests.budget.spend(1))
            return;
        const std::optional<Collision> collision = sweep(jump, {wall}, field, Method::Exact, m_tests);
        // A gun that is built into a wall shoots out of it.
        if (!collision || (collision->contact.time == 0 && !body.isRock()))
            continue;
        jump.travel = unit(jump.travel) * std::max(length(jump.travel) * collision->contact.time - wallGap, 0.0);
        body.position = origin + jump.travel;
    }
}

} // namespace sw
