// Starts the studio in a home folder that a released version left behind.
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QDockWidget>

#include <filesystem>

namespace sw {
namespace {

const QString home = SOURCE_FOLDER "/tests/released/0.1/home";

/// Goes to the title screen's last entry, which is the best score's replay, and plays that to its end.
void watchTheBestGame(Studio &studio)
{
    studio.window.collisionDock().hide(); // It keeps the menu out of the way.
    tap(Qt::Key_Up);
    tap(Qt::Key_Return);
    QTRY_VERIFY(studio.session().isWatching());
    studio.stage().seek(studio.session().history().end());
}

class ReleasedHomeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        std::filesystem::copy(home.toStdString(), qgetenv("XDG_CONFIG_HOME").toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    void preferencesKeysAndTheLayoutAreKept()
    {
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
        Studio studio;
        studio.window.files().open("preset:arcade");
        QCOMPARE(studio.records("preset:arcade").scores().at(0).initials, "ACE");
        watchTheBestGame(studio);
        QCOMPARE(studio.world().players[0].score, 210);
    }

    // Such a table is found by the bytes that the project would be saved as.
    void anUnsavedProjectKeepsItsTopTenAndItsLevels()
    {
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
        Studio studio;
        studio.answers.expect("Restore");
        studio.window.files().offerRecovery();
        QCOMPARE(studio.window.files().source(), "preset:arcade");
        QCOMPARE(studio.project().shapes.front()->paths.front().points.front(), Vec(-0.1, -1));
        QVERIFY(studio.isModified());
    }
};

SW_TEST(ReleasedHomeTest)

} // namespace
} // namespace sw

#include "ReleasedHomeTest.moc"
