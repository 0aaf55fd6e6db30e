// Starts the studio in a home folder that a released version left behind.
#include "engine/formats/Files.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QDockWidget>
#include <QSettings>

#include <filesystem>

namespace sw {
namespace {

/// Makes the home folder a copy of a release's, and returns the original.
QString moveInto(const QString &release)
{
    QString home = SOURCE_FOLDER "/tests/released/" + release + "/home";
    const std::filesystem::path own = qgetenv("XDG_CONFIG_HOME").toStdString();
    QSettings().sync();
    std::filesystem::remove_all(own / "starwright");
    std::filesystem::copy(home.toStdString(), own,
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
    return home;
}

/// Goes to the title screen's last entry, which is the best score's replay, and plays that to its end.
void watchTheBestGame(Studio &studio)
{
    studio.window.collisionDock().hide(); // The dock would keep the game's menu from showing.
    tap(Qt::Key_Up);
    tap(Qt::Key_Return);
    QTRY_VERIFY(studio.session().isWatching());
    studio.stage().seek(studio.session().history().end());
}

class ReleasedHomeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void preferencesKeysAndTheLayoutAreKept()
    {
        moveInto("0.1");
        Studio studio;
        const Preferences &preferences = studio.window.player().preferences();
        QVERIFY(preferences.muted && preferences.plainLines && preferences.mouseAim && !preferences.calm);
        QVERIFY(studio.window.collisionDock().isVisible());
        tap(Qt::Key_Return);
        hold(Qt::Key_J);
        studio.run(10);
        letGo(Qt::Key_J);
        SW_NEAR(studio.ship().angle, 360 - 260.0 / 6, 1e-9);
    }

    void aPresetsTopTenIsKeptWithItsReplay()
    {
        moveInto("0.1");
        Studio studio;
        studio.window.files().open("preset:arcade");
        QCOMPARE(studio.records("preset:arcade").scores().at(0).initials, "ACE");
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 210);
    }

    void anUnsavedProjectKeepsItsTopTenAndItsLevels()
    {
        const QString home = moveInto("0.1");
        Studio studio;
        QVERIFY(studio.window.replays().open(
            home + "/starwright/starwright/replays/ed26c6fe-204d-421e-b425-57fff6c852b6.json",
            ReplayFiles::WithProject::Yes));
        tap(Qt::Key_Escape);
        QVERIFY(studio.records().hasReached("Second"));
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 20);
    }

    void aRecoveryCopyIsRestored()
    {
        moveInto("0.1");
        Studio studio;
        studio.answers.expect("Restore");
        studio.window.files().offerRecovery();
        QCOMPARE(studio.window.files().source(), "preset:arcade");
        QCOMPARE(studio.project().shapes.front()->paths.front().points.front(), Vec(-0.1, -1));
        QVERIFY(studio.isModified());
    }

    void aFilesScoresLevelsAndResultsAreKept()
    {
        moveInto("0.2");
        Studio studio;
        QVERIFY(studio.window.player().preferences().muted);
        const Records records = studio.records("/tmp/moth.json");
        QCOMPARE(records.scores().at(0).initials, "ADA");
        QCOMPARE(records.scores().at(0).score, 70);
        QVERIFY(records.hasReached("Night"));
        QCOMPARE(records.bestOf("Dusk").ticks, 69);
        QCOMPARE(records.bestOf("Dusk").accuracy, 100);
    }

    void aFileThatHasMovedSinceFindsItsRecords()
    {
        const QString file = moveInto("0.2") + "/moth.json";
        Studio studio;
        QVERIFY(studio.window.files().open(file));
        QCOMPARE(studio.records(file).scores().size(), 1);
        QCOMPARE(studio.records(file).scores().at(0).initials, "ADA");
        QVERIFY(studio.records(file).hasReached("Night"));
        QCOMPARE(studio.records(file).bestOf("Dusk").ticks, 69);
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 70);
    }

    void aProjectFromAPageKeepsItsTopTen()
    {
        const QString home = moveInto("0.2");
        Studio studio;
        QVERIFY(studio.window.replays().open(
            home + "/starwright/starwright/replays/8c60d748-aa17-401c-9d42-8be65eeab889.json",
            ReplayFiles::WithProject::Yes));
        tap(Qt::Key_Escape);
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 20);
    }

    void restoredEditsKeepTheirTopTen()
    {
        moveInto("0.2");
        Studio studio;
        studio.answers.expect("Restore");
        studio.window.files().offerRecovery();
        QCOMPARE(studio.window.files().source(), "/tmp/moth.json");
        QCOMPARE(studio.project().shapes.front()->paths.front().points.front(), Vec(0, -0.6));
        QCOMPARE(studio.project().counters.at(0).name, "dust");
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 70);
    }

    void aVoyageGoesOnWithItsCargoAndItsContract()
    {
        moveInto("0.2");
        Studio studio;
        studio.window.player().choose(GameId::Dangerous);
        tap(Qt::Key_Return);
        const Voyage &voyage = studio.window.player().dangerous().voyage();
        QCOMPARE(voyage.phase, Voyage::Phase::Docked);
        QCOMPARE(voyage.career.credits, 146);
        QCOMPARE(voyage.career.cargo[0], 3);
        QVERIFY(voyage.career.hasContract);
        QCOMPARE(voyage.destination->name, "Zaonce");
    }

    void theStudioOpensAnExportedPage()
    {
        const QString home = moveInto("0.2");
        Studio studio;
        QVERIFY(studio.window.files().open(home + "/../page.html"));
        QCOMPARE(studio.project().title, "Moth");
        QCOMPARE(studio.project().levels.at(1)->name, "Night");
        QVERIFY(studio.project() == loadProject(home + "/moth.json").project);
    }
};

SW_TEST(ReleasedHomeTest)

} // namespace
} // namespace sw

#include "ReleasedHomeTest.moc"
