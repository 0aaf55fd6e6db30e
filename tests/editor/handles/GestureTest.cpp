#include "editor/curves/CurvesPanel.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QMenu>
#include <QWheelEvent>

namespace sw {
namespace {

void turnWheel(QWidget &canvas, QPointF at, QPoint pixels, Qt::ScrollPhase phase)
{
    QWheelEvent event(at, canvas.mapToGlobal(at), pixels, {0, 240}, {}, {}, phase, false);
    QCoreApplication::sendEvent(&canvas, &event);
}

class GestureTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDragIsOneStepAndAClickOrACancelledDragIsNone()
    {
        Desk desk(squareShip());
        desk.dragFrom({0.5, 0.5}, {0.9, 0.8}, 50);
        QCOMPARE(desk.steps(), 1);
        desk.dragFrom({0.9, 0.8}, {0.7, 0.8});
        QCOMPARE(desk.steps(), 2);
        desk.clickAt({0.7, 0.8});
        QCOMPARE(desk.steps(), 2);
        press(desk.canvas(), desk.at({0.7, 0.8}));
        moveTo(desk.canvas(), desk.at({0.1, 0.1}));
        QCOMPARE(desk.hull()[2], Vec(0.1, 0.1));
        tap(Qt::Key_Escape);
        release(desk.canvas(), desk.at({0.1, 0.1}));
        QCOMPARE(desk.steps(), 2);
        QCOMPARE(desk.hull()[2], Vec(0.7, 0.8));
    }

    void undoDeleteOrAReloadInMidDragCancelsIt()
    {
        const std::array<std::function<void(Desk &)>, 3> interruptions{
            [](Desk &desk) { desk.document.undo(); }, [](Desk &) { tap(Qt::Key_Delete); },
            [](Desk &desk) {
                desk.document.edit("Reload", {},
                                   [](Project &project) { project.shapes.back().edit().paths[0].points.pop_back(); });
            }};
        for (const auto &interrupt : interruptions) {
            Desk desk(squareShip());
            Points expected = desk.hull();
            press(desk.canvas(), desk.at({-0.5, 0.5}));
            moveTo(desk.canvas(), desk.at({-0.8, 0.8}));
            interrupt(desk);
            moveTo(desk.canvas(), desk.at({-0.9, 0.9}));
            release(desk.canvas(), desk.at({-0.9, 0.9}));
            expected.resize(&interrupt == &interruptions.back() ? 3 : 4);
            QCOMPARE(desk.hull(), expected);
            QVERIFY(desk.tool().selection().empty() || *desk.tool().selection().rbegin() < expected.size());
        }
    }

    void aPressGrabsAtFivePixelsAndNotAtTwentyAtAnyZoom()
    {
        Desk desk(squareShip());
        for (int zooms = 0; zooms < 8; ++zooms) {
            click(desk.canvas(), desk.at({0.5, -0.5}) + QPointF(-3, 4));
            QCOMPARE(desk.tool().selection(), Selection{1});
            click(desk.canvas(), desk.at({0.5, -0.5}) + QPointF(12, -16));
            QCOMPARE(desk.tool().selection(), Selection{});
            turnWheel(desk.canvas(), desk.at({0.5, -0.5}), {}, Qt::NoScrollPhase);
        }
    }

    void ofTwoHandlesInReachTheNearerIsGrabbed()
    {
        Project project = squareShip();
        project.shapes.back().edit().paths[0].points[0] = {0.46, -0.5};
        Desk desk(project);
        desk.clickAt({0.47, -0.5});
        QCOMPARE(desk.tool().selection(), Selection{0});
        desk.clickAt({0.49, -0.5});
        QCOMPARE(desk.tool().selection(), Selection{1});
    }

    void theSameGesturesWorkOnEveryCanvas_data()
    {
        QTest::addColumn<int>("panel");
        QTest::addColumn<QPointF>("empty");
        QTest::newRow("shape") << 0 << QPointF(0, -0.8);
        QTest::newRow("curve") << 2 << QPointF(20'000, 3);
        QTest::newRow("level") << 3 << QPointF(200, -200);
    }

    void theSameGesturesWorkOnEveryCanvas()
    {
        QFETCH(int, panel);
        QFETCH(QPointF, empty);
        Desk desk(squareShip({shipAt({0, 0}), squareAt({-200, 100}, 20)}), static_cast<Place::Panel>(panel));
        desk.editor.curves().reveal(LevelId::None, CurveId::RockCount);
        const Points before = desk.tool().handles();
        desk.clickAt(before[0]);
        desk.clickAt(before[1], Qt::ShiftModifier);
        QCOMPARE(desk.tool().selection(), (Selection{0, 1}));
        desk.clickAt(before[0], Qt::ShiftModifier);
        QCOMPARE(desk.tool().selection(), Selection{1});

        tap(Qt::Key_Up);
        QVERIFY(desk.at(desk.tool().handles()[1]).y() < desk.at(before[1]).y());
        QCOMPARE(desk.tool().handles()[1].x, before[1].x);
        tap(Qt::Key_Down);

        doubleClick(desk.canvas(), desk.at(toVec(empty)));
        QCOMPARE(desk.tool().handles().size(), before.size() + 1);
        QVERIFY(
            QLineF(desk.at(desk.tool().handles()[*desk.tool().selection().begin()]), desk.at(toVec(empty))).length() <
            9);
        tap(Qt::Key_Delete);
        QCOMPARE(desk.tool().handles(), before);
        QCOMPARE(desk.steps(), 4);

        drag(desk.canvas(), {3, 3}, desk.canvas().rect().bottomRight() - QPoint(3, 3));
        QCOMPARE(desk.tool().selection().size(), before.size());
    }

    void shiftLocksAnAxisAndCtrlInvertsSnapping()
    {
        Desk desk(squareShip());
        const auto dragWith = [&desk](Qt::KeyboardModifiers modifiers) {
            desk.tool().press(toVec(desk.at({0.5, 0.5})), {});
            desk.tool().drag(toVec(desk.at({0.812, 0.613})), modifiers);
            const Vec reached = desk.hull()[2];
            desk.tool().cancel();
            return reached;
        };
        QCOMPARE(dragWith({}), Vec(0.8, 0.6));
        QCOMPARE(dragWith(Qt::ShiftModifier), Vec(0.8, 0.5));
        QCOMPARE(dragWith(Qt::ControlModifier), Vec(0.812, 0.613));
        click(desk["Snap to the grid. Ctrl inverts it"]);
        QCOMPARE(dragWith({}), Vec(0.812, 0.613));
        QCOMPARE(dragWith(Qt::ControlModifier), Vec(0.8, 0.6));
    }

    void theWheelAndAPinchZoomAtTheCursor()
    {
        Desk desk(squareShip());
        const QPointF cursor = desk.at({0.5, 0.5});
        const double scale = desk.tool().viewport.scale.x;
        turnWheel(desk.canvas(), cursor, {}, Qt::NoScrollPhase);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, cursor, cursor,
                                  cursor, 1, {});
        QCoreApplication::sendEvent(&desk.canvas(), &pinch);
        QCOMPARE(desk.tool().viewport.scale.x, scale * 1.25 * 1.25 * 2);
        QCOMPARE(desk.at({0.5, 0.5}), cursor);
    }

    void theMiddleButtonSpaceAndTwoFingersPan()
    {
        Desk desk(squareShip());
        const QPointF origin = desk.at({0, 0});
        press(desk.canvas(), {100, 100}, {}, Qt::MiddleButton);
        moveTo(desk.canvas(), {110, 100});
        release(desk.canvas(), {110, 100}, {}, Qt::MiddleButton);
        hold(Qt::Key_Space);
        drag(desk.canvas(), {100, 100}, {100, 120});
        letGo(Qt::Key_Space);
        turnWheel(desk.canvas(), {100, 100}, {3, 4}, Qt::ScrollUpdate);
        QCOMPARE(desk.at({0, 0}), origin + QPointF(13, 24));
        QCOMPARE(desk.steps(), 0);
    }

    void aRightClickOnAHandleOffersToDeleteIt()
    {
        Desk desk(squareShip());
        QTimer::singleShot(0, [&desk] {
            choose(desk.canvas(), "Delete");
            desk.canvas().findChild<QMenu *>()->close();
        });
        QContextMenuEvent event(QContextMenuEvent::Mouse, desk.at({0.5, 0.5}).toPoint(), {});
        QCoreApplication::sendEvent(&desk.canvas(), &event);
        QCOMPARE(desk.hull(), (Points{{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}}));
    }
};

SW_TEST(GestureTest)

} // namespace
} // namespace sw

#include "GestureTest.moc"
