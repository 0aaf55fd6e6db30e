#include "app/window/PanelWiring.h"

#include "app/play/GameCanvas.h"
#include "app/timeline/TimelineBar.h"
#include "app/window/MainWindow.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/curves/CurvesPanel.h"
#include "editor/kinds/BodyInspector.h"
#include "editor/kinds/RuleWatch.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/TunePane.h"
#include "editor/levels/LevelCanvas.h"
#include "editor/levels/LevelView.h"
#include "editor/pipeline/PipelinePanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/sentences/ReportText.h"
#include "editor/shapes/ShapesPanel.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/qt/QtText.h"

#include <QDockWidget>
#include <QStatusBar>

namespace sw {

void connectCollisions(MainWindow &window, CollisionPanel &panel)
{
    const PlayerHost *host = &window.host();
    AsteroidsStage &stage = window.player().asteroids();
    const Session &session = stage.session();
    const auto tick = [&] { return TickView{session.world(), stage.playedConfig(), session.timeline().lastTick()}; };
    const auto restart = [&panel, tick] { panel.restart(tick()); };
    QObject::connect(host, &PlayerHost::started, &panel, [&panel, restart] {
        panel.keepContactsWithin(0, -1);
        panel.followTheShip();
        restart();
    });
    QObject::connect(host, &PlayerHost::sought, &panel, restart);
    QObject::connect(host, &PlayerHost::resumed, &panel, [&] { panel.keepContactsWithin(0, session.world().tick); });
    QObject::connect(&window.collisionDock(), &QDockWidget::visibilityChanged, &panel, restart);
    QObject::connect(&window.document(), &Document::changed, &panel, [&panel, tick] {
        if (panel.isVisible())
            panel.followEdit(tick());
    });
    QObject::connect(host, &PlayerHost::ticked, &panel, [&, tick] {
        if (panel.isVisible())
            panel.follow(tick());
        panel.keepContactsWithin(session.history().begin(), session.history().end());
    });
    QObject::connect(host, &PlayerHost::picked, &panel, [&, tick](Vec point) {
        constexpr double reach = 14; // Logical pixels.
        panel.followBodyAt(point, reach / window.canvas().transform().m11(), tick());
    });
    QObject::connect(&panel, &CollisionPanel::overlayChanged, host,
                     [&](const CollisionOverlay &overlay) { stage.setOverlay(overlay); });
    QObject::connect(&panel, &CollisionPanel::freezeRequested, host, [&] { stage.setPaused(true); });
    QObject::connect(&panel, &CollisionPanel::rewindRequested, host, [&](std::int64_t to) { stage.seek(to); });
}

void connectPipeline(MainWindow &window, PipelinePanel &panel)
{
    const PlayerHost *host = &window.host();
    DangerousStage &stage = window.player().dangerous();
    QObject::connect(host, &PlayerHost::sampled, &panel, &PipelinePanel::showSample);
    QObject::connect(&panel, &PipelinePanel::vertexChosen, host,
                     [&](std::size_t vertex) { stage.chooseVertex(vertex); });
    QObject::connect(&panel, &PipelinePanel::lessonsChanged, host,
                     [&](const Lessons &lessons) { stage.setLessons(lessons); });
}

void connectPlaytest(MainWindow &window, PlaytestPanel &panel)
{
    CurvesPanel &curves = window.editor().curves();
    QObject::connect(&curves, &CurvesPanel::playtestRequested, &window, &MainWindow::playtest);
    QObject::connect(&panel, &PlaytestPanel::survivalChanged, &curves, &CurvesPanel::setSurvival);
    QObject::connect(&panel, &PlaytestPanel::gameChosen, &window.replays(), &ReplayFiles::watchTrial);
    Editor &editor = window.editor();
    QObject::connect(&panel, &PlaytestPanel::deathsChanged, &editor.levelView().canvas(), &LevelCanvas::setDeaths);
    QObject::connect(&panel, &PlaytestPanel::mapRequested, &editor, &Editor::editLevel);
    QObject::connect(&panel, &PlaytestPanel::findingChosen, &editor, &Editor::reveal);
    panel.report();
}

void connectTunes(MainWindow &window, TunePane &pane)
{
    const PlayerHost *host = &window.host();
    Player &player = window.player();
    QObject::connect(&pane, &TunePane::auditionRequested, host, [&](const Tune *tune, std::optional<int> fromStep) {
        player.mixer().audition(tune, fromStep);
        if (tune && player.preferences().gain() == 0)
            window.statusBar()->showMessage(MainWindow::tr("The sound is muted."), 3000);
        else if (tune && player.mixer().isMusicOff())
            window.statusBar()->showMessage(MainWindow::tr("The music's volume is 0."), 3000);
    });
    QObject::connect(host, &PlayerHost::frameAdvanced, &pane, [&] { pane.follow(player.mixer().auditionStep()); });
    // Stop the tune's preview when a game starts or resumes, so that the game's own music is heard.
    for (const auto signal : {&PlayerHost::started, &PlayerHost::pausedChanged}) {
        QObject::connect(host, signal, &pane, [&] {
            if (player.stage().needsPlayer() && !player.stage().isPaused())
                pane.stop();
        });
    }
}

void connectBodies(MainWindow &window, TimelineBar &timeline)
{
    const PlayerHost *host = &window.host();
    RuleWatch &watch = window.editor().ruleWatch();
    QObject::connect(host, &PlayerHost::started, &watch, [&watch] { watch.chooseBody(BodyId::None); });
    QObject::connect(host, &PlayerHost::resumed, &watch, &RuleWatch::followCut);
    QObject::connect(&window.canvas(), &GameCanvas::bodyClicked, &watch, [&window](BodyId body) {
        // While the collision panel is open, a click chooses the body that it follows instead.
        if (window.collisionDock().isVisible())
            return;
        window.editorDock().show();
        window.editor().lookInto(body);
    });
    const auto followTheTab = [&window] {
        window.player().setView(&ViewState::picksBodies,
                                !window.editorDock().isHidden() && window.editor().showsKinds());
    };
    QObject::connect(&window.editor(), &Editor::currentChanged, &watch, followTheTab);
    QObject::connect(&window.editorDock(), &QDockWidget::visibilityChanged, &watch, followTheTab);
    // If the body inspector has the focus when the game resumes, give the focus back to the game.
    QObject::connect(host, &PlayerHost::pausedChanged, &watch, [&window] {
        const auto *inspector = window.editor().findChild<BodyInspector *>();
        if (!window.player().stage().isPaused() && inspector->isAncestorOf(window.focusWidget()))
            window.canvas().setFocus();
    });
    QObject::connect(&watch, &RuleWatch::bodyChosen, &window.canvas(),
                     [&window, &watch] { window.canvas().markBody(watch.chosenBody()); });
    QObject::connect(&watch, &RuleWatch::seekRequested, &timeline, [&window](std::int64_t tick) {
        window.gameArea().showLevel(false);
        window.player().asteroids().seek(tick);
    });
    QObject::connect(&watch, &RuleWatch::statesChanged, &timeline, [&window, &watch, &timeline] {
        std::map<std::int64_t, QString> changes;
        if (const BodyTrace *trace = watch.trace()) {
            const Names names(window.document().project());
            for (const auto &[tick, state] : trace->stateChanges())
                changes[tick] = stateText(state, names);
        }
        timeline.markStates(std::move(changes));
    });
}

void connectRules(MainWindow &window, TimelineBar &timeline)
{
    const PlayerHost *host = &window.host();
    AsteroidsStage &stage = window.player().asteroids();
    const Session &session = stage.session();
    RuleWatch &watch = window.editor().ruleWatch();
    // A game may already be running, since changing the language rebuilds the panels.
    watch.restart(session.timeline());
    for (const auto jumped : {&PlayerHost::started, &PlayerHost::sought})
        QObject::connect(host, jumped, &watch, [&] { watch.restart(session.timeline()); });
    QObject::connect(host, &PlayerHost::ticked, &watch, [&](const Events &events) {
        const std::optional<RuleKey> rule = watch.follow(session.world(), events);
        if (!rule || window.isAlone())
            return;
        stage.setRunState(RunState::Stepping);
        watch.select(rule);
        window.editor().reveal({.panel = Place::Panel::Kinds, .topic = topicOf(rule->owner)});
        window.statusBar()->showMessage(Text::tr("A rule has paused the game. F5 goes on."), 6000);
    });
    QObject::connect(&watch, &RuleWatch::marksChanged, &timeline,
                     [&] { timeline.markRules([&watch](const RuleKey &rule) { return watch.marks(rule); }); });
    QObject::connect(&watch, &RuleWatch::rewindRequested, &timeline, [&](const RuleKey &rule) {
        const History &history = session.history();
        std::int64_t tick = std::min(session.world().tick - 1, history.end());
        while (tick > history.begin() && std::ranges::count(history.entryAt(tick - 1).fired, rule) == 0)
            --tick;
        window.gameArea().showLevel(false);
        if (tick > history.begin())
            stage.seek(tick);
        else
            window.statusBar()->showMessage(Text::tr("The timeline holds no earlier firing of this rule."), 4000);
    });
}

void connectLargeView(MainWindow &window)
{
    ShapesPanel &shapes = window.editor().shapes();
    QObject::connect(&shapes, &ShapesPanel::largeChanged, &window.gameArea(), [&window](bool large) {
        if (!large)
            return;
        window.editorDock().show();
        window.editor().setCurrentIndex(static_cast<int>(Place::Panel::Shapes));
        window.gameArea().showLevel(false);
        window.activateWindow();
    });
    QObject::connect(&window, &MainWindow::aloneChanged, &shapes, [&shapes](bool alone) {
        if (alone)
            shapes.setLarge(false);
    });
    // The level view takes the whole area, so close the large view.
    QObject::connect(&window.gameArea(), &GameArea::currentChanged, &shapes, [&] {
        if (window.gameArea().showsLevel())
            shapes.setLarge(false);
    });
}

void connectTour(MainWindow &window, Tour &tour)
{
    const Session &session = window.player().asteroids().session();
    Document &document = window.document();
    QObject::connect(&window.host(), &PlayerHost::started, &tour, [&] {
        if (!session.isDemo())
            tour.tickOff(Tour::Step::Play);
    });
    QObject::connect(&document.history(), &UndoHistory::indexChanged, &tour, [&] {
        if (document.history().canUndo() && document.history().toUndo().place.panel == Place::Panel::Shapes)
            tour.tickOff(Tour::Step::Drag);
    });
    QObject::connect(&window.collisionDock(), &QDockWidget::visibilityChanged, &tour, [&tour](bool visible) {
        if (visible)
            tour.tickOff(Tour::Step::Inspect);
    });
    QObject::connect(&window.host(), &PlayerHost::sought, &tour, [&] {
        if (session.isRewound())
            tour.tickOff(Tour::Step::Rewind);
    });
}

} // namespace sw
