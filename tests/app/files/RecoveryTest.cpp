#include "engine/json/ProjectWriter.h"
#include "tests/app/files/Filed.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace sw {
namespace {

qsizetype copyCount()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
        .entryList({"*.json"})
        .size();
}

void startVictim(QProcess &process, const Scratch &scratch, const QString &name)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("VICTIM_DATA_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
    environment.insert("VICTIM_FILE", scratch.write(name, writeProject(preset("studio"))));
    environment.insert("TMPDIR", scratch.folder());
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), {"Victim"});
}

void kill(QProcess &process)
{
    process.kill();
    QVERIFY(process.waitForFinished());
}

class RecoveryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively(); }

    void eachKilledWindowsEditComesBackAndALiveOnesIsLeftAlone()
    {
        const Scratch scratch;
        std::array<QProcess, 2> victims;
        startVictim(victims[0], scratch, "0.json");
        startVictim(victims[1], scratch, "1.json");
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 2, 60'000);

        for (std::size_t i = 0; i < victims.size(); ++i) {
            Studio studio(preset("studio"));
            studio.editTheShip();
            const std::string edited = writeProject(studio.project());
            studio.window.document().undo();
            studio.window.files().offerRecovery(); // Nothing is asked while the other windows are running.

            kill(victims[i]);
            studio.answers.expect("Restore");
            studio.window.files().offerRecovery();
            QCOMPARE(writeProject(studio.project()), edited);
            QVERIFY(studio.isModified());
            const QString name = QString("%1.json").arg(i);
            QCOMPARE(scratch.read(name).toStdString(), writeProject(preset("studio")));
            QVERIFY(studio.window.files().save());
            QCOMPARE(scratch.read(name).toStdString(), edited);
        }
        QCOMPARE(copyCount(), 0);
    }

    void restoringOverANewerFileSaysSoAndCanBeUndone()
    {
        const Scratch scratch;
        QProcess victim;
        startVictim(victim, scratch, "game.json");
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);
        kill(victim);
        QFile newer(scratch.write("game.json", writeProject(preset("arcade"))));
        QVERIFY(newer.open(QIODevice::Append) &&
                newer.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));

        Studio studio;
        studio.answers.expect("Restore");
        studio.window.files().offerRecovery();
        QVERIFY(studio.answers.lastMessage.contains("has changed since"));
        QCOMPARE(studio.project().title, "Starwright");
        studio.window.document().undo();
        QVERIFY(studio.project() == preset("arcade") && !studio.isModified());
    }

    void discardedEditsLeaveNoCopy()
    {
        Studio studio;
        studio.editTheShip();
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);
        studio.answers.expect("Discard");
        QVERIFY(studio.window.close());
        QCOMPARE(copyCount(), 0);
    }

    void saveAsksAfterARestoreIfTheOtherWindowsWorkWasNeverLoaded()
    {
        const std::string theirs = Filed::titled("theirs");
        auto killed = std::make_unique<Filed>();
        const Scratch scratch;
        QVERIFY(killed->window.files().open(scratch.write("game.json", killed->original)));
        killed->answers.expect("Keep Mine");
        killed->editTheShip();
        scratch.write("game.json", theirs);
        killed->window.files().followFile();
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);
        killed.reset(); // A window that is never closed leaves its copy behind.

        // The second round shows that a restored copy passes on what it knows.
        for (int round = 0; round < 2; ++round) {
            Studio studio;
            studio.answers.expect("Restore");
            studio.window.files().offerRecovery();
            QVERIFY(studio.answers.lastMessage.contains("has changed since"));
            studio.answers.expect(round == 0 ? "Cancel" : "Overwrite");
            QCOMPARE(studio.window.files().save(), round == 1);
            QVERIFY(studio.answers.lastMessage.contains("those changes are lost"));
            QCOMPARE(scratch.read("game.json").toStdString(), round == 0 ? theirs : writeProject(studio.project()));
        }
        QCOMPARE(copyCount(), 0);
    }

    void anUnfinishedOutlineIsInTheCopy_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("entry");
        QTest::newRow("path") << "Pen" << "";
        QTest::newRow("shape") << "New" << "Draw a Rock";
        QTest::newRow("wall") << "Pen" << "";
    }

    void anUnfinishedOutlineIsInTheCopy()
    {
        QFETCH(QString, button);
        QFETCH(QString, entry);
        const auto draw = [&](Studio &studio) {
            HandleCanvas &canvas = studio.panel(QTest::currentDataTag() == QByteArray("wall") ? Place::Panel::Levels
                                                                                              : Place::Panel::Shapes);
            settleLayouts();
            if (entry.isEmpty())
                click(named(studio.window, button));
            else
                choose(named(studio.window, button), entry);
            for (const QPoint corner : {QPoint(0, -60), {60, -20}, {40, 60}, {-40, 60}, {-60, -20}})
                click(canvas, canvas.rect().center() + corner);
        };
        std::string finished;
        {
            Studio killed;
            draw(killed);
            QVERIFY(!killed.isModified());
            QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);
            tap(Qt::Key_Return); // The copy is not written again before this window goes.
            QVERIFY(killed.isModified());
            finished = writeProject(killed.project());
        }
        Studio studio;
        studio.answers.expect("Restore");
        studio.window.files().offerRecovery();
        QCOMPARE(writeProject(studio.project()), finished);
    }
};

SW_TEST(RecoveryTest)

} // namespace
} // namespace sw

#include "RecoveryTest.moc"
