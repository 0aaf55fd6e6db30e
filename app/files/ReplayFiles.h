#pragma once

#include "app/files/ProjectFiles.h"
#include "app/play/PlayerHost.h"
#include "engine/asteroids/pilots/Playtest.h"

namespace sw {

/// Saves the running game as a replay, and opens replays in the timeline.
class ReplayFiles : public QObject
{
    Q_OBJECT

public:
    /// Whether the editor turns to a replay's project too.
    enum class WithProject { No, Yes };

    ReplayFiles(QWidget *window, Document &document, ProjectFiles &files, PlayerHost &host);

    void save();
    void chooseAndOpen();
    bool open(const QString &path, WithProject withProject);
    /// Plays one of a playtest's games again.
    void watchTrial(const ProjectPointer &project, const GameReport &game);

private:
    void refuse(const QString &text) const;
    bool mayReplaceGame();
    std::optional<History> simulate(const Replay &start, std::int64_t ticks,
                                    const std::function<void(const TickVisitor &)> &play);
    void watch(Replay replay, History history);

    QWidget *m_window;
    Document &m_document;
    ProjectFiles &m_files;
    Player &m_player;
};

} // namespace sw
