#include "app/timeline/Scrubber.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "engine/formats/ReplayFile.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QTabWidget>
#include <QTreeWidget>

namespace sw {
namespace {

/// The ship drifts into a rock 150 ticks on, unless it has more drag.
Project driftIntoARock()
{
    PlacedBody ship = shipAt({0, 0});
    ship.velocity = {0, -100};
    Project project = scene({ship, squareAt({0, -276}, 10), squareAt({300, 200}, 20)});
    project.settings.set("ship.drag", 1);
    project.settings.set("game.lives", 1);
    return project;
}

void setDrag(Studio &studio, double drag)
{
    studio.window.document().edit({}, {}, [drag](Project &project) { project.settings.set("ship.drag", drag); });
    studio.run(0);
}

class TimelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void dieRewindSoftenTheFallAndResume()
    {
        Studio studio(driftIntoARock());
        tap(Qt::Key_Return);
        studio.run(200);
        QCOMPARE(studio.world().phase, Phase::GameOver);

        auto &bar = named<Scrubber>(studio.window, "Timeline");
        click(bar, {bar.xOf(30), 9});
        studio.run(5);
        SW_NEAR(studio.world().tick, 30, 1);
        const Ghosts &ghosts = studio.window.player().asteroids().ghosts();
        QVERIFY(ghosts.recorded()->death && !ghosts.edited());
        setDrag(studio, 1.001);
        QVERIFY(ghosts.edited()->death > ghosts.recorded()->death);
        setDrag(studio, 1.02);
        QVERIFY(!ghosts.edited()->death);

        const Vec foretold = *ghosts.edited()->places[250];
        click(named(studio.window, "Resume Here"));
        studio.run(250);
        QCOMPARE(studio.ship().position, foretold);
        QCOMPARE(studio.session().disqualification(), Disqualification::Rewound);
        QCOMPARE(studio.session().history().end(), studio.world().tick);
    }

    void resumingRepeatsTheMovesUntilThePlayerTakesOver()
    {
        Studio studio;
        tap(Qt::Key_Return);
        hold(Qt::Key_Up);
        studio.run(100);
        letGo(Qt::Key_Up);
        tap(Qt::Key_Backspace);
        QCOMPARE(studio.world().tick, 0);
        tap(Qt::Key_Return);
        studio.run(10);
        QVERIFY(studio.world().players[0].thrusting);
        tap(Qt::Key_Left);
        studio.run(2);
        QVERIFY(!studio.world().players[0].thrusting);
    }

    void theHistoryPlaysAsItWasAtAnySpeedAndStopsAtThePresent()
    {
        Studio studio(preset("studio"));
        tap(Qt::Key_F7);
        studio.run(100);
        setDrag(studio, 1.04);
        studio.run(100);
        const std::uint64_t present = stateHash(studio.world());
        studio.stage().seek(1);
        tap(Qt::Key_F6, Qt::ShiftModifier);
        pick(named(studio.window, "Speed"), "0.1×");
        tap(Qt::Key_F5);
        studio.run(100);
        SW_NEAR(studio.world().tick, 10, 1);
        pick(named(studio.window, "Speed"), "4×");
        studio.run(49);
        QVERIFY(studio.stage().isPaused() && !studio.session().isRewound());
        QCOMPARE(stateHash(studio.world()), present);
    }

    void askingAboutAnotherMethodChangesNeitherTheProjectNorThePast()
    {
        Project project = driftIntoARock();
        project.levels[0].edit().bodies = {project.levels[0]->bodies[0], squareAt({0, -276}, 40)};
        Studio studio(project);
        tap(Qt::Key_F3);
        tap(Qt::Key_Return);
        while (studio.count(EventType::LifeLost) == 0)
            studio.run(1);
        const std::int64_t death = studio.world().tick;
        for (int i = 0; i < 12; ++i)
            tap(Qt::Key_F6, Qt::ShiftModifier);
        click(named(studio.window, "Circle"));
        const auto said = [&](const char *name) { return named<QLabel>(studio.window, name).text(); };
        QCOMPARE(said("What decides"), "Circle would miss. The game uses Pixel.");
        while (studio.world().tick < death - 1)
            tap(Qt::Key_F6);
        QCOMPARE(said("What decides"), "Circle would hit. The game uses Pixel.");
        QCOMPARE(said("What happened"), "Close");
        tap(Qt::Key_F6);
        QCOMPARE(said("What happened"), QString("Ship lost, at tick %1").arg(death));
        QVERIFY(!studio.isModified());
        QCOMPARE(studio.session().disqualification(), Disqualification::None);

        // Even after the project changes to Circle, the view says that this ship was lost under Pixel.
        click(named(studio.window, "Use It"));
        QCOMPARE(studio.project().settings.choice<Method>("collision.method"), Method::Circle);
        for (const std::int64_t tick : {death, death - 1, death}) {
            studio.stage().seek(tick);
            QCOMPARE(said("What decides"), "New ticks use Circle. This one used Pixel.");
        }
    }

    void f3ShowsATouchUnderItsKindsNames()
    {
        Studio studio(game("'kinds': [{'name': '<gem>', 'rules': [{'on': 'touch', 'with': 'ship', 'do': []}]}]",
                           "{'kind': 'ship'}, {'kind': '<gem>', 'position': [0, -50], 'velocity': [0, 60]}"));
        tap(Qt::Key_F3);
        tap(Qt::Key_Return);
        while (studio.count(EventType::Touched) == 0)
            studio.run(1);
        const std::int64_t first = studio.world().tick;
        studio.run(10);
        QCOMPARE(named<QLabel>(studio.window, "What happened").text(), QString("Touch, at tick %1").arg(first));
        QCOMPARE(named<QLabel>(studio.window, "What decides").text(), "Pixel decided this touch.");
        QVERIFY(std::ranges::any_of(studio.window.findChildren<QLabel *>(),
                                    [](const QLabel *label) { return label->text().endsWith("&lt;gem&gt;"); }));
    }

    void theLargeViewTakesTheEditorsRoomAndGivesItBack()
    {
        Studio studio;
        tap(Qt::Key_F3);
        QCoreApplication::processEvents();
        const QWidget &view = named(studio.window, "Collision buffer");
        const QSize usual = view.size();
        click(named(studio.window, "Large"));
        QTRY_VERIFY(view.width() >= 600 && view.height() >= 280);
        QVERIFY(named(studio.window, "What happened").fontInfo().pixelSize() >= 28);
        tap(Qt::Key_F3);
        QVERIFY(studio.window.editorDock().isVisible() && !studio.window.collisionDock().isVisible());
        tap(Qt::Key_F3);
        QTRY_COMPARE(view.size(), usual);
    }

    void theGameFreezesOnADeathAndTheStripRewindsToIt()
    {
        Studio studio(driftIntoARock());
        tap(Qt::Key_F3);
        tap(Qt::Key_Return);
        choose(named(studio.window, "Freeze"), "When the Ship Is Lost");
        studio.run(400);
        const std::int64_t death = studio.world().tick;
        SW_NEAR(death, 150, 1);
        tap(Qt::Key_F5);
        studio.run(30);
        auto &strip = named<QListWidget>(studio.window, "Recent contacts");
        click(*strip.viewport(), {9, 9});
        QCOMPARE(studio.world().tick, death);
        const CollisionPanel &panel = *studio.window.findChild<CollisionPanel *>();
        QCOMPARE(panel.pair().type, WatchedPair::Type::Death);
        QCOMPARE(std::ranges::count(studio.session().timeline().lastTick().events, EventType::Hit, &Event::type), 1);
        QCOMPARE(studio.session().timeline().lastTick().collisions().pairs, 1);

        click(*studio.window.canvas().viewport(), studio.pixelOf({300, 200}));
        QCOMPARE(panel.pair().red.position, Vec(300, 200));
    }

    void aGameIsSavedOpenedElsewhereAndWatchedFromTheTopTen()
    {
        const Scratch scratch;
        std::uint64_t end = 0;
        {
            Studio studio(driftIntoARock());
            tap(Qt::Key_Return);
            hold(Qt::Key_Left);
            studio.run(300);
            letGo(Qt::Key_Left);
            studio.run(ticksPerSecond);
            end = stateHash(studio.session().history().worldAt(140));
            studio.answers.expectFileDialog(scratch.path("run"));
            studio.choose("Save the Replay…");
            QVERIFY(QTest::qWaitForWindowActive(&studio.window));
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape})
                tap(key);
            studio.run(1);
            tap(Qt::Key_Up);
            tap(Qt::Key_Return);
            QTRY_VERIFY(studio.session().isWatching());
            studio.run(140);
            QCOMPARE(stateHash(studio.world()), end);
        }
        Studio studio(preset("campaign"));
        studio.window.files().open(scratch.path("run.json"));
        studio.run(140);
        QCOMPARE(stateHash(studio.world()), end);
        QCOMPARE(studio.project().levels[0]->name, "scene");
    }

    void anAlteredReplayIsRefusedAndAnOlderOneOpensWithANotice()
    {
        const Scratch scratch;
        Studio studio;
        Replay replay = replayOf(GameConfig(preset("arcade")), {Skill::Novice, 1, 3});
        ++replay.hashes[2];
        studio.answers.expect("OK");
        QVERIFY(
            !studio.window.replays().open(scratch.write("a.json", writeReplay(replay)), ReplayFiles::WithProject::Yes));
        QVERIFY(studio.answers.lastMessage.contains("tick 120") && !studio.session().isWatching());

        QString notice;
        connect(&studio.window.files(), &ProjectFiles::noticed, &studio.window,
                [&notice](const QString &text) { notice = text; });
        replay.revision = 0;
        QVERIFY(
            studio.window.replays().open(scratch.write("a.json", writeReplay(replay)), ReplayFiles::WithProject::Yes));
        QVERIFY(notice.contains("tick 120") && studio.session().isWatching());
    }

    void aLongReplayCanBeSoughtFromEndToEnd()
    {
        const Scratch scratch;
        Studio studio;
        Replay replay = Replay::of(GameConfig(studio.project()), studio.project().firstLevel(), 1);
        Flight flight(studio.project());
        while (replay.ticks < History::usualSpan + 600) {
            flight.tick();
            replay.record({}, flight.world);
        }
        replay.lastHash = stateHash(flight.world);
        studio.answers.acceptAll();
        QVERIFY(studio.window.replays().open(scratch.write("long.json", writeReplay(replay)),
                                             ReplayFiles::WithProject::Yes));
        studio.stage().seek(replay.ticks);
        QCOMPARE(stateHash(studio.world()), replay.lastHash);
        studio.stage().seek(0);
        QCOMPARE(studio.world().tick, 0);
    }

    void aReplayThatWouldTakeHoursToOpenIsCancelled()
    {
        const Scratch scratch;
        Replay replay = Replay::of(GameConfig(preset("swarm")), LevelId::None, 1);
        replay.runs = {{replay.ticks = Replay::mostTicks, {}}};
        replay.hashes.resize(Replay::mostTicks / Replay::hashTicks + 1);
        Studio studio;
        const Project before = studio.project();
        studio.answers.expect(&QDialog::reject);
        QVERIFY(!studio.window.replays().open(scratch.write("long.json", writeReplay(replay)),
                                              ReplayFiles::WithProject::Yes));
        QVERIFY(studio.answers.isDone() && studio.session().isDemo() && studio.project() == before);
    }

    void aGameEditedInFlightIsNoReplayUntilItIsRewoundPastTheEdit()
    {
        Studio studio;
        tap(Qt::Key_Return);
        studio.run(70);
        setDrag(studio, 1.03);
        studio.run(70);
        QVERIFY(!studio.session().replay());
        studio.window.document().undo();
        studio.stage().seek(50);
        studio.stage().resume();
        studio.run(100);
        const Replay replay = *studio.session().replay();
        QCOMPARE(replay.ticks, 150);
        QVERIFY(!playBack(replay, GameConfig(replay.project)).divergence);
    }

    void aPlaytestListsItsGamesAndAClickOpensOne()
    {
        Studio studio(driftIntoARock());
        tap(Qt::Key_F9);
        click(named(studio.window, "Cancel"));
        studio.window.playtestDock().findChild<QTabWidget *>()->setCurrentIndex(1);
        auto &games = named<QTreeWidget>(studio.window, "Games");
        QTRY_VERIFY(named(studio.window, "Time cap").isEnabled());
        QVERIFY(games.topLevelItemCount() < 150);

        typeInto(named(studio.window, "Time cap"), "4");
        tap(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(named(studio.window, "Time cap").isEnabled(), 120'000);
        QCOMPARE(games.topLevelItemCount(), 150);
        const QTreeWidgetItem *game = games.topLevelItem(1);
        studio.window.play();
        studio.run(10);
        for (const char *answer : {"Cancel", "Watch"}) {
            QVERIFY(!studio.session().isWatching() && studio.world().tick == 10);
            studio.answers.expect(answer);
            click(*games.viewport(), games.visualItemRect(game).center());
        }
        QVERIFY(studio.session().isWatching());
        studio.run(300);
        QCOMPARE(studio.world().players[0].score, game->text(2).toInt());
    }
};

SW_TEST(TimelineTest)

} // namespace
} // namespace sw

#include "TimelineTest.moc"
