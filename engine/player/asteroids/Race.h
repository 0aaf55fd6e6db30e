#pragma once

#include "engine/recording/Timeline.h"
#include "engine/render/WorldDrawing.h"

namespace sw {

/// A friend's replay, which runs alongside the player's own game from the same seed. The two games do not interact.
class Race
{
public:
    /// The timeline must be a replay of the open project.
    explicit Race(Timeline friends);

    const Replay &replay() const { return m_friends.replay(); }
    std::int64_t finalScore() const { return m_finalScore; }
    std::int64_t score() const { return m_friends.world().score(); }

    /// Brings the friend's game to a tick, or to its end.
    void follow(std::int64_t tick);
    /// Draws the friend's ships faintly, while both games are in the same level. The drawing must have the moment's
    /// viewpoint.
    void drawGhosts(Drawing &drawing, const World &own, const LevelConfig &config, const Moment &moment) const;

    static constexpr Colour colour = 0xff58f0b0;

private:
    Timeline m_friends;
    std::int64_t m_finalScore;
};

} // namespace sw
