#include "engine/json/ProjectWriter.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDialog>
#include <QSettings>
#include <QTreeWidget>

namespace sw {
namespace {

/// A rock flies into the only ship after a quarter of a second, which scores 100.
Project briefGame()
{
    Project project = scene({shipAt({0, 0}), squareAt({0, -100}, 10, {0, 300})});
    project.settings.set("game.lives", 1);
    return project;
}

void playToTheEnd(Studio &studio)
{
    tap(Qt::Key_Return);
    studio.run(150);
}

class ScreensTest : public QObject
{
    Q_OBJECT

    using enum Screen;

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aScoreIsSignedAndKeptForItsProjectAlone()
    {
        const Scratch scratch;
        const QString file = scratch.write("short.json", writeProject(briefGame()));
        Studio studio;
        studio.window.files().open(file);
        QCOMPARE(studio.screen(), Title);
        playToTheEnd(studio);
        QCOMPARE(studio.screen(), Signing);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_X, Qt::Key_Backspace, Qt::Key_P, Qt::Key_Return})
            tap(key);
        QCOMPARE(studio.screen(), End);

        const std::vector<HighScore> scores = studio.records(file).scores();
        QCOMPARE(scores.size(), 1);
        QCOMPARE(scores[0].initials, "WP ");
        QCOMPARE(scores[0].score, 100);
        QVERIFY(studio.records("preset:studio").scores().empty());
        QVERIFY(studio.window.close()); // With no question about saving.
    }

    void playThisLevelIsPractice()
    {
        Studio studio(briefGame());
        studio.panel(Place::Panel::Levels);
        click(named(studio.window, "Play This Level"));
        studio.run(150);
        QCOMPARE(studio.screen(), End);
        QCOMPARE(studio.session().disqualification(), Disqualification::Practice);
    }

    void aGameThatStandsAloneGivesTheWindowItsTitle()
    {
        const Scratch scratch;
        Project project = briefGame();
        project.title = "Comet";
        Studio studio;
        studio.window.files().open(scratch.write("draft-7.json", writeProject(project)));
        studio.window.setAlone(true, true);
        QCOMPARE(studio.window.windowTitle(), "Comet[*]");
        tap(Qt::Key_F11);
        QCOMPARE(studio.window.windowTitle(), "draft-7.json[*]");
        QVERIFY(!studio.window.player().context().view.standalone);
    }

    void noKeyOfAGameThatStandsAloneLeadsToTheOther()
    {
        Studio studio(briefGame());
        studio.window.setAlone(true, true);
        tap(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(studio.window.player().current(), GameId::Asteroids);

        QStringList listed;
        studio.answers.expect([&listed](QDialog &sheet) {
            for (QTreeWidget *tree : sheet.findChildren<QTreeWidget *>()) {
                for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::NotHidden); tree->isVisible() && *item;
                     ++item)
                    listed += (*item)->text(0);
            }
            sheet.reject();
        });
        tap(Qt::Key_F1);
        QVERIFY(listed.contains("Thrust") && !listed.join(u' ').contains("Dangerous") && !listed.contains("Save"));

        tap(Qt::Key_F11);
        tap(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(studio.window.player().current(), GameId::Dangerous);
    }

    void aLevelOnceReachedCanBeStartedFromTheTitle()
    {
        Project project = scene({shipAt({0, 0})});
        project.levels[0].edit().goal = {GoalType::Survive, 1};
        Level second = *project.levels[0];
        second.id = LevelId{2};
        second.name = "second";
        project.levels.emplace_back(second);
        const auto playTheOfferedLevel = [&project] {
            Studio studio(project);
            studio.run(1);
            tap(Qt::Key_Return);
            const LevelId started = studio.world().progress.level;
            studio.run(400);
            return std::pair(started, studio.world().phase);
        };
        QCOMPARE(playTheOfferedLevel(), std::pair(LevelId{1}, Phase::Victory));
        QCOMPARE(playTheOfferedLevel(), std::pair(LevelId{2}, Phase::Victory));
    }

    void theTitleScreenTurnsToAnotherPreset()
    {
        Studio studio;
        studio.window.files().open("preset:studio");
        studio.run(1);
        tap(Qt::Key_Down);
        tap(Qt::Key_Right);
        QTRY_COMPARE(studio.window.files().source(), "preset:bricks");
        QVERIFY(studio.project() == preset("bricks"));
    }

    void theDemoBesideTheEditorShowsARulesShakeAndAnEditedIntro()
    {
        Studio studio(game("'rules': [{'on': 'always', 'do': [{'shake': 6}]}]"));
        Player &player = studio.window.player();
        player.asteroids().showTitle();
        player.setView(&ViewState::keysElsewhere, true);
        studio.run(10);
        const auto shakes = [&player] { return player.asteroids().moment(1).shake != Vec(0, 0); };
        QVERIFY(shakes());
        // The title screen, which has the intro, stands still.
        studio.window.document().edit({}, {}, [](Project &project) { project.intro = "Hello"; });
        studio.run(1);
        QVERIFY(!shakes());
        studio.run(toTicks(6));
        QVERIFY(shakes());
    }

    void oneSwitchStopsTheShake()
    {
        for (const bool calm : {false, true}) {
            Studio studio(briefGame());
            if (calm)
                studio.choose("No Shake or Flashing");
            tap(Qt::Key_Return);
            studio.run(20);
            QCOMPARE(studio.window.player().asteroids().moment(1).shake == Vec(0, 0), calm);
            QCOMPARE(studio.window.player().asteroids().moment(1).calm, calm);
        }
    }
};

SW_TEST(ScreensTest)

} // namespace
} // namespace sw

#include "ScreensTest.moc"
