#pragma once

#include "app/files/Imports.h"
#include "app/files/ProjectFiles.h"
#include "app/files/ReplayFiles.h"
#include "app/input/LatinShortcuts.h"
#include "app/play/PlayerHost.h"
#include "app/window/GameArea.h"
#include "editor/playtest/PlaytestRuns.h"

#include <QMainWindow>

namespace sw {

class CollisionPanel;
class Editor;
class TimelineBar;
class Tour;

/// The game, with the editor and each game's F3 view docked beside it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document &document() { return m_document; }
    PlayerHost &host() { return m_host; }
    Player &player() { return m_host.player(); }
    ProjectFiles &files() { return m_files; }
    ReplayFiles &replays() { return m_replays; }
    Imports &imports() { return m_imports; }
    Editor &editor() { return *m_editor; }
    Tour &tour() { return *m_tour; }
    GameCanvas &canvas() { return m_area->canvas(); }
    GameArea &gameArea() { return *m_area; }
    QDockWidget &editorDock() { return *m_editorDock; }
    QDockWidget &collisionDock() { return *m_collisionDock; }
    QDockWidget &playtestDock() { return *m_playtestDock; }
    QDockWidget &pipelineDock() { return *m_pipelineDock; }

    /// The game alone fills the screen. If it is `standalone`, its menus and its title name nothing else.
    bool isAlone() const { return m_studioLayout.has_value(); }
    void setAlone(bool alone, bool standalone = false);

    /// Starts a practice game of Asteroids and gives it the keys. `LevelId::None` is the level that is running.
    void play(LevelId level = LevelId::None, std::int64_t score = 0);

    /// Goes from the game to its level in the editor, or plays the level that is being edited.
    void editOrPlayLevel();
    void playtest();
    void resetLayout();
    /// Makes every widget anew in that language. The document and the games go on.
    void setLanguage(const QString &code);

Q_SIGNALS:
    void aloneChanged(bool alone);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Layout {
        QByteArray geometry;
        QByteArray state;
    };

    QDockWidget *makeDock(const QString &name, const QString &title, QWidget *content);
    void makeWidgets(const QByteArray &state);
    void dropWidgets();
    void connectGame();
    void followChosenGame();
    void makeStatusBar();
    void followSource();
    void followFrame();
    void showLevelView(bool wanted);
    void enlargeCollisions(bool large);

    LatinShortcuts m_latinShortcuts;
    Document m_document;
    PlayerHost m_host{m_document};
    ProjectFiles m_files{this, m_document};
    ReplayFiles m_replays{this, m_document, m_files, m_host};
    Imports m_imports{this, m_document, m_files};
    PlaytestRuns m_playtests{m_document};
    GameArea *m_area = nullptr;
    Editor *m_editor = nullptr;
    Tour *m_tour = nullptr;
    TimelineBar *m_timeline = nullptr;
    CollisionPanel *m_collisions = nullptr;
    QDockWidget *m_editorDock = nullptr;
    QDockWidget *m_collisionDock = nullptr;
    QDockWidget *m_pipelineDock = nullptr;
    QDockWidget *m_playtestDock = nullptr;
    std::optional<Layout> m_studioLayout; ///< While the game is alone.
    QByteArray m_usualState; ///< Of the docks, while F3 is large.
};

} // namespace sw
