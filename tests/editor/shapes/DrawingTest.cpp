#include "editor/shapes/Flaws.h"
#include "editor/shapes/RockGenerator.h"
#include "editor/shapes/ShapeCanvas.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTableView>
#include <QToolTip>

namespace sw {
namespace {

const Points diamond{{0, -0.8}, {0.6, 0}, {0, 0.8}, {-0.6, 0}};

class DrawingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fourCornersAreFourVerticesHoweverTheyAreClosed()
    {
        const std::array<std::function<void(Desk &)>, 3> endings{
            [](Desk &desk) {
                desk.clickAt(diamond[3]);
                desk.clickAt(diamond[0]);
            },
            [](Desk &desk) {
                desk.clickAt(diamond[3]);
                tap(Qt::Key_Return);
            },
            [](Desk &desk) { doubleClick(desk.canvas(), desk.at(diamond[3])); }};
        for (const auto &end : endings) {
            Desk desk(squareShip());
            choose(desk["New"], "Draw a Ship");
            for (std::size_t i = 0; i < 3; ++i)
                desk.clickAt(diamond[i]);
            end(desk);
            QCOMPARE(desk.hull(), diamond);
            QVERIFY(desk.shapeOf(Role::Ship).paths[0].closed);
            QCOMPARE(desk.steps(), 1);
        }
    }

    void aMirroredShipIsDrawnAndEditedFromOneSide()
    {
        Desk desk(squareShip());
        click(desk["Mirror"]);
        choose(desk["New"], "Draw a Ship");
        for (std::size_t i = 0; i < 3; ++i)
            desk.clickAt(diamond[i]);
        QCOMPARE(desk.hull(), diamond);
        desk.dragFrom({-0.6, 0}, {-0.9, 0.3});
        desk.dragFrom({0, -0.8}, {0.2, -1});
        QCOMPARE(desk.hull(), (Points{{0, -1}, {0.9, 0.3}, {0, 0.8}, {-0.9, 0.3}}));
    }

    void aFlameIsDecoration()
    {
        Desk desk(squareShip());
        choose(desk["New"], "Draw a Flame");
        for (const Vec corner : diamond)
            desk.clickAt(corner);
        tap(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(desk.shapeOf(Role::Flame).paths, (std::vector<Path>{{diamond, false, false}}));
    }

    void aFreehandCircleBecomesAClosedPathOfFewPoints()
    {
        Desk desk(squareShip());
        click(desk["Freehand"]);
        press(desk.canvas(), desk.at({0, -0.8}));
        for (int angle = 2; angle < 360; angle += 2)
            moveTo(desk.canvas(), desk.at(direction(angle) * 0.8));
        release(desk.canvas(), desk.at({0, -0.8}));
        const Path path = desk.shapeOf(Role::Ship).paths.at(1);
        QVERIFY(path.closed && path.points.size() > 10 && path.points.size() < 40);
        for (std::size_t i = 0; i < path.edgeCount(); ++i)
            SW_NEAR(length(path.edge(i).at(0.5)), 0.8, 0.03);
        click(desk["Solid"]);
        QVERIFY(desk.shapeOf(Role::Ship).paths[0].solid && !desk.shapeOf(Role::Ship).paths[1].solid);
    }

    void aBowTieIsMarkedPlaysSavesAndCanBeFixed()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({0, -100}, 10, {0, 300})}));
        desk.dragFrom({0.5, 0.5}, {0, 0.9});
        desk.dragFrom({-0.5, 0.5}, {0.5, 0.5});
        desk.dragFrom({0, 0.9}, {-0.5, 0.5});
        QCOMPARE(flawsOf(desk.shapeOf(Role::Ship)).crossings, (Points{{0, 0}}));

        const ReadResult saved = readProject(writeProject(desk.project()));
        QVERIFY(saved.isValid());
        Flight flight(saved.project);
        flight.run(30);
        QCOMPARE(flight.world.players[0].lives, 2);

        click(desk["Fix"]);
        const std::vector<Path> &paths = desk.shapeOf(Role::Ship).paths;
        QCOMPARE(paths.size(), 2);
        QVERIFY(paths[0].area() == 0.25 && paths[1].area() == 0.25);
    }

    void anOutlineDrawnRoundBothSidesWithMirrorIsFixedToItsOuterEdge()
    {
        Desk desk(squareShip());
        click(desk["Mirror"]);
        choose(desk["New"], "Draw a Ship");
        for (const Vec corner : Points{{0, -1}, {0.6, 0.5}, {-0.6, 0.5}, {-0.3, -0.25}})
            desk.clickAt(corner);
        tap(Qt::Key_Return);
        QVERIFY(!flawsOf(desk.shapeOf(Role::Ship)).crossings.empty());
        click(desk["Fix"]);
        QCOMPARE(desk.shapeOf(Role::Ship).paths.size(), 1);
        QCOMPARE(desk.hull(), (Points{{-0.6, 0.5}, {0, -1}, {0.6, 0.5}}));
    }

    void edgesThatTouchOrOverlapCountAsCrossings()
    {
        const auto crossings = [](const Points &points) { return flawsOf({.paths = {{points}}}).crossings; };
        QCOMPARE(crossings({{-1, -1}, {1, -1}, {1, 1}, {0, -1}, {-1, 1}}), (Points{{0, -1}}));
        QCOMPARE(crossings({{-1, 0}, {1, 0}, {0.5, 0}, {0, 1}}), (Points{{0.5, 0}}));
        QCOMPARE(crossings({{-1, 0}, {0, 0}, {1, 0}, {0, 1}}), Points());
        for (const QString &source : presets()) {
            for (const Project project = loadProject(source).project; const Shared<Shape> &shape : project.shapes)
                QVERIFY2(flawsOf(*shape).crossings.empty(), shape->name.c_str());
        }
    }

    void aFixedScribbleHasNoFlawsAndCoversAllThatItCoveredAndNothingOutside()
    {
        Random random;
        for (int round = 0; round < 400; ++round) {
            // On a coarse grid, edges often touch, overlap and meet in threes.
            const double grain = round % 2 == 0 ? 0.5 : 0.001;
            Shape shape{.paths = {{}}};
            for (int corners = random.integer(4, 14); corners > 0; --corners) {
                const double x = random.within(1);
                shape.paths[0].points.push_back(roundTo(Vec(x, random.within(1)), Vec(grain)));
            }
            const Hull before(shape);
            mendFlaws(shape);
            const Flaws left = flawsOf(shape);
            QVERIFY2(left.crossings.empty() && left.duplicates.empty(), QByteArray::number(round));
            const Hull after(shape);
            for (int probe = 0; probe < 50; ++probe) {
                const Vec point = direction(random.within(180)) * random.fraction();
                QVERIFY2(after.contains(point) || !before.contains(point), QByteArray::number(round));
            }
            for (const Hull::Edge &edge : after.edges())
                QVERIFY2(length(before.nearestPoint(edge.at(0.5)) - edge.at(0.5)) < 1e-6, QByteArray::number(round));
        }
    }

    void manyDigitsFitTheTableAndVertexNumbersNeverOverlap()
    {
        Project project = squareShip();
        Points &points = project.shapes.back().edit().paths[0].points = {};
        for (int i = 0; i < 50; ++i)
            points.push_back(direction(i * 7.2 + 10) * 0.312345);
        Desk desk(project);
        const QAbstractItemModel &table = *named<QTableView>(desk.editor, "Vertices").model();
        QCOMPARE(table.index(0, 1).data(), "-0.308");
        QCOMPARE(table.index(0, 1).data(Qt::EditRole), "-0.3076");

        desk.tool().select({21});
        const auto &canvas = dynamic_cast<ShapeCanvas &>(desk.canvas());
        desk.canvas().setFocus();
        QCOMPARE(canvas.numberPlaces(desk.shapeOf(Role::Ship)).size(), 1);
        desk["Vertices"].setFocus();
        const auto places = canvas.numberPlaces(desk.shapeOf(Role::Ship));
        QVERIFY(places.size() > 10 && places.contains(21));
        for (const auto &[vertex, place] : places)
            QCOMPARE(std::ranges::count_if(places,
                                           [own = place](const auto &other) { return other.second.intersects(own); }),
                     1);
    }

    void aDuplicatePointIsMarkedAndFixed()
    {
        Desk desk(squareShip());
        desk.dragFrom({0.5, 0.5}, {0.5, -0.5});
        QCOMPARE(flawsOf(desk.shapeOf(Role::Ship)).duplicates, (Points{{0.5, -0.5}}));
        click(desk["Fix"]);
        QCOMPARE(desk.hull().size(), 3);
    }

    void aSelectionIsTurnedAndScaledByItsGrips()
    {
        Desk desk(squareShip());
        desk.tool().selectAll();
        const Vec corner = desk.tool().grips()[1].position;
        desk.dragFrom(corner, corner * 1.2);
        QCOMPARE(desk.hull()[0], Vec(-0.6, -0.6));
        const Vec turning = desk.tool().grips().back().position;
        desk.dragFrom(turning, perpendicular(turning));
        QCOMPARE(desk.hull()[0], Vec(0.6, -0.6));
        QCOMPARE(desk.steps(), 2);
    }

    void commandsFlipCentreFitAndSimplify()
    {
        Project project = squareShip();
        project.shapes.back().edit().paths[0].points = {{0, 0}, {0.2, 0}, {0.4, 0}, {0, 0.2}};
        Desk desk(project);
        choose(desk["Modify"], "Flip Left to Right");
        QCOMPARE(desk.hull(), (Points{{0, 0}, {-0.2, 0}, {-0.4, 0}, {0, 0.2}}));
        choose(desk["Modify"], "Centre");
        QCOMPARE(desk.hull()[0], Vec(0.2, -0.1));
        choose(desk["Modify"], "Fit to [-1..1]");
        desk.answers.expect("OK");
        choose(desk["Modify"], "Simplify…");
        QCOMPARE(desk.hull(), (Points{{1, -0.5}, {-1, -0.5}, {1, 0.5}}));
    }

    void pathsAreCopiedAndPastedAsJsonText()
    {
        Desk desk(squareShip());
        choose(desk["Modify"], "Copy as JSON");
        QVERIFY(QApplication::clipboard()->text().contains("[-0.5, -0.5]"));
        choose(desk["Modify"], "Paste");
        QApplication::clipboard()->setText("[[0, -20], [20, 20], [-20, 20]]");
        choose(desk["Modify"], "Paste");
        QApplication::clipboard()->setText("no shape");
        choose(desk["Modify"], "Paste");
        QCOMPARE(desk.shapeOf(Role::Ship).paths,
                 (std::vector<Path>{{desk.hull()}, {desk.hull()}, {{{0, -1}, {1, 1}, {-1, 1}}}}));
    }

    void aPastePastTheLimitIsRefusedAndSaysSo()
    {
        Project project = squareShip();
        std::vector<Path> &paths = project.shapes.back().edit().paths;
        paths.push_back({.closed = false, .solid = false});
        for (std::size_t i = paths[0].points.size(); i < limits::pointsPerShape; ++i)
            paths[1].points.emplace_back(static_cast<double>(i) / limits::pointsPerShape, 0.9);
        Desk desk(project);
        QApplication::clipboard()->setText("[[0, -20], [20, 20], [-20, 20]]");
        choose(desk["Modify"], "Paste");
        QCOMPARE(desk.steps(), 0);
        QVERIFY2(QToolTip::text().contains("too many points"), qPrintable(QToolTip::text()));
    }

    void theTableAndTheCanvasShareASelection()
    {
        Desk desk(squareShip());
        auto &table = named<QTableView>(desk.editor, "Vertices");
        desk.clickAt({0.5, 0.5});
        QCOMPARE(table.selectionModel()->selectedRows().value(0).row(), 2);
        click(*table.viewport(), table.visualRect(table.model()->index(1, 1)).center());
        QCOMPARE(desk.tool().selection(), Selection{1});
        tap(Qt::Key_F2);
        typeInto(*QApplication::focusWidget(), "0,25");
        QTRY_COMPARE(desk.hull()[1], Vec(0.5, 0.25));
    }

    void typingStraightAfterASecondClickEditsTheCellThatWasClicked()
    {
        Desk desk(squareShip());
        auto &table = named<QTableView>(desk.editor, "Vertices");
        for (int i = 0; i < 2; ++i)
            click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Period, Qt::Key_1, Qt::Key_Return})
            tap(key);
        QTRY_COMPARE(desk.hull()[0], Vec(0.1, -0.5));
        QCOMPARE(desk.hull()[1], Vec(0.5, -0.5));
    }

    void tabbingThroughAVertexRoundsNothing()
    {
        Project project = squareShip();
        project.shapes.back().edit().paths[0].points[0] = {0.570710678118, -0.570710678118};
        Desk desk(project);
        desk.clickAt(desk.hull()[0]);
        desk["Vertices"].setFocus();
        tap(Qt::Key_F2);
        QVERIFY(qobject_cast<QLineEdit *>(QApplication::focusWidget()));
        for (int i = 0; i < 3; ++i)
            tap(Qt::Key_Tab);
        tap(Qt::Key_Return);
        QCoreApplication::processEvents();
        QCOMPARE(desk.hull()[0], Vec(0.570710678118, -0.570710678118));
        QVERIFY(!desk.document.isModified());
    }

    void aGeneratedRockFollowsItsSeedAndNeverCrossesItself()
    {
        for (int seed = 0; seed < 500; ++seed) {
            const RockRecipe recipe{seed, 4 + seed % 40, 1, 1};
            QVERIFY(generateRock(recipe) == generateRock(recipe));
            QVERIFY(generateRock(recipe) != generateRock({seed + 1, recipe.corners, 1, 1}));
            QVERIFY(flawsOf({.paths = {generateRock(recipe)}}).crossings.empty());
        }
    }

    void undoBringsBackAnOutlineThatWasDropped()
    {
        const Points five{{0, -0.8}, {0.6, -0.2}, {0.4, 0.8}, {-0.4, 0.8}, {-0.6, -0.2}};
        const std::array<std::function<void(Desk &)>, 3> drops{
            [](Desk &) { tap(Qt::Key_Escape); },
            [](Desk &desk) {
                tap(Qt::Key_Escape);
                tap(Qt::Key_Escape);
                desk.editor.setCurrentIndex(static_cast<int>(Place::Panel::Curves));
            },
            [](Desk &desk) { choose(desk["Modify"], "Stop Drawing"); }};
        for (const auto &drop : drops) {
            Desk desk(squareShip());
            desk.dragFrom({0.5, 0.5}, {0.8, 0.8});
            choose(desk["New"], "Draw a Ship");
            for (const Vec corner : five)
                desk.clickAt(corner);
            drop(desk);
            QVERIFY(!desk.document.hasDraft());
            desk.document.undo();
            tap(Qt::Key_Return);
            QCOMPARE(desk.hull(), five);
            QCOMPARE(desk.steps(), 2);
        }
    }

    void neitherRedoNorDuplicateDropsAnOutline()
    {
        Desk desk(squareShip());
        desk.dragFrom({0.5, 0.5}, {0.8, 0.8});
        desk.document.undo();
        click(desk["Pen"]);
        for (const Vec corner : diamond)
            desk.clickAt(corner);
        desk.document.redo();
        click(desk["Duplicate the shape"]);
        QCOMPARE(desk.shapeOf(Role::Ship).paths.back().points, diamond);
    }
};

SW_TEST(DrawingTest)

} // namespace
} // namespace sw

#include "DrawingTest.moc"
