#include "editor/solids/SolidEditor.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/Hands.h"
#include "tests/support/HoledShapes.h"
#include "tests/support/Test.h"

#include <QSignalSpy>

namespace sw {
namespace {

constexpr ShapeId plane{102};

/// A hull and two wings, open in the large 3D view.
struct Workbench {
    Workbench()
    {
        window.resize(700, 500);
        room->setGeometry(100, 0, 600, 500);
        editor->setGeometry(0, 0, 90, 90);
        editor->setShape(plane);
        showAndActivate(window);
        click(*editor, {30, 60});
        settleLayouts();
    }

    const std::vector<Path> &paths() const { return document.project().shapes.front()->paths; }
    SlabCanvas &canvas() const { return *room->findChild<SlabCanvas *>(); }
    QPointF handle(std::size_t measure) const { return toPoint(canvas().handleOf(slabMeasures[measure])); }

    Document document{{.shapes = {Shared(Shape{plane,
                                               "ship",
                                               {rectangle({-0.2, -1}, {0.2, 1}), rectangle({0.3, 0}, {0.9, 0.6}),
                                                rectangle({-0.9, 0}, {-0.3, 0.6})}})}}};
    QWidget window;
    QWidget *room = new QWidget(&window);
    SolidEditor *editor = [this] {
        auto *made = new SolidEditor(document, room);
        made->setParent(&window);
        return made;
    }();
};

class SlabEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHandleFollowsTheMouseShowsAsItGoesAndMakesOneStep()
    {
        for (std::size_t measure = 0; measure < slabMeasures.size(); ++measure) {
            Workbench bench;
            const QPointF from = bench.handle(measure);
            press(bench.canvas(), from);
            moveTo(bench.canvas(), from - QPointF(0, 15));
            QVERIFY(bench.paths()[0].*slabMeasures[measure].stated > 0);
            moveTo(bench.canvas(), from - QPointF(0, 30));
            SW_NEAR(bench.handle(measure).y(), from.y() - 30, 6);
            release(bench.canvas(), from - QPointF(0, 30));
            QCOMPARE(bench.document.history().index(), 1);
            bench.document.undo();
            QVERIFY(!bench.paths()[0].height && !bench.paths()[0].lift);
        }
    }

    void aClickPicksAWingAndItsMirrorImageFollowsUnlessAskedNotTo()
    {
        Workbench bench;
        bench.editor->setCurrentPath(1);
        const QPointF onTheWing = bench.handle(0) + QPointF(0, 34);
        bench.editor->setCurrentPath(0);
        const QSignalSpy picks(bench.editor, &SolidEditor::pathPicked);
        click(bench.canvas(), onTheWing);
        QVERIFY(picks.size() == 1 && bench.canvas().slab()->path == 1);

        typeInto(named(bench.window, "Lift"), "0.3");
        QVERIFY(!bench.paths()[0].lift && bench.paths()[1].lift == 0.3 && bench.paths()[2].lift == 0.3);
        click(named(bench.window, "Its copies too"));
        click(named(bench.window, "Reset the height and the lift"));
        QVERIFY(!bench.paths()[1].lift && bench.paths()[2].lift == 0.3);
    }

    void aDragElsewhereTurnsTheViewAndEscapeCancelsAndThenCloses()
    {
        Workbench bench;
        const QPointF before = bench.handle(1);
        drag(bench.canvas(), {30, 100}, {130, 130});
        QVERIFY(bench.handle(1) != before);

        press(bench.canvas(), bench.handle(0));
        moveTo(bench.canvas(), {300, 20});
        tap(Qt::Key_Escape);
        release(bench.canvas(), {300, 20});
        QVERIFY(bench.canvas().isVisible() && !bench.paths()[0].height && bench.document.history().index() == 0);
        tap(Qt::Key_Escape);
        QVERIFY(!bench.canvas().isVisible());
    }

    void aPathThatGoesDuringADragEndsIt()
    {
        Workbench bench;
        bench.editor->setCurrentPath(2);
        press(bench.canvas(), bench.handle(1));
        moveTo(bench.canvas(), {300, 20});
        bench.document.edit("", {}, [](Project &project) { project.shapes.front().edit().paths.resize(1); });
        moveTo(bench.canvas(), {300, 40});
        release(bench.canvas(), {300, 40});
        QVERIFY(bench.paths().size() == 1 && !bench.paths()[0].lift && bench.document.history().index() == 1);
    }
};

SW_TEST(SlabEditingTest)

} // namespace
} // namespace sw

#include "SlabEditingTest.moc"
