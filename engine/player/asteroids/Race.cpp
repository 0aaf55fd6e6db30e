#include "engine/player/asteroids/Race.h"

#include <algorithm>
#include <utility>

namespace sw {

Race::Race(Timeline friends)
    : m_friends(std::move(friends)), m_finalScore(m_friends.history().worldAt(m_friends.history().end()).score())
{
}

void Race::follow(std::int64_t tick)
{
    tick = std::min(tick, m_friends.history().end());
    if (tick == m_friends.world().tick + 1)
        m_friends.stepHistory();
    else if (tick != m_friends.world().tick)
        m_friends.seek(tick);
}

void Race::drawGhosts(Drawing &drawing, const World &own, const LevelConfig &config, const Moment &moment) const
{
    const World &world = m_friends.world();
    if (world.tick != own.tick || world.progress.level != own.progress.level)
        return;
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        const Body *ship = world.ship(player);
        if (!ship)
            continue;
        VisibleArea(config, moment).forEachAppearance(*ship, config.reachOf(*ship), [&](Vec position) {
            drawing.addPaths(config.figureOf(*ship).picture,
                             Transform::of(position, ship->size, ship->angleAt(moment.time)),
                             {.line = colour, .glows = false, .overrides = true}, 0.55);
        });
    }
}

} // namespace sw
