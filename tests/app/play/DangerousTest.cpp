#include "app/timeline/Scrubber.h"
#include "editor/pipeline/PipelinePanel.h"
#include "editor/pipeline/Worksheet.h"
#include "engine/dangerous/Station.h"
#include "engine/json/ReplayJson.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"
#include "tests/support/Voyages.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>

namespace sw {
namespace {

struct Cockpit : Studio {
    Cockpit() : Studio(preset("studio"))
    {
        click(named(*window.findChild<QToolBar *>(), "Dangerous"));
        window.player().dangerous().flyFreely();
        run(1);
    }

    const Voyage &voyage() { return window.player().dangerous().voyage(); }

    /// One tick with the keys that bring the nose towards a point, or else the wings level with the slot.
    void steer(Vec3 point, double speed)
    {
        const Craft &craft = voyage().craft;
        const Vec3 way = unit(craft.pose.seen(point));
        const Vec3 slot = conjugate(craft.pose.orientation) * voyage().station().pose.orientation * rightAxis;
        const bool onCourse = length(Vec(way.x, way.y)) < 0.03;
        const Vec bank = onCourse ? Vec(-slot.y, slot.x) : Vec(way.x, way.y);
        const double rollError = std::atan(bank.x / bank.y) / radiansPerDegree;
        // Each key is let go a little early, since a turn takes a moment to die away.
        lean(rollError - craft.rollRate * 0.08, 2, Qt::Key_Left, Qt::Key_Right);
        lean(std::abs(rollError) < 25 ? way.y / radiansPerDegree - craft.climbRate * 0.08 : 0, 0.3, Qt::Key_Up,
             Qt::Key_Down);
        lean(speed - craft.speed, 5, Qt::Key_S, Qt::Key_W);
        window.host().advance(std::chrono::nanoseconds(1'000'000'000 / ticksPerSecond + 1));
    }

    static void lean(double error, double slack, Qt::Key less, Qt::Key more)
    {
        (error < -slack ? hold : letGo)(less);
        (error > slack ? hold : letGo)(more);
    }
};

class DangerousTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theKeysAloneFlyFromLaveToADockingAndOnToDiso()
    {
        Cockpit cockpit;
        const Voyage &voyage = cockpit.voyage();
        for (const auto &[point, speed] : {std::pair(Vec3(0, 0, -2'400), 250), std::pair(Vec3(0, 0, 0), 120)}) {
            for (int tick = 0; tick < 60 * ticksPerSecond && voyage.phase == Voyage::Phase::Flying &&
                               length(voyage.craft.pose.position - point) > 80;
                 ++tick)
                cockpit.steer(point, speed);
        }
        QCOMPARE(voyage.phase, Voyage::Phase::Docked);

        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_W, Qt::Key_S})
            letGo(key);
        cockpit.run(2);
        tap(Qt::Key_W); // Up from the first item is the last, which is Launch.
        tap(Qt::Key_Return);
        cockpit.run(60);

        tap(Qt::Key_M);
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_I, Qt::Key_S, Qt::Key_O, Qt::Key_Return})
            tap(key);
        cockpit.run(Voyage::jumpTicks + 1);
        QCOMPARE(voyage.system.data.name, "Diso");
        QCOMPARE(voyage.career.fuel, 34);
        QVERIFY(cockpit.window.canvas().hasFocus() && !cockpit.isModified());
    }

    void aSearchThatFindsNothingOrIsLeftChangesNoCourse()
    {
        Cockpit cockpit;
        tap(Qt::Key_N);
        cockpit.run(1);
        const SystemId destination = cockpit.voyage().destination->id;
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Z, Qt::Key_Z, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Escape})
            tap(key);
        cockpit.run(1);
        QCOMPARE(cockpit.voyage().phase, Voyage::Phase::Flying);
        QVERIFY(cockpit.voyage().destination->id == destination && cockpit.window.canvas().hasFocus());
    }

    void theTitleScreenLeadsThereAndThePauseMenuBack()
    {
        Studio studio(preset("studio"));
        studio.run(1);
        tap(Qt::Key_Up);
        tap(Qt::Key_Return);
        tap(Qt::Key_Return);
        studio.run(5);
        QCOMPARE(studio.window.player().dangerous().voyage().tick, 5);
        QCOMPARE(studio.world().tick, 1);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Up, Qt::Key_Return})
            tap(key);
        QCOMPARE(studio.window.player().current(), GameId::Asteroids);
    }

    void theMouseSteersWhileItsRightButtonIsHeld()
    {
        Cockpit cockpit;
        QWidget &view = *cockpit.window.canvas().viewport();
        moveTo(view, cockpit.pixelOf({300, -300}));
        cockpit.run(30);
        QCOMPARE(cockpit.voyage().craft.rollRate, 0);
        press(view, cockpit.pixelOf({300, -300}), {}, Qt::RightButton);
        cockpit.run(40);
        QCOMPARE(Vec(cockpit.voyage().craft.rollRate, cockpit.voyage().craft.climbRate), Vec(115, 57));
        release(view, cockpit.pixelOf({300, -300}), {}, Qt::RightButton);
        cockpit.run(30);
        QVERIFY(cockpit.voyage().craft.rollRate < 1);
    }

    void tuningOpensOnItsSettingsWhichActAtOnce()
    {
        Cockpit cockpit;
        cockpit.window.findChild<QTabWidget *>()->setCurrentIndex(static_cast<int>(Place::Panel::Tuning));
        typeInto(named<QLineEdit>(cockpit.window, "Space junk"), "7");
        cockpit.run(1);
        QCOMPARE(std::ranges::count(cockpit.voyage().bodies, SpaceBody::Type::Junk, &SpaceBody::type), 7);
    }

    void f3FollowsTheGameAndShowsAPickedObjectsVertexAtItsPixel()
    {
        Cockpit cockpit;
        std::optional<PipelineSample> sample;
        connect(&cockpit.window.host(), &PlayerHost::sampled,
                [&sample](const PipelineSample &newest) { sample = newest; });
        tap(Qt::Key_F3);
        tap(Qt::Key_F6);
        QCoreApplication::processEvents();
        Q_EMIT cockpit.window.host().frameAdvanced();
        cockpit.run(0);
        QVERIFY(cockpit.window.pipelineDock().isVisible() && !cockpit.window.collisionDock().isVisible());

        const SpaceBody &junk = cockpit.voyage().bodies.back();
        const QPointF at = cockpit.pixelOf(
            Lens::of({0, 768}, 60).project(cameraOf(cockpit.voyage(), 1)(junk.pose.position)) - Vec(0, 384));
        click(*cockpit.window.canvas().viewport(), at);
        cockpit.run(0);
        QCOMPARE(sample->body.id, junk.id);
        QCOMPARE(sample->vertexCount, 6);
        SW_NEAR(length(sample->lens.project(sample->journey.stages.back()) - Vec(at.x(), at.y())), 0, 35);

        click(named<QCheckBox>(cockpit.window, "Cull back faces"));
        cockpit.run(0);
        QCOMPARE(sample->counts.facesCulled, 0);

        tap(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!cockpit.window.pipelineDock().isVisible() && cockpit.window.collisionDock().isVisible());
    }

    void thePipelinesFiguresMultiplyOutByHandToThePixel()
    {
        Random random(1);
        const Lens lens = Lens::of({1280, 445}, 60);
        for (int i = 0; i < 200; ++i) {
            const Pose3 eye{randomDirection(random) * 7'000.0, facing(randomDirection(random))};
            const Pose3 object{eye.position + eye.forward() * 5'000.0, facing(randomDirection(random))};
            const VertexJourney journey(Camera(eye), object, 420, randomDirection(random));
            const std::vector<WorkedStep> steps = worksheetOf(journey, lens);
            for (int row = 0; row < 3; ++row) {
                const auto operand = [&](int step, int column) { return steps[step].operands[column][row].toDouble(); };
                const auto result = [&](int step) { return steps[step].result[row].toDouble(); };
                const auto times = [&](int step, int before) {
                    double sum = 0;
                    for (int column = 0; column < 3; ++column)
                        sum += operand(step, column) * steps[before].result[column].toDouble();
                    return sum;
                };
                SW_NEAR(result(1), times(1, 0), 0.0501);
                SW_NEAR(result(3), result(1) + operand(2, 0) + operand(3, 0), 1e-6);
                SW_NEAR(result(4), times(4, 3), 0.0501);
                SW_NEAR(result(5), times(5, 0) + operand(5, 3), 0.0501);
                if (row == 2)
                    continue;
                SW_NEAR(result(6), result(5) / operand(6, 0), 0.0000501);
                SW_NEAR(result(7), result(6) * operand(7, 0), 0.0501);
                SW_NEAR(result(8), result(7) + operand(8, 0), 1e-6);
                SW_NEAR(result(8), lens.project(journey.stages.back())[row], 0.2);
            }
        }
    }

    void aReplayOpensInTheTimelineWhichStepsBack()
    {
        Studio studio;
        const Scratch scratch;
        const VoyageReplay replay = pilotedVoyage(GameConfig(studio.project()), 1, 20).wholeReplay().value();
        QVERIFY(studio.window.replays().open(scratch.write("voyage.json", writeReplay(replay)),
                                             ReplayFiles::WithProject::No));
        QCOMPARE(studio.window.player().current(), GameId::Dangerous);
        const Voyage &voyage = studio.window.player().dangerous().voyage();
        auto &bar = named<Scrubber>(studio.window, "Timeline");
        click(bar, {bar.width() - 1.0, 10});
        QCOMPARE(stateHash(voyage), replay.lastHash);
        tap(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(voyage.tick, replay.ticks - 1);
    }

    void aClickOnOnesOwnShipPicksIt()
    {
        Cockpit cockpit;
        std::optional<PipelineSample> sample;
        connect(&cockpit.window.host(), &PlayerHost::sampled,
                [&sample](const PipelineSample &newest) { sample = newest; });
        cockpit.window.player().dangerous().act(Action::ChaseView);
        tap(Qt::Key_F3);
        cockpit.run(2);
        settleLayouts();
        const Vec3 ship = cameraOf(cockpit.voyage(), 1)(cockpit.voyage().craft.pose.position);
        click(*cockpit.window.canvas().viewport(), cockpit.pixelOf(Lens::of({0, 768}, 60).project(ship) - Vec(0, 384)));
        cockpit.run(2);
        QCOMPARE(sample->body.id, SpaceBodyId::OwnShip);
        QCOMPARE(sample->body.pose.position, cockpit.voyage().craft.pose.position);
    }

    void thePipelinesLargeDigitsAreTwiceAsHighAsTheUsualFonts()
    {
        Cockpit cockpit;
        cockpit.window.resize(1280, 720);
        tap(Qt::Key_F3);
        cockpit.run(2);
        settleLayouts();
        const int usualHeight = cockpit.window.pipelineDock().height();
        click(named(cockpit.window, "Large"));
        settleLayouts();
        const auto &view = named<JourneyView>(cockpit.window, "Pipeline");
        QTRY_VERIFY(view.digitHeight() >= 2 * view.fontMetrics().capHeight());
        QCOMPARE(cockpit.window.size(), QSize(1280, 720));
        click(named(cockpit.window, "Large"));
        settleLayouts();
        QTRY_COMPARE(cockpit.window.pipelineDock().height(), usualHeight);
    }
};

SW_TEST(DangerousTest)

} // namespace
} // namespace sw

#include "DangerousTest.moc"
