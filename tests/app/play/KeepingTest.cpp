// What the desktop keeps of scores and voyages, through new names, other windows and folders that cannot be written.
#include "app/window/NoticeBar.h"
#include "engine/json/ProjectWriter.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "tests/app/Studio.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QScopeGuard>

namespace sw {
namespace {

/// The first level is won by waiting. In the second a rock flies into the only ship, which scores 100.
Project twoLevels()
{
    Project project = scene({shipAt({0, 0}), squareAt({0, -100}, 10, {0, 300})});
    project.settings.set("game.lives", 1);
    const Level first{.id = LevelId{7}, .name = "wait", .goal = {GoalType::Survive, 1}};
    project.levels.emplace(project.levels.begin(), first);
    project.levels.front().edit().spawn = false;
    return project;
}

void playUpToTheInitials(Studio &studio)
{
    tap(Qt::Key_Return);
    studio.run(600);
    QCOMPARE(studio.screen(), Screen::Signing);
}

void signAsZ()
{
    tap(Qt::Key_Z);
    tap(Qt::Key_Return);
}

void editTheDrag(Studio &studio)
{
    studio.window.document().edit({}, {}, [](Project &project) { project.settings.set("ship.drag", 1.5); });
}

void hasAllRecords(Studio &studio, const QString &path)
{
    const Records records = studio.records(path);
    QCOMPARE(records.scores().size(), 1);
    QCOMPARE(records.scores()[0].initials, "Z  ");
    QVERIFY(QFileInfo::exists(SettingsStorage::replayPath(records.scores()[0].replay)));
    QVERIFY(records.hasReached("scene") && records.bestOf("wait").ticks);
}

QString noticesOf(const Studio &studio)
{
    QCoreApplication::processEvents();
    QString text;
    for (const NoticeBar *bar : studio.window.findChildren<NoticeBar *>())
        text += bar->isVisible() ? bar->accessibleDescription() : QString();
    return text;
}

class KeepingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void recordsFollowSaveAs_data()
    {
        QTest::addColumn<bool>("hasFile");
        QTest::addColumn<bool>("editsBefore");
        QTest::addColumn<bool>("editsAfter");
        QTest::newRow("a file") << true << false << false;
        QTest::newRow("a file that was edited and then played") << true << true << false;
        QTest::newRow("a file that was played and then edited") << true << false << true;
        QTest::newRow("a new project") << false << false << false;
    }

    void recordsFollowSaveAs()
    {
        QFETCH(bool, hasFile);
        QFETCH(bool, editsBefore);
        QFETCH(bool, editsAfter);
        const Scratch scratch;
        Studio studio(twoLevels());
        if (hasFile)
            studio.window.files().open(scratch.write("first.json", writeProject(twoLevels())));
        if (editsBefore)
            editTheDrag(studio);
        playUpToTheInitials(studio);
        if (editsAfter)
            editTheDrag(studio);
        studio.answers.expectFileDialog(scratch.path("second.json"));
        QVERIFY(studio.window.files().saveAs());
        showAndActivate(studio.window);
        signAsZ();
        hasAllRecords(studio, scratch.path("second.json"));
    }

    void recordsFollowAMovedFile_data()
    {
        QTest::addColumn<bool>("isANewRelease");
        QTest::newRow("in one release") << false;
        QTest::newRow("into a release that writes projects differently") << true;
    }

    void recordsFollowAMovedFile()
    {
        QFETCH(bool, isANewRelease);
        const Scratch scratch;
        {
            Studio studio;
            studio.window.files().open(scratch.write("first.json", writeProject(twoLevels())));
            playUpToTheInitials(studio);
            signAsZ();
            editTheDrag(studio); // The score's replay then holds another version than the file.
            QVERIFY(studio.window.files().save());
        }
        for (QSettings settings; const QString &key : settings.allKeys()) {
            if (isANewRelease && (key.endsWith("/fingerprint") || key.endsWith("/release")))
                settings.setValue(key, "earlier");
        }
        QVERIFY(QFile::rename(scratch.path("first.json"), scratch.path("moved.json")));
        Studio studio;
        studio.window.files().open(scratch.path("moved.json"));
        hasAllRecords(studio, scratch.path("moved.json"));

        studio.window.files().open(scratch.write("other.json", writeProject(scene({shipAt({5, 0})}))));
        QVERIFY(studio.records(scratch.path("other.json")).isEmpty());
    }

    void settingsThatCannotBeWrittenAreReportedAtTheStart()
    {
        // A file in the folder's place makes writing fail even for root.
        const QString folder = QFileInfo(QSettings().fileName()).path();
        QVERIFY(QDir(folder).removeRecursively());
        QFile obstacle(folder);
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        const auto tidy = qScopeGuard([&obstacle] { obstacle.remove(); });
        Studio studio(twoLevels());
        studio.window.files().adopt({{twoLevels()}}, "preset:arcade");
        QVERIFY2(noticesOf(studio).contains("Scores, voyages and settings will not be kept"),
                 qPrintable(noticesOf(studio)));
        playUpToTheInitials(studio);
        QCOMPARE(studio.records("preset:arcade").scores().size(), 1);
    }

    void aDiskThatFillsUpIsReportedAtTheScore()
    {
        Studio studio(twoLevels());
        QCOMPARE(noticesOf(studio), "");
        QString notices;
        {
            const FullDisk disk(10);
            tap(Qt::Key_Return);
            studio.run(600);
            notices = noticesOf(studio);
        }
        QVERIFY2(notices.contains("Scores, voyages and settings will not be kept"), qPrintable(notices));
    }

    void theMenuBarAsksBeforeAScoreIsLost()
    {
        Studio studio(scene({shipAt({0, 0}), squareAt({0, -100}, 10)}));
        tap(Qt::Key_Return);
        tap(Qt::Key_Space);
        studio.run(30);
        for (const char *entry : {"Restart", "Title Screen"}) {
            studio.choose(entry);
            QCOMPARE(studio.screen(), Screen::Question);
            tap(Qt::Key_Return);
        }
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.files().open("preset:arcade"));
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.close());
        QCOMPARE(studio.world().score(), 100);
        studio.answers.expect("End the Game");
        QVERIFY(studio.window.close());
    }

    void aDoubleClickOnMarketBuysNothing()
    {
        Studio studio;
        studio.window.player().choose(GameId::Dangerous);
        tap(Qt::Key_Return);
        studio.run(1);
        const Voyage &voyage = studio.window.player().dangerous().voyage();
        const QPointF market = studio.pixelOf({0, -64}); // The second row.
        doubleClick(*studio.window.canvas().viewport(), market);
        studio.run(2);
        QCOMPARE(voyage.career.load(), 0);
        click(*studio.window.canvas().viewport(), market);
        studio.run(2);
        QVERIFY(voyage.career.load() > 0);
    }

    void twoWindowsDoNotOverwriteEachOthersVoyage()
    {
        std::array<Studio, 2> studios;
        for (Studio &studio : studios) {
            studio.window.player().choose(GameId::Dangerous);
            studio.window.player().dangerous().continueVoyage();
            studio.run(1);
        }
        const auto work = [](Studio &studio, std::initializer_list<Key> keys) {
            for (const Key key : keys) {
                studio.window.player().press(Switch::of(key));
                studio.run(1);
            }
        };
        const auto saved = [] { return readCareer(QSettings().value(Logbook::key).toString().toStdString()).value(); };
        work(studios[0], {Key::Return, Key::Return});
        work(studios[1], {Key::Down, Key::Return, Key::Right});
        QVERIFY(studios[1].window.player().stage().isAsking());
        QVERIFY(saved().hasContract && saved().load() == 0);
    }
};

SW_TEST(KeepingTest)

} // namespace
} // namespace sw

#include "KeepingTest.moc"
