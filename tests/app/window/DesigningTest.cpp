#include "app/timeline/Scrubber.h"
#include "app/window/GameArea.h"
#include "editor/Editor.h"
#include "editor/kinds/RuleCard.h"
#include "editor/kinds/Topics.h"
#include "editor/widgets/WarningBar.h"
#include "engine/formats/Files.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace sw {
namespace {

/// A ship that coasts through a gate at 41 units a second, and counts every second.
struct RuleStudio : Studio {
    RuleStudio()
        : Studio(game(
              "'ship': {'drag': 1}, 'counters': [{'name': 'laps'}], 'kinds': [{'name': 'gate'}, {'name': 'ship', 'rules': ["
              "{'on': 'touch', 'with': 'gate', 'if': [['speed', '<', 15]], 'do': [{'end': 'win'}]},"
              "{'on': 'every', 'seconds': 1, 'do': [{'add': 'laps', 'by': 7}]}]}]",
              "{'kind': 'ship', 'velocity': [41, 0]}, {'kind': 'gate', 'position': [40, 0]}"))
    {
        window.editor().reveal({.panel = Place::Panel::Kinds, .topic = Kind::Ship});
        window.play();
    }

    void play(int ticks)
    {
        run(ticks);
        Q_EMIT window.host().frameAdvanced();
    }
    RuleCard &card(int index) { return *window.findChildren<RuleCard *>().at(index); }
    QString status(int index) { return named<QLabel>(card(index), "What the rule did").text(); }
};

class DesigningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewcomersCoinScoresAfterFourClicks()
    {
        Studio studio;
        studio.answers.expect("Create");
        studio.choose("New…");
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
        choose(named(studio.window, "New"), "Coin");
        click(named(studio.window, "Play (F2)"));
        hold(Qt::Key_Up);
        studio.run(90);
        letGo(Qt::Key_Up);
        QCOMPARE(studio.world().score(), 100);
    }

    void newAsksWhatThePlayerIsAndTwoTemplatesMakeAPaddleABreakout()
    {
        Studio studio;
        studio.answers.expect([](QDialog &dialog) {
            QTest::keyClick(&named(dialog, "Players"), Qt::Key_Right);
            dialog.accept();
        });
        studio.choose("New…");
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
        QCOMPARE(named<QLineEdit>(studio.window, "Name").text(), "paddle");
        choose(named(studio.window, "New"), "Ball");
        choose(named(studio.window, "New"), "Wall of Bricks");
        click(named(studio.window, "Play (F2)"));
        studio.run(2);
        tap(Qt::Key_Space);
        studio.run(120);
        QVERIFY(studio.world().score() >= 50);
    }

    void aPresetIsAStartingPointWithAPictureAndNoFile()
    {
        Studio studio;
        studio.answers.expect([](QDialog &dialog) {
            auto &list = named<QListWidget>(dialog, "Games");
            auto &groups = named<QTabBar>(dialog, "Groups of games");
            const auto picture = [&list](int row) { return list.item(row)->icon().pixmap(list.iconSize()).toImage(); };
            int offered = 0;
            for (const int group : {0, 2, 1}) {
                groups.setCurrentIndex(group);
                offered += list.count();
                for (int row = 1; row < list.count(); ++row)
                    QVERIFY(picture(row) != picture(row - 1));
                list.setCurrentRow(list.count() - 1);
            }
            QCOMPARE(offered, presets().size() + 1);
            list.setCurrentItem(list.findItems("Campaign", Qt::MatchExactly).front());
            dialog.accept();
        });
        studio.choose("New…");
        QVERIFY(studio.project() == preset("campaign") && studio.window.files().source().isEmpty());
    }

    void theTitleScreenOffersAFewGamesAndTheExamplesInOneMoreStep()
    {
        Studio studio;
        ProjectFiles &files = studio.window.files();
        QCOMPARE(files.offers().size(), 9);
        QCOMPARE(files.offers().back().name, "Examples...");
        QVERIFY(files.open(QString::fromStdString(files.offers().back().source)));
        const std::vector<Offer> examples = files.offers();
        QCOMPARE(examples.size(), 12);
        QVERIFY(examples[9].source == "preset:ledges" && examples[10].source == "preset:studio");
    }

    void oneKeyGoesBetweenPlayingALevelAndEditingItInTheLargeView()
    {
        Studio studio(preset("campaign"));
        const LevelId third = studio.project().levels[2]->id;
        studio.window.play(third);
        studio.run(5);
        const QSize gameSize = studio.window.canvas().size();
        tap(Qt::Key_F2);
        QCoreApplication::processEvents();
        auto &canvas = named<HandleCanvas>(studio.window, "Level canvas");
        QVERIFY(!studio.window.canvas().isVisible() && canvas.hasFocus() && canvas.width() > gameSize.width() - 10);
        tap(Qt::Key_A, Qt::ControlModifier);
        tap(Qt::Key_Delete);
        QVERIFY(studio.project().findLevel(third)->bodies.empty());
        tap(Qt::Key_F2);
        QVERIFY(studio.window.canvas().hasFocus() && !studio.stage().isPaused());
        QVERIFY(studio.world().progress.level == third && studio.world().bodies.size() == 1);

        tap(Qt::Key_F2);
        studio.panel(Place::Panel::Shapes);
        QVERIFY(studio.window.canvas().isVisible());
    }

    void aRuleLightsUpAsItFiresOrSaysWhyItWasRefusedAndACounterShowsItsValue()
    {
        RuleStudio studio;
        studio.play(1);
        QCOMPARE(studio.status(0), "Not triggered yet");
        studio.play(59);
        QCOMPARE(studio.status(0), "Refused: speed was 41, not less than 15");
        QCOMPARE(studio.status(1), "Fired at 0:01");
        QVERIFY(studio.card(0).glow() == 0 && studio.card(1).glow() == 1);
        studio.play(50);
        QCOMPARE(studio.card(1).glow(), 0);

        studio.window.editor().reveal({.panel = Place::Panel::Kinds, .topic = CounterId{1}});
        studio.play(10);
        QCOMPARE(named<QLabel>(studio.window, "Note").text(), "In the game it is 14 now.");
    }

    void aRulePausesTheGameAndItsFiringsAreMarksToRewindTo()
    {
        RuleStudio studio;
        studio.play(130);
        click(named(studio.card(1), "Pause the game when this rule fires"));
        studio.play(200);
        QVERIFY(studio.stage().isPaused());
        QCOMPARE(studio.world().tick, 180);

        auto &scrubber = named<Scrubber>(studio.window, "Timeline");
        QCOMPARE(scrubber.firings(), (std::vector<std::int64_t>{60, 120, 180}));
        click(named(studio.card(1), "Rewind to this rule's last firing"));
        QCOMPARE(studio.world().tick, 120);
        click(scrubber, {scrubber.xOf(60) + 3, 5});
        studio.play(0);
        QCOMPARE(studio.world().tick, 60);
        QCOMPARE(studio.card(1).glow(), 1);
        studio.stage().seek(150);
        studio.play(0);
        QCOMPARE(studio.status(1), "Fired at 0:02");
    }

    void whatCheckWouldWarnOfShowsAsItComesAndGoes()
    {
        Studio studio;
        const WarningBar &bar = *studio.window.findChild<WarningBar *>();
        studio.panel(Place::Panel::Levels);
        pick(named(studio.window, "Goal"), "Reach a score");
        QTRY_VERIFY(bar.isVisible());
        QCOMPARE(bar.warnings().size(), 1);
        QVERIFY(named<QLabel>(bar, "Warning")
                    .text()
                    .startsWith(
                        titleOf(studio.window.document().project(), studio.window.document().project().firstLevel()) +
                        ": "));
        studio.panel(Place::Panel::Shapes);
        QVERIFY(!bar.isVisible());
        studio.panel(Place::Panel::Levels);
        QVERIFY(bar.isVisible());
        studio.window.document().undo();
        QTRY_VERIFY(!bar.isVisible());
    }

    void playFromScoreAsksBeforeItEndsOnesOwnGameAndNotBeforeItEndsATrial()
    {
        Studio studio(preset("studio"));
        studio.stage().startGame(LevelId::None);
        studio.run(20);
        studio.panel(Place::Panel::Curves).tool().select({1});
        const std::int64_t score = std::llround(studio.panel(Place::Panel::Curves).tool().handles()[1].x);
        QWidget &play = named(studio.window, QString("Play from Score %1").arg(score));
        studio.answers.expect("Cancel");
        click(play);
        QVERIFY(studio.answers.isDone() && studio.world().tick == 20);

        studio.answers.expect("Play");
        click(play);
        QVERIFY(studio.world().tick == 0 && studio.world().score() == score);
        studio.run(20);
        click(play);
        QCOMPARE(studio.world().tick, 0);
    }
};

SW_TEST(DesigningTest)

} // namespace
} // namespace sw

#include "DesigningTest.moc"
