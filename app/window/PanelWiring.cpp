#include "app/window/PanelWiring.h"

#include "app/play/GameCanvas.h"
#include "app/window/MainWindow.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/curves/CurvesPanel.h"
#include "editor/pipeline/PipelinePanel.h"
#include "editor/playtest/PlaytestPanel.h"

#include <QDockWidget>

namespace sw {

void connectCollisions(MainWindow &window, CollisionPanel &panel)
{
    Session &session = window.game().session();
    AsteroidsStage &stage = window.game().asteroids();
    const auto restart = [&] { panel.restart(session.world(), session.gameConfig().projectPointer()); };
    QObject::connect(&session, &Session::started, &panel, [&panel, restart] {
        panel.keepContactsWithin(0, -1);
        panel.followTheShip();
        restart();
    });
    QObject::connect(&session, &Session::sought, &panel, restart);
    QObject::connect(&session, &Session::resumed, &panel, [&] { panel.keepContactsWithin(0, session.world().tick); });
    QObject::connect(&window.collisionDock(), &QDockWidget::visibilityChanged, &panel, restart);
    QObject::connect(&session, &Session::ticked, &panel, [&](const Events &events) {
        if (panel.isVisible())
            panel.follow(session.world(), events, session.gameConfig().projectPointer());
        panel.keepContactsWithin(session.history().begin(), session.history().end());
    });
    QObject::connect(&window.canvas(), &GameCanvas::frameAdvanced, &panel, [&] {
        const WatchedPair &pair = panel.pair();
        stage.setMicroscope(
            {pair.red.id, pair.green ? pair.green->id : BodyId::None, &panel.colours(), panel.showsWholeField()});
    });
    QObject::connect(&panel, &CollisionPanel::freezeRequested, &session, [&] { session.setPaused(true); });
    QObject::connect(&panel, &CollisionPanel::rewindRequested, &session, &Session::seek);
    QObject::connect(&stage, &AsteroidsStage::picked, &panel, [&](Vec point) {
        constexpr double reach = 14; // Logical pixels.
        panel.followBodyAt(point, reach / window.canvas().transform().m11(), session.world());
    });
}

void connectPipeline(MainWindow &window, PipelinePanel &panel)
{
    DangerousStage *stage = &window.game().dangerous();
    QObject::connect(stage, &DangerousStage::studied, &panel, &PipelinePanel::showSample);
    QObject::connect(&panel, &PipelinePanel::vertexChosen, stage, &DangerousStage::chooseVertex);
    QObject::connect(&panel, &PipelinePanel::fixedAxesSwitched, stage, &DangerousStage::setFixedAxes);
    QObject::connect(&panel, &PipelinePanel::wrappingSwitched, stage, &DangerousStage::setStarsWrap);
}

void connectPlaytest(MainWindow &window, PlaytestPanel &panel)
{
    CurvesPanel &curves = window.editor().curves();
    QObject::connect(&curves, &CurvesPanel::playtestRequested, &window, &MainWindow::playtest);
    QObject::connect(&panel, &PlaytestPanel::survivalChanged, &curves, &CurvesPanel::setSurvival);
    QObject::connect(&panel, &PlaytestPanel::gameChosen, &window.replays(), &ReplayFiles::watchTrial);
}

void connectTour(MainWindow &window, Tour &tour)
{
    Session &session = window.game().session();
    Document &document = window.document();
    QObject::connect(&session, &Session::started, &tour, [&] {
        if (!session.isDemo())
            tour.tickOff(Tour::Step::Play);
    });
    QObject::connect(&document.history(), &UndoHistory::indexChanged, &tour, [&] {
        if (document.project().shapes != document.original().shapes)
            tour.tickOff(Tour::Step::Drag);
    });
    QObject::connect(&window.collisionDock(), &QDockWidget::visibilityChanged, &tour, [&tour](bool visible) {
        if (visible)
            tour.tickOff(Tour::Step::Study);
    });
    QObject::connect(&session, &Session::sought, &tour, [&] {
        if (session.isRewound())
            tour.tickOff(Tour::Step::Rewind);
    });
}

} // namespace sw
