#include "app/window/MainWindow.h"

#include "app/menus/Menus.h"
#include "app/play/GameCanvas.h"
#include "app/play/GameInProgress.h"
#include "app/timeline/TimelineBar.h"
#include "app/window/Language.h"
#include "app/window/NoticeBar.h"
#include "app/window/PanelWiring.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/curves/Reach.h"
#include "editor/levels/LevelView.h"
#include "editor/pipeline/PipelinePanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/shapes/ShapesPanel.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/WarningBar.h"
#include "editor/widgets/Widgets.h"
#include "engine/player/asteroids/Screens.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

#include <utility>

namespace sw {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto stateKey = "window/state";

} // namespace

MainWindow::MainWindow()
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setAcceptDrops(true);
    setWindowIcon(icon("starwright"));
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&m_host, &PlayerHost::chosen, this, &MainWindow::followChosenGame);
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive)
            player().playerLeft();
    });
    connect(
        &m_host, &PlayerHost::otherProjectRequested, &m_files,
        [this](const std::string &source) { m_files.open(QString::fromStdString(source)); }, Qt::QueuedConnection);
    connect(&m_files, &ProjectFiles::startedEmpty, this, [this] {
        m_editor->reveal({.panel = Place::Panel::Kinds, .topic = flownKindOf(m_document.project())});
        m_area->showLevel(false);
        editOrPlayLevel();
    });
    connect(&m_files, &ProjectFiles::sourceChanged, this, [this] { m_host.records().follow(m_files.source()); });
    connect(&m_files, &ProjectFiles::sourceChanged, this, &MainWindow::followSource);
    m_files.mayEndGame = [this] { return mayEndGames(this, player()); };
    connect(&m_document.history(), &UndoHistory::cleanChanged, this, &MainWindow::followSource);

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize((screen()->availableSize() * 0.85)
                   .expandedTo({1280, 720})
                   .boundedTo(screen()->availableSize() - QSize(4, 32)));
    makeWidgets(settings.value(stateKey).toByteArray());
}

MainWindow::~MainWindow()
{
    // Delete the widgets first. They refer to the document and the game, which are members and would otherwise be
    // destroyed before them.
    qApp->disconnect(this);
    m_document.history().disconnect(this);
    m_host.disconnect();
    dropWidgets();
}

void MainWindow::makeWidgets(const QByteArray &state)
{
    m_editor = new Editor(m_document);
    m_area = new GameArea(m_host, *m_editor);
    m_tour = new Tour(m_document);
    m_timeline = new TimelineBar(m_host);
    auto *notices = new NoticeBar;
    // Storage has its own bar, since opening or saving a file clears the other bar's notice.
    auto *storageNotices = new NoticeBar;
    connect(&m_host.storage(), &SettingsStorage::failed, storageNotices, &NoticeBar::showNotice);
    setCentralWidget(widgetOf(column({m_tour, notices, storageNotices, {m_area, 1}, m_timeline}, {noMargins, 0})));
    auto *warnings = new WarningBar(m_document);
    const auto followTheTab = [this, warnings] {
        warnings->setOnlyAboutShapes(m_editor->currentWidget() == &m_editor->shapes());
    };
    connect(m_editor, &Editor::currentChanged, warnings, followTheTab);
    followTheTab();
    QWidget *editing = widgetOf(column({{m_editor, 1}, warnings}, {noMargins}));
    m_editorDock = makeDock("editor", tr("Editor"), editing);
    m_collisionDock = makeDock("collisions", tr("Collision Buffer"), m_collisions = new CollisionPanel(m_document));
    m_pipelineDock = makeDock("pipeline", tr("3D Pipeline"), new PipelinePanel);
    m_playtestDock = makeDock("playtest", tr("Playtest Report"), new PlaytestPanel(m_document, m_playtests));

    const Menus menus(*this);
    makeStatusBar();
    connectGame();
    connectCollisions(*this, *m_collisions);
    connectPipeline(*this, *findChild<PipelinePanel *>());
    connectPlaytest(*this, *findChild<PlaytestPanel *>());
    connectRules(*this, *m_timeline);
    connectBodies(*this, *m_timeline);
    connectLargeView(*this);
    connect(&m_files, &ProjectFiles::noticed, notices, &NoticeBar::showNotice);
    followSource();

    // In a visible window, the layout ignores a new widget until it is shown, and the docks would take its space.
    centralWidget()->show();
    resetLayout();
    restoreState(state);
    followChosenGame();
    connectTour(*this, *m_tour);
    canvas().setFocus();
}

void MainWindow::dropWidgets()
{
    delete statusBar();
    m_editor->shapes().setLarge(false); // Return the shape's canvas to its panel, so that both are deleted together.
    delete centralWidget();
    qDeleteAll(findChildren<QDockWidget *>());
    delete findChild<QToolBar *>();
    qDeleteAll(menuBar()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::setLanguage(const QString &code)
{
    m_files.finishEditing();
    player().playerLeft();
    m_collisions->setLarge(false);
    const QByteArray state = saveState();
    const Place place{static_cast<Place::Panel>(m_editor->currentIndex()), m_editor->openShape()};
    const bool editsALevel = m_area->showsLevel();
    const LevelId level = m_editor->levelView().level().id;
    dropWidgets();
    chooseLanguage(code);
    makeWidgets(state);
    player().stage().refresh();
    m_editor->reveal(place);
    if (editsALevel)
        m_editor->editLevel(level);
}

QDockWidget *MainWindow::makeDock(const QString &name, const QString &title, QWidget *content)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->installEventFilter(this);
    return dock;
}

void MainWindow::resetLayout()
{
    m_collisions->setLarge(false);
    for (QDockWidget *dock : {m_editorDock, m_collisionDock, m_pipelineDock, m_playtestDock}) {
        dock->setFloating(false);
        addDockWidget(dock == m_pipelineDock || dock == m_playtestDock ? Qt::BottomDockWidgetArea
                                                                       : Qt::RightDockWidgetArea,
                      dock);
        dock->setVisible(dock == m_editorDock || dock == m_collisionDock); // Showing all four would widen the window.
    }
    resizeDocks({m_editorDock}, {std::max(width() * 3 / 10, fontMetrics().averageCharWidth() * 62)}, Qt::Horizontal);
    resizeDocks({m_editorDock, m_collisionDock}, {height() * 13 / 20, height() * 7 / 20}, Qt::Vertical);
    m_collisionDock->hide();
}

void MainWindow::connectGame()
{
    connect(m_timeline, &TimelineBar::resumed, m_area, &GameArea::showGame);
    connect(&m_host, &PlayerHost::frameAdvanced, m_timeline, [this] { followFrame(); });
    connect(m_collisions, &CollisionPanel::largeChanged, this, &MainWindow::enlargeCollisions);
    for (const QDockWidget *dock : {m_collisionDock, m_pipelineDock}) {
        connect(dock, &QDockWidget::visibilityChanged, m_timeline, [this] {
            player().setView(&ViewState::inspecting, m_collisionDock->isVisible() || m_pipelineDock->isVisible());
            if (m_collisionDock->isHidden())
                m_collisions->setLarge(false);
        });
    }
    connect(m_editor, &Editor::pasteDeclined, &m_imports, &Imports::paste);
    connect(m_editor, &Editor::levelViewWanted, this, &MainWindow::showLevelView);
    connect(m_area, &GameArea::currentChanged, m_timeline, [this] { followFrame(); });
    connect(m_editor, &Editor::playRequested, this, &MainWindow::play);
    connectTunes(*this, m_editor->tunePane());
    connect(m_editor, &Editor::soundRequested, this, [this](const Patch &patch) {
        player().mixer().play(patch);
        if (player().preferences().muted)
            statusBar()->showMessage(tr("The sound is muted."), 3000);
    });
}

/// The enlarged collision panel takes the editor's space and some of the game's. Shrinking it restores the layout.
void MainWindow::enlargeCollisions(bool large)
{
    if (large) {
        m_usualState = saveState();
        m_editorDock->hide();
        m_playtestDock->hide();
        if (m_collisionDock->isFloating())
            m_collisionDock->resize(width() * 11 / 20, height());
        else
            resizeDocks({m_collisionDock}, {width() * 11 / 20}, Qt::Horizontal);
    } else {
        const bool hidden = m_collisionDock->isHidden();
        const bool pipelineHidden = m_pipelineDock->isHidden();
        restoreState(m_usualState);
        m_collisionDock->setHidden(hidden);
        m_pipelineDock->setHidden(pipelineHidden);
    }
}

/// F3 opens the collision panel in Asteroids and the pipeline panel in Dangerous. If one is open when the game changes,
/// the other takes its place.
void MainWindow::followChosenGame()
{
    const bool open = !m_collisionDock->isHidden() || !m_pipelineDock->isHidden();
    for (const auto &[dock, game] :
         {std::pair(m_collisionDock, GameId::Asteroids), std::pair(m_pipelineDock, GameId::Dangerous)}) {
        dock->toggleViewAction()->setVisible(game == player().current());
        dock->setVisible(open && game == player().current());
    }
    if (player().current() == GameId::Dangerous) {
        m_playtestDock->hide();
        if (m_editor->currentIndex() == static_cast<int>(Place::Panel::Levels))
            m_editor->setCurrentIndex(static_cast<int>(Place::Panel::Shapes));
    }
    m_editor->setGame(player().current());
    m_tour->setSuspended(isAlone() || player().current() == GameId::Dangerous);
}

void MainWindow::makeStatusBar()
{
    auto *keys = new QLabel;
    auto *speed = new QLabel;
    speed->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    speed->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 fps, tick %2 ms").arg("000", "0.000")));
    statusBar()->addPermanentWidget(keys);
    statusBar()->addPermanentWidget(speed);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(0, 0, 6, 0);
    const auto showKeys = [this, keys] {
        const QString inEditor =
            m_area->showsLevel() ? tr("Keys: editor (F2 to play)") : tr("Keys: editor (Esc for the game)");
        const bool offersTheLevel = m_editor->currentIndex() >= static_cast<int>(Place::Panel::Levels) &&
                                    player().current() == GameId::Asteroids;
        const QString inGame = offersTheLevel ? tr("Keys: game (F2 to edit the level)") : tr("Keys: game");
        keys->setText(player().context().view.keysElsewhere || m_area->showsLevel() ? inEditor : inGame);
    };
    connect(qApp, &QApplication::focusChanged, keys, showKeys);
    connect(m_area, &GameArea::currentChanged, keys, showKeys);
    connect(&m_host, &PlayerHost::chosen, keys, showKeys);
    connect(&m_host, &PlayerHost::measured, speed, [speed](double framesPerSecond, double tickMilliseconds) {
        speed->setText(tr("%1 fps, tick %2 ms")
                           .arg(std::lround(framesPerSecond))
                           .arg(QLocale().toString(tickMilliseconds, 'f', 3)));
    });
}

void MainWindow::followSource()
{
    const QString name = displayName(m_files.source());
    player().setOrigin({name.toStdString(), m_files.source().toStdString(), m_document.isModified(), m_files.offers()});
    QString title = player().context().view.standalone ? QString::fromStdString(titleOf(player().context())) : name;
    // Qt shows [*] as the modified mark, and a doubled one as itself.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::followFrame()
{
    const bool flying = player().current() == GameId::Dangerous;
    const TimeSpan span = player().stage().span();
    m_timeline->setVisible(!m_area->showsLevel() && (!isAlone() || span.isRewound));
    m_timeline->refresh();
    m_editor->setGameTick(flying ? span.now : player().asteroids().session().world().tick);
    if (!flying)
        m_editor->follow(player().asteroids().session().world(), canvas().transform().m11());
}

void MainWindow::play(LevelId level, std::int64_t score)
{
    // A designer starts one trial run after another, and loses nothing when one ends, so do not ask.
    const Disqualification reason = player().asteroids().session().disqualification();
    const bool isATrial = reason == Disqualification::Practice || reason == Disqualification::HeadStart;
    if (!isATrial && !mayEndGame(this, player(), GameId::Asteroids,
                                 tr("Playing from here ends the game that you are playing."), tr("Play")))
        return;
    player().choose(GameId::Asteroids);
    m_area->showGame();
    player().asteroids().startGame(level == LevelId::None ? player().asteroids().session().world().progress.level
                                                          : level,
                                   score, Disqualification::Practice);
}

/// When the level view closes, the game switches to the level that was being edited. This applies only to the demo and
/// to practice games.
void MainWindow::showLevelView(bool wanted)
{
    if (wanted)
        player().choose(GameId::Asteroids); // Dangerous has no levels.
    AsteroidsStage &stage = player().asteroids();
    const LevelId level = m_editor->levelView().level().id;
    const Session &session = stage.session();
    if (!wanted && m_area->showsLevel() && session.isDemo()) {
        const bool wasPaused = stage.isPaused();
        stage.startDemo(level);
        stage.setPaused(wasPaused);
    } else if (!wanted && m_area->showsLevel() && session.disqualification() == Disqualification::Practice &&
               session.world().progress.level != level) {
        stage.startGame(level, 0, Disqualification::Practice);
        player().playerLeft();
    }
    m_area->showLevel(wanted);
}

void MainWindow::editOrPlayLevel()
{
    if (m_area->showsLevel()) {
        m_document.finishDraft();
        play(m_editor->levelView().level().id);
        return;
    }
    player().choose(GameId::Asteroids);
    setAlone(false);
    m_editorDock->show();
    const Session &session = player().asteroids().session();
    // The level of the title screen's demo does not tell which level the designer wants to edit.
    m_editor->editLevel(session.isDemo() ? LevelId::None : session.world().progress.level);
    m_editor->levelView().setFocus();
}

void MainWindow::playtest()
{
    player().choose(GameId::Asteroids);
    player().playerLeft();
    setAlone(false);
    if (m_playtestDock->isHidden()) {
        m_playtestDock->show();
        resizeDocks({m_playtestDock}, {height() * 7 / 20}, Qt::Vertical);
    }
    // The results are drawn over the difficulty curves too.
    if (usesDifficultyCurves(document().project()))
        m_editor->setCurrentIndex(static_cast<int>(Place::Panel::Curves));
    m_playtests.start();
}

void MainWindow::setAlone(bool alone, bool standalone)
{
    if (alone == isAlone())
        return;
    menuBar()->setVisible(!alone);
    statusBar()->setVisible(!alone);
    m_collisions->setLarge(false);
    player().setView(&ViewState::hidesStudio, alone);
    player().setView(&ViewState::standalone, standalone);
    followSource();
    m_tour->setSuspended(alone || player().current() == GameId::Dangerous);
    m_area->showLevel(false);
    m_area->currentWidget()->setFocus();
    if (alone) {
        m_studioLayout = {saveGeometry(), saveState()};
        for (QWidget *part : std::initializer_list<QWidget *>{m_editorDock, m_collisionDock, m_pipelineDock,
                                                              m_playtestDock, findChild<QToolBar *>()})
            part->hide();
    } else {
        restoreState(std::exchange(m_studioLayout, std::nullopt)->state);
        followChosenGame();
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, alone));
    Q_EMIT aloneChanged(alone);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowDeactivate && !qobject_cast<QDockWidget *>(QApplication::activeWindow()))
        player().playerLeft();
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    // A floating dock is a separate window, so its events would not propagate to this one.
    if (event->type() == QEvent::StatusTip)
        return QMainWindow::event(event);
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return false;
    // An Esc that no panel used cancels a drag, or else gives the focus back to the game.
    if (!m_document.cancelGesture()) {
        activateWindow();
        m_area->currentWidget()->setFocus();
    }
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayEndGames(this, player()) && m_files.mayClose());
    if (!event->isAccepted())
        return;
    m_collisions->setLarge(false);
    const Layout layout = m_studioLayout.value_or(Layout{saveGeometry(), saveState()});
    QSettings settings;
    settings.setValue(geometryKey, layout.geometry);
    settings.setValue(stateKey, layout.state);
}

/// Ctrl+V is handled here, because a window shortcut would clash with the shape editor's own Paste.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste) && !isAlone())
        m_imports.paste();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // The call is queued, so that the program that the file was dragged from does not wait for our dialogs.
    QMetaObject::invokeMethod(
        this, [this, paths = localFilesIn(*event->mimeData())] { m_imports.takeDropped(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace sw
