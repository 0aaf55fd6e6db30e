#include "editor/shapes/VertexTable.h"
#include "engine/content/Sharing.h"
#include "engine/qt/QtGeometry.h"
#include "tests/app/files/Filed.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace sw {
namespace {

bool hasRecoveryCopy()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    return !folder.entryList({"*.json"}).isEmpty();
}

class OutsideEditTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively(); }

    void aChangeOnDiskIsAnUndoStepAndTheGameGoesOn()
    {
        Filed studio;
        studio.run(10);
        studio.write("game.json", Filed::titled("written in place"));
        QTRY_COMPARE(studio.project().title, "written in place");
        QVERIFY(QFile::remove(studio.path("game.json")) &&
                QFile::rename(studio.write("new", Filed::titled("replaced")), studio.path("game.json")));
        QTRY_COMPARE(studio.project().title, "replaced");
        QVERIFY(!studio.isModified());
        QCOMPARE(studio.world().tick, 10);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.project().title, "written in place");
        QVERIFY(studio.isModified());
    }

    void aLevelThatIsRenamedOnDiskGoesOn()
    {
        const auto text = [](const QByteArray &name) {
            return QByteArray("{'format': 'starwright', 'levels': [{'name': '" + name + "'}]}").replace('\'', '"');
        };
        Filed studio;
        studio.window.files().open(studio.write("door.json", text("Door")));
        studio.write("door.json", text("Gate"));
        QTRY_VERIFY(studio.project().findLevel("Gate"));
        QCOMPARE(studio.world().progress.level, studio.project().firstLevel());
    }

    void kindsCountersAndRulesKeepTheirPlaceInTheGameWhenAFileReordersThem()
    {
        const auto text = [](const QByteArray &first, const char *by) {
            const auto before = [&first](const QByteArray &item) {
                return first.isEmpty() ? QByteArray() : item + ',';
            };
            return gameText(
                "'title': '" + first + "', 'counters': [" + before("{'name': 'x'}") + "{'name': 'n'}], 'kinds': [" +
                    before("{'name': 'x', 'size': 99}") + "{'name': 'a', 'size': 7, 'rules': [" +
                    before("{'on': 'destroyed', 'do': []}") +
                    "{'on': 'start', 'do': [{'add': 'n', 'by': 100}]}, {'on': 'every', 'seconds': 1, 'do': [{'add': 'n', 'by': " +
                    by + "}]}]}]",
                "{'kind': 'a'}");
        };
        Filed studio;
        studio.window.files().open(studio.write("rules.json", text("", "1")));
        studio.run(50);
        studio.write("rules.json", text("edited", "5"));
        QTRY_COMPARE(studio.project().title, "edited");
        studio.run(10);
        QCOMPARE(studio.world().counters[1].values[0], 105);
        QCOMPARE(studio.world().bodies[0].size, 7);
        QCOMPARE(studio.project().nameOf(studio.project().levels[0]->bodies[0].kind), "a");
    }

    void aChangeOnDiskAsksWhenThereAreEdits()
    {
        Filed studio;
        studio.editTheShip();
        const Project mine = studio.project();
        for (const char *answer : {"Keep Mine", "Reload"}) {
            QVERIFY(studio.project() == mine);
            studio.answers.expect(answer);
            studio.write("game.json", Filed::titled(answer));
            QTRY_VERIFY(studio.answers.isDone());
        }
        QCOMPARE(studio.project().title, "Reload");
        studio.window.document().undo();
        QVERIFY(studio.project() == mine);
    }

    void aHalfTypedFileIsNotReloadedAndTheWindowSaysWhy()
    {
        Filed studio;
        studio.write("game.json", "{\"format\": ");
        QTRY_VERIFY(studio.notice.contains("line 1"));
        QCOMPARE(writeProject(studio.project()), studio.original);
        QVERIFY(studio.isModified()); // The window holds the only whole copy.
        studio.write("game.json", Filed::titled("finished"));
        QTRY_VERIFY(studio.notice.isEmpty());
    }

    void aReloadSharesWhatDidNotChange()
    {
        Filed studio;
        Project project = scene(std::vector(5'000, squareAt({300, 0}, 1)));
        studio.window.files().open(studio.write("large.json", writeProject(project)));
        const Project before = studio.project();
        project.levels[0].edit().bodies.edit([](auto &bodies) { bodies[2'000].values.set(Property::Spin, 5.0); });
        studio.write("large.json", writeProject(project));
        QTRY_COMPARE(studio.project().levels[0]->bodies[2'000].values.number(Property::Spin), 5);
        QVERIFY(studio.project().shapes[0].isSameAs(before.shapes[0]));
        QVERIFY(bytesApart(before, studio.project()) < 300 * (sizeof(PlacedBody) + sizeof(Properties::Entry)));
    }

    void theWatchOutlivesItsFolder()
    {
        Filed studio("folder/game.json");
        for (const char *title : {"one branch", "another"}) {
            QVERIFY(QDir(studio.path("folder")).removeRecursively());
            QTRY_VERIFY(studio.isModified());
            QVERIFY(QDir().mkdir(studio.path("folder")));
            studio.write("folder/game.json", Filed::titled(title));
            QTRY_COMPARE(studio.project().title, title);
            QVERIFY(!studio.isModified());
        }
    }

    void theWatchOutlivesALinksTarget()
    {
        Filed studio("folder/target.json");
        QVERIFY(QFile::link(studio.path("folder/target.json"), studio.path("link.json")));
        QVERIFY(studio.window.files().open(studio.path("link.json")));
        QVERIFY(QFile::remove(studio.path("folder/target.json")));
        QTRY_VERIFY(studio.isModified());
        studio.write("folder/target.json", Filed::titled("back"));
        QTRY_COMPARE(studio.project().title, "back");
    }

    void aMovedFileCountsAsUnsavedUntilItReturns()
    {
        Filed studio;
        QVERIFY(QFile::rename(studio.path("game.json"), studio.path("moved.json")));
        QTRY_VERIFY(studio.notice.contains("moved or deleted"));
        QVERIFY(studio.window.isWindowModified());
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), 60'000);
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.close());

        QVERIFY(QFile::rename(studio.path("moved.json"), studio.path("game.json")));
        QTRY_VERIFY(studio.notice.isEmpty());
        QVERIFY(!studio.window.isWindowModified() && !hasRecoveryCopy());
    }

    void quittingSavesADeletedFileAgain()
    {
        Filed studio;
        QVERIFY(QFile::remove(studio.path("game.json")));
        studio.answers.expect("Save"); // This comes before the file watch has noticed the change.
        QVERIFY(studio.window.close());
        QCOMPARE(studio.read("game.json").toStdString(), studio.original);
    }

    void saveAsksBeforeItOverwritesAnOutsideEdit_data()
    {
        QTest::addColumn<QByteArray>("theirs");
        QTest::addColumn<QString>("seen");
        QTest::newRow("unseen") << QByteArray::fromStdString(Filed::titled("theirs")) << "";
        QTest::newRow("after Keep Mine") << QByteArray::fromStdString(Filed::titled("theirs")) << "question";
        QTest::newRow("invalid") << QByteArray("{\"title\": ") << "notice";
    }

    void saveAsksBeforeItOverwritesAnOutsideEdit()
    {
        QFETCH(QByteArray, theirs);
        QFETCH(QString, seen);
        Filed studio;
        studio.editTheShip();
        studio.write("game.json", theirs);
        if (seen == "question")
            studio.answers.expect("Keep Mine");
        QTRY_VERIFY(studio.answers.isDone() && (seen != "notice" || !studio.notice.isEmpty()));

        studio.answers.expect("Save");
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.close());
        QVERIFY(studio.answers.lastMessage.contains("since it was loaded"));
        QCOMPARE(studio.read("game.json"), theirs);
        studio.answers.expect("Overwrite");
        QVERIFY(studio.window.files().save());
        QCOMPARE(studio.read("game.json").toStdString(), writeProject(studio.project()));
        QVERIFY(studio.window.files().save());
    }

    void anEditBetweenReadingAndOpeningIsNotTakenAsLoaded()
    {
        Filed studio;
        studio.editTheShip();
        studio.answers.expect([&studio](QDialog &dialog) {
            studio.write("other.json", Filed::titled("later"));
            named<QAbstractButton>(dialog, "Discard").click();
        });
        QVERIFY(studio.window.files().open(studio.write("other.json", Filed::titled("read"))));
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.files().save());
        QTRY_COMPARE(studio.project().title, "later");
    }

    void aReloadWaitsForWhatIsUnderWay_data()
    {
        QTest::addColumn<QString>("work");
        for (const char *work : {"pen", "freehand", "drag", "field", "cell", "dialog"})
            QTest::newRow(work) << work;
    }

    void aReloadWaitsForWhatIsUnderWay()
    {
        QFETCH(QString, work);
        Filed studio;
        HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
        const auto at = [&canvas](Vec point) { return toPoint(canvas.tool().viewport.toPixels(point)); };
        const auto changeOutside = [&studio] {
            studio.write("game.json", Filed::titled("theirs"));
            QTRY_VERIFY(studio.notice.contains("waits"));
            studio.answers.expect("Keep Mine");
        };
        const std::vector<Vec> corners{{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}};
        if (work == "pen") {
            click(named(studio.window, "Pen"));
            for (const Vec corner : corners)
                click(canvas, at(corner));
            changeOutside();
            tap(Qt::Key_Return);
        } else if (work == "freehand" || work == "drag") {
            if (work == "freehand")
                click(named(studio.window, "Freehand"));
            press(canvas, at(canvas.tool().handles()[0]));
            for (const Vec corner : corners)
                moveTo(canvas, at(corner));
            changeOutside();
            release(canvas, at(corners.back()));
        } else if (work == "dialog") {
            studio.answers.expect([&](QDialog &dialog) {
                changeOutside();
                dialog.accept();
            });
            choose(named(studio.window, "New"), "Generate a Rock…");
        } else {
            auto &table = *studio.window.findChild<VertexTable *>();
            if (work == "cell")
                static_cast<QAbstractItemView &>(table).edit(table.model()->index(0, 0));
            else
                named(studio.window, "Shape name").setFocus();
            auto &field = dynamic_cast<QLineEdit &>(*QApplication::focusWidget());
            field.selectAll();
            QTest::keyClicks(&field, "0.25");
            changeOutside();
            tap(Qt::Key_Return);
        }
        QTRY_VERIFY(studio.answers.isDone());
        QCOMPARE(studio.window.document().history().index(), 1);
        QVERIFY(studio.project().shapes != studio.window.document().original().shapes &&
                studio.project().title.empty());
    }
};

SW_TEST(OutsideEditTest)

} // namespace
} // namespace sw

#include "OutsideEditTest.moc"
