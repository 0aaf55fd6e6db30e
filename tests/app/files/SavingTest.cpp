#include "editor/widgets/SaveDialog.h"
#include "tests/app/files/Filed.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Test.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>

namespace sw {
namespace {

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
        QCOMPARE(studio.read("game.json").toStdString(), studio.original);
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
        QCOMPARE(studio.read("game.json").toStdString(), writeProject(studio.project()));
    }

    void aFileThatCannotBeReplacedIsSavedElsewhere()
    {
        Filed studio;
        studio.editTheShip();
        QVERIFY(QFile::remove(studio.path("game.json")) && QDir().mkdir(studio.path("game.json")));
        studio.answers.expect("Save As…");
        studio.answers.expectFileDialog(studio.path("other.json"));
        QVERIFY(studio.window.files().save());
        QCOMPARE(studio.read("other.json").toStdString(), writeProject(studio.project()));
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
        QCOMPARE(studio.read("game.json").toStdString(), studio.original);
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

    void aNameGetsItsExtensionAndOnlyThatFileIsAskedAbout()
    {
        Filed studio;
        studio.write("game-v1.2", "another file");
        for (const auto &[typed, saved] :
             {std::pair("game-v1.2", "game-v1.2.json"), std::pair("GAME.JSON", "GAME.JSON")}) {
            studio.answers.expectFileDialog(studio.path(typed));
            QVERIFY(studio.window.files().saveAs());
            QCOMPARE(studio.read(saved).toStdString(), studio.original);
        }
        QCOMPARE(studio.read("game-v1.2"), "another file");

        studio.write("ship.v2.png", "old");
        studio.answers.expectFileDialog(studio.path("ship.v2"));
        studio.answers.expect("Cancel");
        studio.answers.expect(&QDialog::reject);
        saveThroughDialog(&studio.window, "Save", "picture.png", "*.png", "new");
        QVERIFY(studio.answers.lastMessage.startsWith("ship.v2.png already exists"));
        QCOMPARE(studio.read("ship.v2.png"), "old");
        studio.answers.expectFileDialog(studio.path("ship.v2"));
        studio.answers.expect("Replace");
        saveThroughDialog(&studio.window, "Save", "picture.png", "*.png", "new");
        QCOMPARE(studio.read("ship.v2.png"), "new");
    }
};

SW_TEST(SavingTest)

} // namespace
} // namespace sw

#include "SavingTest.moc"
