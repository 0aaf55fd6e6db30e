#include "app/window/MainWindow.h"

#include "app/menus/Menus.h"
#include "app/play/GameCanvas.h"
#include "app/timeline/TimelineBar.h"
#include "app/window/GameArea.h"
#include "app/window/Language.h"
#include "app/window/NoticeBar.h"
#include "app/window/PanelWiring.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/document/ConfigOf.h"
#include "editor/pipeline/PipelinePanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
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
    connect(&m_game, &Game::chosen, this, &MainWindow::followChosenGame);
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive)
            m_game.playerLeft();
    });
    connect(&m_game.asteroids().screens(), &Screens::otherProjectRequested, &m_files, &ProjectFiles::openNeighbour,
            Qt::QueuedConnection);
    connect(&m_files, &ProjectFiles::sourceChanged, this, &MainWindow::followSource);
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
    // The widgets refer to the document and the game, which as members would otherwise go first.
    qApp->disconnect(this);
    m_game.session().disconnect();
    m_document.history().disconnect(this);
    m_game.disconnect();
    dropWidgets();
}

void MainWindow::makeWidgets(const QByteArray &state)
{
    m_area = new GameArea(m_game);
    m_canvas = &m_area->canvas();
    m_tour = new Tour;
    m_timeline = new TimelineBar(m_game);
    auto *notices = new NoticeBar;
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tour);
    layout->addWidget(notices);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_timeline);
    m_editorDock = makeDock("editor", tr("Editor"), m_editor = new Editor(m_document));
    m_collisionDock = makeDock("collisions", tr("Collision Buffer"), new CollisionPanel(m_document));
    m_pipelineDock = makeDock("pipeline", tr("3D Pipeline"), new PipelinePanel);
    m_playtestDock = makeDock("playtest", tr("Playtest Report"), m_playtest = new PlaytestPanel(m_document));

    const Menus menus(*this);
    makeStatusBar();
    connectGame();
    connectCollisions(*this, *findChild<CollisionPanel *>());
    connectPipeline(*this, *findChild<PipelinePanel *>());
    connectPlaytest(*this, *m_playtest);
    connect(&m_files, &ProjectFiles::noticed, notices, &NoticeBar::showNotice);
    followSource();

    // In a window that is showing, a new widget counts as absent until it is shown, and the docks would take its room.
    centralWidget()->show();
    resetLayout();
    restoreState(state);
    followChosenGame();
    connectTour(*this, *m_tour);
    m_canvas->setFocus();
}

void MainWindow::dropWidgets()
{
    delete statusBar();
    delete centralWidget();
    qDeleteAll(findChildren<QDockWidget *>());
    delete findChild<QToolBar *>();
    qDeleteAll(menuBar()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::setLanguage(const QString &code)
{
    m_files.finishEditing();
    m_game.playerLeft();
    const QByteArray state = saveState();
    const Place place{static_cast<Place::Panel>(m_editor->currentIndex()), m_editor->openShape()};
    dropWidgets();
    chooseLanguage(code);
    m_game.setBindings(Bindings::load());
    makeWidgets(state);
    m_editor->reveal(place);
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
    for (QDockWidget *dock : {m_editorDock, m_collisionDock, m_pipelineDock, m_playtestDock}) {
        dock->setFloating(false);
        addDockWidget(dock == m_pipelineDock || dock == m_playtestDock ? Qt::BottomDockWidgetArea
                                                                       : Qt::RightDockWidgetArea,
                      dock);
        dock->show();
    }
    resizeDocks({m_editorDock}, {std::max(width() * 3 / 10, fontMetrics().averageCharWidth() * 62)}, Qt::Horizontal);
    resizeDocks({m_editorDock, m_collisionDock}, {height() * 13 / 20, height() * 7 / 20}, Qt::Vertical);
    m_collisionDock->hide();
    m_pipelineDock->hide();
    m_playtestDock->hide();
}

void MainWindow::connectGame()
{
    connect(m_timeline, &TimelineBar::resumed, m_area, &GameArea::showGame);
    connect(m_canvas, &GameCanvas::frameAdvanced, this, &MainWindow::followFrame);
    connect(m_editor, &Editor::pasteDeclined, &m_imports, &Imports::paste);
    connect(m_editor, &Editor::playRequested, this, &MainWindow::play);
    connect(m_editor, &Editor::soundRequested, this, [this](Sound sound, LevelId scope) {
        m_game.mixer().play(Patch::of(sound, configOf(m_document).forLevel(scope)));
        if (m_game.preferences().muted)
            statusBar()->showMessage(tr("The sound is muted."), 3000);
    });
}

/// F3 belongs to the game that is showing, and stays open from one to the other.
void MainWindow::followChosenGame()
{
    const bool open = !m_collisionDock->isHidden() || !m_pipelineDock->isHidden();
    for (const auto &[dock, game] :
         {std::pair(m_collisionDock, GameId::Asteroids), std::pair(m_pipelineDock, GameId::Dangerous)}) {
        dock->toggleViewAction()->setVisible(game == m_game.current());
        dock->setVisible(open && game == m_game.current());
    }
    if (m_game.current() == GameId::Dangerous)
        m_playtestDock->hide();
    m_editor->setGame(m_game.current());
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
    connect(qApp, &QApplication::focusChanged, keys, [this, keys] {
        keys->setText(m_canvas->keysAreElsewhere() ? tr("Keys: editor (Esc for the game)") : tr("Keys: game"));
    });
    connect(m_canvas, &GameCanvas::measured, speed, [speed](double framesPerSecond, double tickMilliseconds) {
        speed->setText(tr("%1 fps, tick %2 ms")
                           .arg(std::lround(framesPerSecond))
                           .arg(QLocale().toString(tickMilliseconds, 'f', 3)));
    });
}

void MainWindow::followSource()
{
    const QString name = displayName(m_files.source());
    // Qt shows [*] as the modified mark, and a doubled one as itself.
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
    m_game.asteroids().screens().setIdentity({name, m_files.source()});
}

void MainWindow::followFrame()
{
    const bool flying = m_game.current() == GameId::Dangerous;
    m_canvas->setStudying((flying ? m_pipelineDock : m_collisionDock)->isVisible());
    m_timeline->setVisible(!flying && (!isAlone() || m_game.session().isRewound()));
    m_timeline->refresh();
    m_editor->setGameTick(flying ? m_game.dangerous().voyage().tick : m_game.session().world().tick);
    if (!flying)
        m_editor->follow(m_game.session().world(), m_canvas->transform().m11());
}

void MainWindow::play(LevelId level, std::int64_t score)
{
    m_game.choose(GameId::Asteroids);
    m_area->showGame();
    m_game.session().startGame(level == LevelId::None ? m_game.session().world().progress.level : level, score);
}

void MainWindow::playtest()
{
    m_game.choose(GameId::Asteroids);
    m_game.playerLeft();
    setAlone(false);
    if (m_playtestDock->isHidden()) {
        m_playtestDock->show();
        resizeDocks({m_playtestDock}, {height() * 3 / 10}, Qt::Vertical);
    }
    m_editor->setCurrentIndex(static_cast<int>(Place::Panel::Curves));
    m_playtest->start();
}

void MainWindow::setAlone(bool alone)
{
    if (alone == isAlone())
        return;
    menuBar()->setVisible(!alone);
    statusBar()->setVisible(!alone);
    m_canvas->setAlone(alone);
    m_tour->setSuspended(alone);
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

/// Esc that no panel had a use for cancels a drag, or else gives the keys back to the game.
bool MainWindow::escape()
{
    if (!m_document.cancelGesture()) {
        activateWindow();
        m_area->currentWidget()->setFocus();
    }
    return true;
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowDeactivate && !qobject_cast<QDockWidget *>(QApplication::activeWindow()))
        m_game.playerLeft();
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    // A floating dock is a window, so nothing would pass from it to this one by itself.
    if (event->type() == QEvent::StatusTip)
        return QMainWindow::event(event);
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape && escape();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files.mayClose());
    if (!event->isAccepted())
        return;
    const Layout layout = m_studioLayout.value_or(Layout{saveGeometry(), saveState()});
    QSettings settings;
    settings.setValue(geometryKey, layout.geometry);
    settings.setValue(stateKey, layout.state);
}

/// Ctrl+V is no shortcut of the window's, since that would clash with the shape editor's.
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
    // Later, so that the program that the file came from does not wait for our questions.
    QMetaObject::invokeMethod(
        this, [this, paths = localFilesIn(*event->mimeData())] { m_imports.takeDropped(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace sw
