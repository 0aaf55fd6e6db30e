#pragma once

#include "engine/player/asteroids/Session.h"
#include "engine/recording/Trail.h"
#include "engine/render/Hud.h"
#include "engine/render/Viewpoint.h"

namespace sw {

/// The ship's next seconds while the game is rewound: as they were, and as they would be under the current project.
class Ghosts
{
public:
    /// Works out whichever trail is out of date.
    void follow(const Session &session, const GameConfig &current, bool paused, std::size_t player);
    void forget() { *this = {}; }
    /// Adds a notice of how each trail ends, in the words of the studio or in plainer ones.
    void draw(Drawing &drawing, const World &world, const LevelConfig &config, const Viewpoint &viewpoint,
              Notices &notices, bool isInTheStudio = true) const;

    const std::optional<Trail> &recorded() const { return m_recorded; }
    /// None while the project is the recorded one.
    const std::optional<Trail> &edited() const { return m_edited; }

private:
    std::int64_t m_tick = 0; ///< At which both start.
    std::size_t m_player = 0;
    ProjectPointer m_project;
    std::optional<Trail> m_recorded;
    std::optional<Trail> m_edited;
};

} // namespace sw
