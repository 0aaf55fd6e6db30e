#include "app/chart/ChartMap.h"
#include "editor/pipeline/PipelinePanel.h"
#include "engine/dangerous/Station.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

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
        tap(Qt::Key_W);
        cockpit.run(60);

        tap(Qt::Key_M);
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_I, Qt::Key_S, Qt::Key_O, Qt::Key_Return})
            tap(key);
        cockpit.run(Voyage::jumpTicks + 1);
        QCOMPARE(voyage.system.data.name, "Diso");
        QCOMPARE(voyage.fuel, 34);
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
        SW_NEAR(length(*sample->pixel - Vec(at.x(), at.y())), 0, 35);

        tap(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!cockpit.window.pipelineDock().isVisible() && cockpit.window.collisionDock().isVisible());
    }

    void systemsInOnePlaceAreChosenByClickingAgain()
    {
        // The first two systems that share a place, in any galaxy.
        for (int galaxy = 0; galaxy < galaxyCount; ++galaxy) {
            std::map<std::pair<int, int>, SystemData> byPlace;
            for (const SystemData &system : systemsOf(galaxy)) {
                const auto [twin, isNew] = byPlace.emplace(std::pair(system.x, system.y), system);
                if (isNew)
                    continue;
                ChartMap map;
                map.showGalaxy(galaxy, dataOf({}), fullTank);
                map.resize(1000, 500);
                showAndActivate(map);
                map.fit(true);
                std::set<int> chosen;
                connect(&map, &ChartMap::chosen, [&](SystemId id) {
                    map.select(id);
                    chosen.insert(id.index);
                });
                for (int i = 0; i < 2; ++i)
                    click(map, {map.pixelOf(system).x, map.pixelOf(system).y});
                QVERIFY(chosen == std::set({twin->second.id.index, system.id.index}));
                return;
            }
        }
        QFAIL("No two systems share a place");
    }
};

SW_TEST(DangerousTest)

} // namespace
} // namespace sw

#include "DangerousTest.moc"
