#pragma once

#include "engine/player/asteroids/Session.h"
#include "engine/recording/Trail.h"
#include "engine/render/Hud.h"
#include "engine/render/Viewpoint.h"

namespace sw {

/// While the game is rewound, two trails show the ship's next few seconds: one as they were played, and one as they
/// would go under the current project.
class Ghosts
{
public:
    /// Works out whichever trail is out of date.
    void follow(const Session &session, const GameConfig &current, bool paused, std::size_t player);
    void forget() { *this = {}; }
    /// Draws the trails, and adds a notice of how each one ends. Outside the studio the notice is worded for players.
    void draw(Drawing &drawing, const World &world, const LevelConfig &config, const Viewpoint &viewpoint,
              Notices &notices, bool isInTheStudio = true) const;

    const std::optional<Trail> &recorded() const { return m_recorded; }
    /// None if the current project is the one that the game was recorded under.
    const std::optional<Trail> &edited() const { return m_edited; }

private:
    std::int64_t m_tick = 0; ///< The tick at which both trails start.
    std::size_t m_player = 0;
    ProjectPointer m_project;
    std::optional<Trail> m_recorded;
    std::optional<Trail> m_edited;
};

} // namespace sw
