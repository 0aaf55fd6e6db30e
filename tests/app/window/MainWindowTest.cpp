#include "editor/Editor.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

namespace sw {
namespace {

int pixelsLike(QWidget &widget, const std::function<bool(QRgb)> &test)
{
    const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
    return static_cast<int>(std::ranges::count_if(
        std::span(reinterpret_cast<const QRgb *>(image.constBits()), image.sizeInBytes() / 4), test));
}

class MainWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void playDragAVertexSaveReopenAndSeeTheBuffer()
    {
        const Scratch scratch;
        Studio studio(preset("studio"));
        const auto flyingNose = [&studio] {
            return studio.stage().config().figureOf(studio.ship()).shape->paths[0].points[0];
        };
        tap(Qt::Key_Return);
        hold(Qt::Key_Up);
        studio.run(20);
        QVERIFY(studio.ship().position.y < -10);

        const Vec before = flyingNose();
        studio.editTheShip();
        studio.run(1);
        const Vec after = flyingNose();
        QVERIFY(after.x > before.x && after.y > before.y);
        QCOMPARE(studio.world().tick, 21);
        QVERIFY(studio.window.isWindowModified());

        studio.answers.expectFileDialog(scratch.path("mine"));
        tap(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
        QVERIFY(!studio.window.isWindowModified());
        studio.answers.expect("Create");
        tap(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
        QVERIFY(flyingNose() != after);
        studio.answers.expectFileDialog(scratch.path("mine.json"));
        tap(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
        QCOMPARE(flyingNose(), after);
        QCOMPARE(studio.window.files().recent(), QStringList{scratch.path("mine.json")});

        tap(Qt::Key_F3);
        studio.run(2);
        QWidget &buffer = named(studio.window, "Collision buffer");
        QVERIFY(pixelsLike(buffer, [](QRgb pixel) { return qRed(pixel) > 3 * qGreen(pixel); }) > 100);
        QVERIFY(pixelsLike(buffer, [](QRgb pixel) { return qGreen(pixel) > 2 * std::max(qRed(pixel), qBlue(pixel)); }) >
                20);
        tap(Qt::Key_F3);
        QVERIFY(!buffer.isVisible());
    }

    void eachUndoRevertsOneEditAndShowsIt()
    {
        using enum Place::Panel;
        Studio studio;
        std::vector<std::pair<Place::Panel, std::string>> edits;
        for (const Place::Panel panel : {Shapes, Curves, Levels}) {
            edits.emplace_back(panel, writeProject(studio.project()));
            studio.dragHandle(panel, 0, {25, 25});
        }
        click(named(studio.window, "Play This Level"));
        studio.run(60);
        const auto *editor = studio.window.findChild<Editor *>();
        for (; !edits.empty(); edits.pop_back()) {
            QVERIFY(writeProject(studio.project()) != edits.back().second);
            tap(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(writeProject(studio.project()), edits.back().second);
            QCOMPARE(editor->currentIndex(), static_cast<int>(edits.back().first));
        }
        QCOMPARE(studio.world().tick, 60);
    }

    void aHalfDrawnOutlineIsTakenBackByUndoAndKeptOnClosing()
    {
        Studio studio;
        studio.editTheShip();
        HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
        choose(named(studio.window, "New"), "Draw a Rock");
        for (const QPointF corner : {QPointF(100, 60), QPointF(200, 60), QPointF(200, 160), QPointF(100, 160)})
            click(canvas, corner);
        studio.window.document().undo();
        QCOMPARE(studio.window.document().history().index(), 1);
        studio.answers.expect("Cancel");
        QVERIFY(!studio.window.close());
        QCOMPARE((*studio.project().findShape("rock"))->pointCount(), 3);
    }

    void theCanvasKeepsTheFieldsProportions()
    {
        Studio studio;
        for (const QSize size : {QSize(1900, 720), QSize(1000, 1200)}) {
            studio.window.resize(size);
            QTRY_COMPARE(studio.window.size(), size);
            QCoreApplication::processEvents();
            const QRectF field(studio.pixelOf({-512, -384}), studio.pixelOf({512, 384}));
            const QRectF room = studio.window.canvas().viewport()->rect();
            SW_NEAR(field.width() / field.height(), 4.0 / 3, 1e-9);
            QVERIFY(room.contains(field));
            QVERIFY(std::min(room.width() - field.width(), room.height() - field.height()) < 8);
        }
    }

    void theGameAloneComesAndGoes()
    {
        Studio studio;
        tap(Qt::Key_F11);
        QVERIFY(!studio.window.editorDock().isVisible() && !studio.window.menuBar()->isVisible());
        QVERIFY(studio.window.isFullScreen());
        tap(Qt::Key_F11);
        QVERIFY(studio.window.editorDock().isVisible() && studio.window.menuBar()->isVisible());
        QVERIFY(!studio.window.collisionDock().isVisible());
    }

    void aDroppedFileOpens()
    {
        const Scratch scratch;
        Studio studio;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch.write("мой #1.json", writeProject(preset("arcade"))))});
        studio.answers.expect("Open");
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(&studio.window, &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(&studio.window, &drop);
        QTRY_COMPARE(studio.window.files().source(), scratch.path("мой #1.json"));
    }
};

SW_TEST(MainWindowTest)

} // namespace
} // namespace sw

#include "MainWindowTest.moc"
