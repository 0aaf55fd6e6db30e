#include "engine/render/Viewpoint.h"

namespace sw {

void Follower::jump(const World &world, const LevelConfig &config)
{
    *this = {};
    m_now = world.progress.view ? world.progress.view->now : viewOfTheShips(world, config);
}

void Follower::advance(const World &world, const LevelConfig &config, const Events &events)
{
    if (has(events, EventType::LevelStarted))
        return jump(world, config);
    const Field field = config.field();
    const Viewpoint next = world.progress.view ? world.progress.view->now : viewAfterATick(m_now, world, config);
    const Vec centre = world.progress.view ? m_now.nearestCopy(next.centre, field) : next.centre;
    m_change = {centre - m_now.centre, next.zoom - m_now.zoom};
    m_now = {field.offset({0, 0}, centre), next.zoom};
}

Viewpoint Follower::at(double time) const
{
    return {m_now.centre - m_change.centre * (1 - time), m_now.zoom - m_change.zoom * (1 - time)};
}

} // namespace sw
