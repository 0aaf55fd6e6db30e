#pragma once

#include "app/play/Session.h"
#include "engine/recording/Trail.h"
#include "engine/render/Drawing.h"

#include <QCoreApplication>

namespace sw {

/// The ship's next seconds while the game is rewound: as they were, and as they would be under the current project.
class Ghosts
{
    Q_DECLARE_TR_FUNCTIONS(sw::Ghosts)

public:
    /// Works out whichever trail is out of date.
    void follow(const Session &session, const GameConfig &current);
    void forget() { *this = {}; }
    void draw(Drawing &drawing, const Session &session) const;

    const std::optional<Trail> &recorded() const { return m_recorded; }
    /// None while the project is the recorded one.
    const std::optional<Trail> &edited() const { return m_edited; }

private:
    std::int64_t m_tick = 0; ///< At which both start.
    ProjectPointer m_revision;
    std::optional<Trail> m_recorded;
    std::optional<Trail> m_edited;
};

} // namespace sw
