#include "editor/Editor.h"
#include "editor/shapes/ShapesPanel.h"
#include "engine/qt/QtGeometry.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QScopeGuard>

namespace sw {
namespace {

double squareSideOf(const HandleCanvas &canvas)
{
    settleLayouts();
    return 2 * canvas.tool().viewport.scale.x;
}

void dragOn(HandleCanvas &canvas, Vec from, Vec to)
{
    drag(canvas, toPoint(canvas.tool().viewport.toPixels(from)), toPoint(canvas.tool().viewport.toPixels(to)));
}

class DrawingBoardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSquareKeepsItsSizeBesideF3AndGrowsInTheLargeView()
    {
        Studio studio;
        studio.window.resize(1280, 690);
        studio.window.resetLayout();
        const HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
        tap(Qt::Key_F3);
        QVERIFY2(squareSideOf(canvas) > 200, QByteArray::number(squareSideOf(canvas)));
        tap(Qt::Key_F12);
        QVERIFY2(squareSideOf(canvas) > 400, QByteArray::number(squareSideOf(canvas)));
        QCOMPARE(studio.window.size(), QSize(1280, 690));
    }

    void thePreviewKeepsTheGamesSizeInTheLargeView()
    {
        Studio studio;
        studio.panel(Place::Panel::Shapes);
        const auto litPixels = [&studio] {
            settleLayouts();
            studio.run(2);
            const QImage image = named(studio.window, "At game size").grab().toImage();
            int lit = 0;
            for (int y = image.height() / 3; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    lit += qGray(image.pixel(x, y)) > 100 ? 1 : 0;
            }
            return lit;
        };
        const int before = litPixels();
        tap(Qt::Key_F12);
        QVERIFY(before > 20);
        SW_NEAR(litPixels(), before, before / 4.0);
    }

    void inTheLargeViewTheToolsWorkAndTheGameRunsOn()
    {
        Studio studio;
        HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
        tap(Qt::Key_F12);
        settleLayouts();
        tap(Qt::Key_E);
        dragOn(canvas, {-0.2, -0.2}, {0.2, 0.2});
        tap(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(studio.window.document().history().index(), 2);
        studio.run(5);
        QVERIFY(studio.window.canvas().isVisible() && studio.world().tick >= 5);
        tap(Qt::Key_F2);
        QVERIFY(studio.window.editor().isAncestorOf(&canvas));
    }

    void aShipDrawnWhilePausedShowsAtOnce()
    {
        Studio studio;
        studio.run(2);
        studio.stage().setPaused(true);
        HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
        const auto middleOfField = [&studio] {
            const QPoint middle = studio.pixelOf({0, 0}).toPoint();
            return studio.window.canvas().grab(QRect(middle - QPoint(25, 25), QSize(50, 50))).toImage();
        };
        const QImage before = middleOfField();
        choose(named(studio.window, "New"), "Draw a Ship");
        tap(Qt::Key_E);
        dragOn(canvas, {-1, -1}, {1, 1});
        const QImage paused = middleOfField();
        QVERIFY(paused != before);
        studio.window.player().stepOnce();
        studio.stage().setPaused(true);
        QVERIFY(middleOfField() == paused);
    }

    void thePathCounterIsWholeInRussian()
    {
        Studio studio;
        studio.window.resize(1280, 690);
        studio.window.editor().shapes().setLarge(true);
        studio.window.setLanguage("ru");
        const auto restore = qScopeGuard([&studio] { studio.window.setLanguage("en"); });
        studio.panel(Place::Panel::Shapes).tool().select({0});
        settleLayouts();
        const QLabel &counter = named<QLabel>(studio.window, Text::tr("Path counter"));
        QVERIFY(counter.text().startsWith("Контур 1"));
        QVERIFY(counter.width() >= counter.fontMetrics().horizontalAdvance(counter.text()));
    }
};

SW_TEST(DrawingBoardTest)

} // namespace
} // namespace sw

#include "DrawingBoardTest.moc"
