#include "engine/formats/ProjectWriter.h"
#include "tests/app/Studio.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>

namespace sw {
namespace {

/// A studio with a file open.
struct Filed : Scratch, Studio {
    Filed() { window.files().open(write("game.json", original)); }

    const QByteArray original = writeProject(scene({shipAt({0, 0})}));
};

QByteArray titled(const char *title)
{
    Project project = scene({shipAt({0, 0})});
    project.title = title;
    return writeProject(project);
}

class SavingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSaveThatFailsPartWayKeepsTheFileTheEditsAndTheWindow()
    {
        Filed studio;
        studio.editTheShip();
        const FullDisk full(200);
        for (const char *button : {"Save", "Retry", "Cancel"})
            studio.answers.expect(button);
        QVERIFY(!studio.window.close());
        QVERIFY(studio.answers.lastMessage.contains("could not be saved"));
        QCOMPARE(studio.read("game.json"), studio.original);
        QVERIFY(studio.isModified() && studio.window.isVisible());
    }

    void retrySucceedsOnceThereIsRoom()
    {
        Filed studio;
        studio.editTheShip();
        std::optional<FullDisk> full(200);
        studio.answers.expect([&full](QDialog &dialog) {
            full.reset();
            named<QAbstractButton>(dialog, "Retry").click();
        });
        QVERIFY(studio.window.files().save());
        QCOMPARE(studio.read("game.json"), writeProject(studio.project()));
    }

    void aFileThatCannotBeReplacedIsSavedElsewhere()
    {
        Filed studio;
        studio.editTheShip();
        QVERIFY(QFile::remove(studio.path("game.json")) && QDir().mkdir(studio.path("game.json")));
        studio.answers.expect("Save As…");
        studio.answers.expectFileDialog(studio.path("other.json"));
        QVERIFY(studio.window.files().save());
        QCOMPARE(studio.read("other.json"), writeProject(studio.project()));
        QVERIFY(!studio.isModified());
    }

    void closingAsksAboutEdits()
    {
        Filed studio;
        studio.editTheShip();
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.close());
        studio.answers.expect("Discard");
        QVERIFY(studio.window.close());
        QCOMPARE(studio.read("game.json"), studio.original);
    }

    void aBadFileSaysWhereAndLeavesTheDocument()
    {
        Filed studio;
        studio.editTheShip();
        const Project before = studio.project();
        studio.answers.expect("OK");
        QVERIFY(!studio.window.files().open(studio.write("bad.json", "{\n  \"format\": 'starwright'\n}")));
        QVERIFY2(studio.answers.lastMessage.contains("bad.json: error: line 2, column 13"),
                 qPrintable(studio.answers.lastMessage));
        QVERIFY(studio.project() == before && studio.isModified());
        QCOMPARE(studio.window.files().source(), studio.path("game.json"));
    }

    void aChangeOnDiskIsAnUndoStepAndTheGameGoesOn()
    {
        Filed studio;
        studio.run(10);
        studio.write("game.json", titled("written in place"));
        QTRY_COMPARE(studio.project().title, "written in place");
        QVERIFY(QFile::remove(studio.path("game.json")) &&
                QFile::rename(studio.write("new", titled("replaced")), studio.path("game.json")));
        QTRY_COMPARE(studio.project().title, "replaced");
        QVERIFY(!studio.isModified());
        QCOMPARE(studio.world().tick, 10);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.project().title, "written in place");
        QVERIFY(studio.isModified());
    }

    void aChangeOnDiskAsksWhenThereAreEdits()
    {
        Filed studio;
        studio.editTheShip();
        const Project mine = studio.project();
        for (const char *answer : {"Keep Mine", "Reload"}) {
            QVERIFY(studio.project() == mine);
            studio.answers.expect(answer);
            studio.write("game.json", titled(answer));
            QTRY_VERIFY(studio.answers.isDone());
        }
        QCOMPARE(studio.project().title, "Reload");
        studio.window.document().undo();
        QVERIFY(studio.project() == mine);
    }

    void aHalfTypedFileIsNotReloadedAndTheWindowSaysWhy()
    {
        Filed studio;
        QString notice;
        connect(&studio.window.files(), &ProjectFiles::noticed, &studio.window,
                [&notice](const QString &text) { notice = text; });
        studio.write("game.json", "{\"format\": ");
        QTRY_VERIFY(notice.contains("line 1"));
        QCOMPARE(writeProject(studio.project()), studio.original);
        studio.write("game.json", titled("finished"));
        QTRY_VERIFY(notice.isEmpty());
    }
};

SW_TEST(SavingTest)

} // namespace
} // namespace sw

#include "SavingTest.moc"
