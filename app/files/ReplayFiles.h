#pragma once

#include "app/files/ProjectFiles.h"
#include "app/play/PlayerHost.h"
#include "engine/playtest/Playtest.h"

namespace sw {

/// Saves the running game as a replay, and opens replays in the timeline.
class ReplayFiles : public QObject
{
    Q_OBJECT

public:
    /// Whether opening a replay also opens its project in the editor.
    enum class WithProject { No, Yes };

    ReplayFiles(QWidget *window, Document &document, ProjectFiles &files, PlayerHost &host);

    void save();
    void chooseAndOpen();
    bool open(const QString &path, WithProject withProject);
    /// Plays one of a playtest's games again.
    void watchTrial(const ProjectPointer &project, const GameReport &game);

private:
    bool mayReplaceGame(GameId game);
    template <class Game>
    bool openAs(QByteArrayView bytes, const QString &name, WithProject withProject);
    template <typename Game, typename Play>
    std::optional<BasicHistory<Game>> simulate(const BasicReplay<Game> &start, std::int64_t ticks, const Play &play);

    QWidget *m_window;
    Document &m_document;
    ProjectFiles &m_files;
    Player &m_player;
};

} // namespace sw
