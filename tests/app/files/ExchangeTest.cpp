#include "editor/exchange/ExportDialog.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "tests/app/Studio.h"
#include "tests/support/Animation.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QImage>
#include <QListWidget>
#include <QMimeData>
#include <QProgressDialog>
#include <QSlider>

namespace sw {
namespace {

/// A dart with its nose to the right, and a round window.
const QByteArray dart =
    "<svg><polygon points='100,50 0,80 20,50 0,20'/><circle cx='50' cy='50' r='8' fill='none' stroke='black'/></svg>";
const QByteArray wedge = "v 0 0 -2\nv 1 0 1\nv -1 0 1\nv 0 1 0\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n";

void drop(Studio &studio, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(&studio.window, &enter);
    QDropEvent event({9, 9}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(&studio.window, &event);
    QTRY_VERIFY(studio.answers.isDone());
}

void confirm(QDialog &dialog)
{
    click(named(dialog, "Import"));
}

class ExchangeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDrawingIsImportedAsChosenInOneUndoStep()
    {
        const Scratch scratch;
        Studio studio;
        const Project before = studio.project();
        studio.answers.expectFileDialog(scratch.write("<b>дротик.svg", dart));
        studio.answers.expect([](QDialog &dialog) {
            named<QListWidget>(dialog, "Paths to keep").item(1)->setCheckState(Qt::Unchecked);
            pick(named(dialog, "In the file the nose points"), "To the right");
            pick(named(dialog, "Use as"), "Ship");
            confirm(dialog);
        });
        studio.choose("Import…");
        studio.run(1);
        const Shape &ship = *studio.stage().config().figureOf(studio.ship()).shape;
        QCOMPARE(ship.name, "<b>дротик");
        QCOMPARE(ship.paths, (std::vector<Path>{{{{0, -1}, {0.6, 1}, {0, 0.6}, {-0.6, 1}}}}));
        studio.window.document().undo();
        QVERIFY(studio.project() == before && !studio.isModified());
    }

    void aDrawingsColoursAreKeptUnlessThatIsUnticked()
    {
        const Scratch scratch;
        Studio studio;
        const QString file =
            scratch.write("a.svg", "<svg><path d='M0 0H9V9z' fill='red' stroke='blue'/><path d='M0 20H9V29z'/></svg>");
        studio.answers.expectFileDialog(file);
        studio.answers.expect([](QDialog &dialog) {
            named<QAbstractButton>(dialog, "Keep the drawing's colours").click();
            confirm(dialog);
        });
        studio.choose("Import…");
        QVERIFY(!studio.project().shapes.back()->paths.at(0).fill);
        studio.answers.expectFileDialog(file);
        studio.answers.expect(confirm);
        studio.choose("Import…");
        const Path &path = studio.project().shapes.back()->paths.at(0);
        QVERIFY(path.colour == 0xff0000ff && path.fill == 0xffff0000);
        const Path &black = studio.project().shapes.back()->paths.at(1);
        QVERIFY(!black.colour && black.fill == 0xff000000); // A black line would not show.
    }

    void aBackgroundIsLeftOutUnlessItIsTicked()
    {
        Studio studio;
        const Scratch scratch;
        const QString file = scratch.write(
            "a.svg", "<svg viewBox='0 0 9 9'><path d='M0 0H9V9H0z'/><path d='M2 2H7V7z' fill='red'/></svg>");
        for (const Qt::CheckState state : {Qt::Unchecked, Qt::Checked}) {
            studio.answers.expect([state](QDialog &dialog) {
                QListWidgetItem &first = *named<QListWidget>(dialog, "Paths to keep").item(0);
                QVERIFY(first.text() == "Background" && first.checkState() == Qt::Unchecked);
                first.setCheckState(state);
                confirm(dialog);
            });
            drop(studio, file);
            QCOMPARE(studio.project().shapes.back()->paths.at(0).points.size(), state == Qt::Checked ? 4U : 3U);
        }
    }

    void theDialogMarksWhereAShapeDiffersFromItsDrawing()
    {
        Studio studio;
        const Scratch scratch;
        studio.answers.expect([](QDialog &dialog) {
            const auto redPixels = [&dialog] {
                const QImage preview = named(dialog, "Preview").grab().toImage();
                int count = 0;
                for (int i = 0; i < preview.width() * preview.height(); ++i)
                    count += preview.pixel(i % preview.width(), i / preview.width()) == 0xffff0000 ? 1 : 0;
                return count;
            };
            QCOMPARE(redPixels(), 0);
            named<QSlider>(dialog, "Detail").setValue(-12);
            QVERIFY(redPixels() > 0);
            confirm(dialog);
        });
        drop(studio, scratch.write("a.svg", "<svg><circle cx='50' cy='50' r='40'/></svg>"));
    }

    void theDetailSliderChangesTheCurvesOfAPastedDrawing()
    {
        Studio studio;
        QApplication::clipboard()->setText(dart);
        std::vector<std::size_t> counts;
        for (const int detail : {-10, 10}) {
            studio.answers.expect([detail](QDialog &dialog) {
                named<QSlider>(dialog, "Detail").setValue(detail);
                confirm(dialog);
            });
            showAndActivate(studio.window);
            // Once with the keys in the game, and once in the shape editor.
            (detail < 0 ? static_cast<QWidget &>(studio.window.canvas()) : studio.panel(Place::Panel::Shapes))
                .setFocus();
            tap(Qt::Key_V, Qt::ControlModifier);
            QVERIFY(studio.answers.isDone());
            QCOMPARE(studio.project().shapes.back()->paths[0].points.size(), 4U);
            counts.push_back(studio.project().shapes.back()->paths[1].points.size());
        }
        QVERIFY(counts[0] < counts[1]);
    }

    void aDroppedModelGetsARoleAndATab()
    {
        const Scratch scratch;
        Studio studio;
        studio.answers.expect([](QDialog &dialog) {
            pick(named(dialog, "Use in Dangerous as"), "Station");
            confirm(dialog);
        });
        drop(studio, scratch.write("wedge.OBJ", wedge));
        QCOMPARE(studio.project().meshes.at(0)->role, MeshRole::Station);
        click(named(studio.window, "Yaw"));
        QCOMPARE(studio.project().meshes.at(0)->vertices[0].x, -1);
        click(named(studio.window, "Delete the mesh"));
        QVERIFY(studio.project().meshes.empty());
    }

    void shapesComeFromAnotherProjectUnderFreeNames()
    {
        const Scratch scratch;
        Studio studio(preset("studio"));
        const Project before = studio.project();
        const Project other = preset("arcade");
        studio.answers.expect("Import…");
        studio.answers.expect(confirm);
        drop(studio, scratch.write("other.json", writeProject(other)));
        QCOMPARE(studio.project().shapes.size(), before.shapes.size() + other.shapes.size());
        QVERIFY(studio.project().shapesOf(Role::Ship) == before.shapesOf(Role::Ship));
        QVERIFY(readProject(writeProject(studio.project())).isValid());
    }

    void aBadFileChangesNothingAndSaysWhy()
    {
        const Scratch scratch;
        Studio studio;
        studio.answers.expect("OK");
        drop(studio, scratch.write("cut.svg", dart.left(30)));
        QVERIFY(studio.answers.lastMessage.contains("line 1") && !studio.isModified());
    }

    void theOpenShapeIsExportedAndCopied()
    {
        const Scratch scratch;
        Studio studio(readProject("[[0, -1], [1, 1], [-1, 1]]").project);
        studio.answers.expect([](QDialog &dialog) {
            pick(named(dialog, "As"), "PNG picture");
            typeInto(named(dialog, "Pixels a side"), "100");
            if (dialog.isVisible())
                click(named(dialog, "Export…"));
        });
        studio.answers.expectFileDialog(scratch.path("ship"));
        studio.choose("Shapes…");
        QCOMPARE(QImage(scratch.path("ship.png")).size(), QSize(100, 100));

        studio.answers.expect([](QDialog &dialog) {
            pick(named(dialog, "Nose points"), "Down");
            click(named(dialog, "Copy"));
        });
        studio.choose("Copy the Shape As…");
        QCOMPARE(QApplication::clipboard()->text(),
                 "[[0, 16], [-16, -16], [16, -16]] /* closed, solid, scale 16, nose down */");
        showAndActivate(studio.window);
        studio.panel(Place::Panel::Shapes).setFocus();
        tap(Qt::Key_V, Qt::ControlModifier);
        const std::vector<Path> &paths = (*studio.project().findShape("ship"))->paths;
        QVERIFY(paths.size() == 2 && paths[0].points == paths[1].points);
    }

    void aStretchOfTheTimelineBecomesAClipUnlessThatIsCancelled()
    {
        const Scratch scratch;
        Studio studio;
        studio.answers.expect("OK");
        studio.choose("Clip…");
        QVERIFY(studio.answers.lastMessage.contains("empty"));

        studio.run(8 * ticksPerSecond);
        const auto chooseSeconds = [](QDialog &dialog) {
            auto &from = named<QDoubleSpinBox>(dialog, "From second");
            auto &to = named<QDoubleSpinBox>(dialog, "To second");
            QCOMPARE(Vec(from.value(), to.value()), Vec(3, 8));
            to.setValue(2.5);
            QVERIFY(!named(dialog, "Export…").isEnabled());
            from.setValue(0.5);
            click(named(dialog, "Export…"));
        };
        studio.answers.expect(chooseSeconds);
        studio.answers.expect([](QDialog &dialog) {
            named<QAbstractButton>(dialog, "Cancel").click();
            QVERIFY(qobject_cast<QProgressDialog *>(&dialog));
        });
        studio.choose("Clip…");
        QVERIFY(studio.answers.isDone());

        studio.answers.expect(chooseSeconds);
        const std::function<void(QDialog &)> waitAndSave = [&](QDialog &dialog) {
            if (qobject_cast<QProgressDialog *>(&dialog))
                studio.answers.expect(waitAndSave);
            else
                studio.answers.expectFileDialog(scratch.path("clip"));
        };
        studio.answers.expect(waitAndSave);
        studio.choose("Clip…");
        QCOMPARE(Animation(scratch.read("clip.gif")).milliseconds(), 2'000);
    }

    void aNameNeverLeadsOutOfTheFolder() { QCOMPARE(fileNameFor("../a\\b:\nкорабль"), "_._a_b__корабль"); }
};

SW_TEST(ExchangeTest)

} // namespace
} // namespace sw

#include "ExchangeTest.moc"
