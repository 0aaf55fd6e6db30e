#pragma once

#include "app/files/Imports.h"
#include "app/files/ProjectFiles.h"
#include "app/files/ReplayFiles.h"
#include "app/play/Game.h"

#include <QMainWindow>

class QLabel;

namespace sw {

class Editor;
class GameArea;
class GameCanvas;
class PlaytestPanel;
class TimelineBar;

/// The game, with the editor and each game's F3 view docked beside it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document &document() { return m_document; }
    Game &game() { return m_game; }
    ProjectFiles &files() { return m_files; }
    ReplayFiles &replays() { return m_replays; }
    Imports &imports() { return m_imports; }
    Editor &editor() { return *m_editor; }
    GameCanvas &canvas() { return *m_canvas; }
    GameArea &gameArea() { return *m_area; }
    QDockWidget &editorDock() { return *m_editorDock; }
    QDockWidget &collisionDock() { return *m_collisionDock; }
    QDockWidget &playtestDock() { return *m_playtestDock; }
    QDockWidget &pipelineDock() { return *m_pipelineDock; }

    /// The game alone fills the screen.
    bool isAlone() const { return m_studioLayout.has_value(); }
    void setAlone(bool alone);

    /// Starts a game of Asteroids and gives it the keys. `LevelId::None` is the level that is running.
    void play(LevelId level = LevelId::None, std::int64_t score = 0);

    void playtest();
    void resetLayout();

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
    void connectGame();
    void followChosenGame();
    void makeStatusBar();
    void followSource();
    void followFrame();
    bool escape();

    Document m_document;
    Game m_game{m_document};
    ProjectFiles m_files{this, m_document};
    ReplayFiles m_replays{this, m_document, m_files, m_game};
    Imports m_imports{this, m_document, m_files};
    GameArea *m_area;
    GameCanvas *m_canvas;
    Editor *m_editor;
    TimelineBar *m_timeline;
    PlaytestPanel *m_playtest;
    QDockWidget *m_editorDock;
    QDockWidget *m_collisionDock;
    QDockWidget *m_pipelineDock;
    QDockWidget *m_playtestDock;
    std::optional<Layout> m_studioLayout; ///< While the game is alone.
};

} // namespace sw
