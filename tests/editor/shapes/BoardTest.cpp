#include "editor/drawing/Curves.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/PathList.h"
#include "editor/shapes/ShapeCanvas.h"
#include "editor/widgets/Swatches.h"
#include "editor/widgets/ThumbnailList.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QTableView>
#include <QTemporaryDir>

namespace sw {
namespace {

constexpr Colour flameColour = 0xffffa640;

/// The square ship, with a smaller square inside it and another across its right edge.
Project threeSquares()
{
    Project project = squareShip();
    std::vector<Path> &paths = project.shapes.back().edit().paths;
    paths.push_back(rectangleIn({{-0.3, -0.3}, {0, 0}}));
    paths.push_back(rectangleIn({{0.3, 0.1}, {0.7, 0.4}}));
    return project;
}

const std::vector<Path> &shipPaths(const Desk &desk)
{
    return desk.shapeOf(Role::Ship).paths;
}

void clickSwatch(const Desk &desk, Colour colour, Qt::KeyboardModifiers modifiers = {})
{
    auto &swatches = named<Swatches>(desk.window, "The project's colours");
    click(swatches, swatches.placeOf(colour).center(), modifiers);
}

void clickSwitch(const Desk &desk, int row, bool PathMark::*mark)
{
    auto &list = named<PathList>(desk.window, "Paths");
    click(*list.viewport(), PathList::switchIn(list.visualItemRect(list.item(row)), mark).center());
}

QRgb pixelAt(const Desk &desk, Vec point)
{
    const QImage image = desk.canvas().grab().toImage();
    return image.pixel((desk.at(point) * image.devicePixelRatio()).toPoint());
}

bool noteShows(const Desk &desk, const QString &words)
{
    return std::ranges::any_of(desk.canvas().findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(words);
    });
}

class BoardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFigureHasAKeyShowsInTheGameWhileDraggedAndIsOneStep()
    {
        for (const auto &[key, area] : {std::pair(Qt::Key_E, 0.0314), {Qt::Key_R, 0.04}, {Qt::Key_G, 0.1902}}) {
            Desk desk(squareShip());
            desk.canvas().setFocus();
            tap(key);
            press(desk.canvas(), desk.at({0, 0}));
            moveTo(desk.canvas(), desk.at({0.2, 0.2}));
            QCOMPARE(desk.steps(), 0);
            const std::vector<Path> shown = (*desk.document.shownProject()->findShape("ship"))->paths;
            release(desk.canvas(), desk.at({0.2, 0.2}));
            QCOMPARE(shipPaths(desk), shown);
            SW_NEAR(shown.at(1).area(), area, 0.001);
            QCOMPARE(desk.steps(), 1);
        }
    }

    void aShapeIsDrawnFromTheKeyboard()
    {
        Desk desk(squareShip());
        choose(desk["New"], "Draw a Ship");
        for (const Qt::Key arrow : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}) {
            tap(arrow, Qt::ShiftModifier);
            tap(Qt::Key_Space);
        }
        tap(Qt::Key_Return);
        QCOMPARE(desk.hull().size(), 3);
        SW_NEAR(shipPaths(desk)[0].area(), 0.25 * 0.25 / 2, 1e-9);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Left, Qt::Key_Space, Qt::Key_Left, Qt::Key_Down, Qt::Key_Space})
            tap(key);
        SW_NEAR(shipPaths(desk).at(1).area(), 0.05 * 0.05, 1e-9);
    }

    void aClickInsideSelectsThePathThatASwatchThenFills()
    {
        Desk desk(threeSquares());
        desk.clickAt({-0.15, -0.15});
        clickSwatch(desk, flameColour);
        desk.clickAt({-0.3, 0.3});
        clickSwatch(desk, flameColour, Qt::ShiftModifier);
        QVERIFY(shipPaths(desk)[1].fill == flameColour && !shipPaths(desk)[1].colour);
        QVERIFY(shipPaths(desk)[0].colour == flameColour && !shipPaths(desk)[0].fill);
    }

    void aPathMovesFromInsideAndItsCornerStillMovesAlone()
    {
        Desk desk(threeSquares());
        desk.dragFrom({-0.15, -0.15}, {-0.15, 0.05});
        QCOMPARE(shipPaths(desk)[1], rectangleIn({{-0.3, -0.1}, {0, 0.2}}));
        desk.dragFrom({0, -0.1}, {0.1, -0.2});
        QCOMPARE(shipPaths(desk)[1].points, (Points{{-0.3, -0.1}, {0.1, -0.2}, {0, 0.2}, {-0.3, 0.2}}));
    }

    void aDraggedEdgeBendsWithItsTwinAndFollowsItsCorner()
    {
        Desk desk(squareShip());
        click(desk["Mirror"]);
        desk.dragFrom({0.5, 0}, {0.8, 0});
        SW_NEAR(shipPaths(desk)[0].area(), 1 + 2 * (2.0 / 3 * 0.3), 0.02);
        QCOMPARE(desk.steps(), 1);
        desk.dragFrom({0.5, 0.5}, {0.7, 0.9});
        const Path &hull = shipPaths(desk)[0];
        int corners = 0;
        for (std::size_t i = 0; i < hull.points.size(); ++i) {
            corners += isCorner(hull, i, shapeTolerance) ? 1 : 0;
            QCOMPARE(PointIndex(hull.points).at(mirrored(hull.points[i])).size(), 1);
        }
        QCOMPARE(corners, 4);
    }

    void turningSymmetryRepeatsFiguresMovesAndColours()
    {
        Desk desk(squareShip());
        choose(desk["Turning Symmetry"], "3 Times Round the Centre");
        click(desk["Rectangle"]);
        desk.dragFrom({-0.15, -0.95}, {0.15, -0.65});
        tap(Qt::Key_Escape);
        desk.dragFrom({0, -0.8}, {0.1, -0.75});
        desk.clickAt({0.1, -0.75});
        clickSwatch(desk, flameColour);
        QCOMPARE(shipPaths(desk).size(), 4);
        for (int turn = 0; turn < 3; ++turn) {
            const Path &path = shipPaths(desk)[1 + turn];
            QVERIFY(length(path.points[0] - Rotation::of(120 * turn)({-0.05, -0.9})) < 1e-5);
            QCOMPARE(path.fill, flameColour);
        }
    }

    void aPathIsCopiedBySymmetryWithItsColours()
    {
        Desk desk(threeSquares());
        desk.clickAt({0.6, 0.25});
        clickSwatch(desk, flameColour);
        click(desk["Mirror"]);
        for (int twice = 0; twice < 2; ++twice)
            choose(desk["Modify"], "Copy by Symmetry");
        QCOMPARE(shipPaths(desk).size(), 4);
        QVERIFY(shipPaths(desk)[3].fill == flameColour && shipPaths(desk)[3].bounds().min == Vec(-0.7, 0.1));
    }

    void theSelectedCornersAreRoundedAndAPathIsSmoothed()
    {
        Desk desk(squareShip());
        desk.clickAt({0.5, 0.5});
        desk.answers.expect("OK");
        choose(desk["Modify"], "Round Corners…");
        SW_NEAR(shipPaths(desk)[0].area(), 1 - 0.01 * (1 - std::numbers::pi / 4), 0.0003);
        choose(desk["Modify"], "Smooth");
        QVERIFY(shipPaths(desk)[0].area() < 0.9);
        QCOMPARE(desk.steps(), 2);
    }

    void pathsAreCombined()
    {
        for (const auto &[name, area] : {std::pair("Unite", 1.06), {"Subtract", 0.94}, {"Intersect", 0.06}}) {
            Desk desk(threeSquares());
            desk.clickAt({0.6, 0.25});
            desk.clickAt({-0.3, 0.3}, Qt::ShiftModifier);
            click(desk[name]);
            QCOMPARE(shipPaths(desk).size(), 2);
            SW_NEAR(std::abs(shipPaths(desk)[0].area()), area, 1e-9);
            QCOMPARE(desk.steps(), 1);
        }
    }

    void subtractingInsideAPathLeavesWhatLiesBelowIt()
    {
        Project project = threeSquares();
        project.shapes.back().edit().paths[2] = rectangleIn({{-0.2, -0.2}, {-0.1, -0.1}});
        Shape shape = *project.shapes.back();
        combinePaths(shape, {1, 2}, Combination::Subtract, {});
        QVERIFY(Hull(shape).contains({-0.15, -0.15}));
        shape = *project.shapes.back();
        combinePaths(shape, {0, 1}, Combination::Subtract, {});
        QVERIFY(!Hull(shape).contains({-0.25, -0.25}));
    }

    void marksFollowTheirPathsThroughReorderingAndUndo()
    {
        Desk desk(threeSquares());
        clickSwitch(desk, 1, &PathMark::locked);
        desk.clickAt({0.6, 0.25});
        click(desk["Lower"]);
        QCOMPARE(shipPaths(desk)[2], threeSquares().shapes.back()->paths[1]);
        for (int pass = 0; pass < 2; ++pass) {
            desk.clickAt({-0.15, -0.15});
            QCOMPARE(pathsOf(desk.shapeOf(Role::Ship), desk.tool().selection()), PathSet{0});
            desk.document.undo();
        }
        desk.tool().selectAll();
        QCOMPARE(desk.tool().selection().size(), 8);
    }

    void aDoubleClickInsertsAVertexOnAnEdgeAndOnlySelectsInside()
    {
        Desk desk(squareShip());
        doubleClick(desk.canvas(), desk.at({0.1, 0.1}));
        QVERIFY(desk.steps() == 0 && desk.tool().selectsObjects());
        doubleClick(desk.canvas(), desk.at({0.5, 0.1}));
        QCOMPARE(desk.hull().at(2), Vec(0.5, 0.1));
    }

    void anySequenceOfToolsLeavesAValidShapeThatUndoRestores()
    {
        constexpr std::array keys{Qt::Key_B, Qt::Key_P, Qt::Key_E,      Qt::Key_R,      Qt::Key_G,
                                  Qt::Key_S, Qt::Key_M, Qt::Key_Return, Qt::Key_Delete, Qt::Key_PageDown};
        const std::array<QString, 6> commands{"Unite",  "Subtract",       "Intersect",
                                              "Smooth", "Duplicate Path", "Copy by Symmetry"};
        Random random;
        const auto anywhere = [&random] {
            const double x = random.within(1.05);
            return Vec(x, random.within(1.05));
        };
        for (const QString turning : {"No Turning Symmetry", "3 Times Round the Centre"}) {
            Desk desk(threeSquares());
            choose(desk["Turning Symmetry"], turning);
            for (int step = 0; step < 30; ++step) {
                tap(keys[random.integer(0, keys.size() - 1)]);
                const Vec from = anywhere();
                desk.dragFrom(from, anywhere(), 2);
                desk.clickAt(anywhere(), Qt::ShiftModifier);
                const QString &command = commands[random.integer(0, commands.size() - 1)];
                for (QAction *action : desk.editor.currentWidget()->actions()) {
                    if (action->text() == command && desk.shapeOf(Role::Ship).pointCount() < 300)
                        action->trigger();
                }
                QVERIFY2(readProject(writeProject(desk.project())).isValid(), QByteArray::number(step));
                desk.canvas().setFocus();
            }
            desk.document.finishDraft();
            QVERIFY(desk.steps() > 10);
            while (desk.steps() > 0)
                desk.document.undo();
            QCOMPARE(shipPaths(desk), threeSquares().shapes.back()->paths);
        }
    }

    void aDuplicateLiesOnTopAndIsSelected()
    {
        Desk desk(threeSquares());
        desk.clickAt({-0.15, -0.15});
        tap(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(shipPaths(desk).back(), rectangleIn({{-0.2, -0.2}, {0.1, 0.1}}));
        QCOMPARE(desk.tool().selection(), (Selection{12, 13, 14, 15}));
        for (int i = 0; i < 3; ++i)
            tap(Qt::Key_Right);
        const Vec moved = shipPaths(desk).back().points.front();
        tap(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(moved.x > -0.2);
        SW_NEAR(length(shipPaths(desk).back().points.front() - (2.0 * moved - Vec(-0.3, -0.3))), 0, 1e-9);
    }

    void aShortcutStillWorksAfterItsMenuWasSearched()
    {
        Desk desk(threeSquares());
        desk.clickAt({-0.15, -0.15});
        QMenu &menu = *named<QToolButton>(desk.editor, "Modify").menu();
        menu.popup({});
        QTest::keyClicks(&menu, "dupl");
        QTest::keyClick(&menu, Qt::Key_Return);
        QCOMPARE(shipPaths(desk).size(), 4U);
        showAndActivate(desk.window);
        desk.canvas().setFocus();
        tap(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(shipPaths(desk).size(), 5U);
    }

    void theCanvasShowsAHoleAWidthAndNoHiddenPath()
    {
        Desk desk(threeSquares());
        const Vec inner(-0.175, -0.175);
        const Vec besideEdge(-0.52, 0.275);
        const QRgb empty = pixelAt(desk, {-0.825, -0.825});
        clickSwatch(desk, flameColour);
        desk.clickAt(inner);
        click(desk["Hole"]);
        QCOMPARE(pixelAt(desk, inner), empty);
        clickSwitch(desk, 1, &PathMark::hidden);
        QCOMPARE(pixelAt(desk, inner), flameColour);
        QVERIFY(pixelAt(desk, besideEdge) != 0xffffffff);
        typeInto(desk["Line width"], "6");
        QCOMPARE(pixelAt(desk, besideEdge), 0xffffffff);
    }

    void theEyedropperTakesFromAPathOrATracedPictureThatIsNotSaved()
    {
        const QTemporaryDir folder;
        QImage picture(2, 2, QImage::Format_RGB32);
        picture.fill(0xff123456);
        QVERIFY(picture.save(folder.filePath("sprite.png")));
        Desk desk(threeSquares());
        desk.answers.expectFileDialog(folder.filePath("sprite.png"));
        choose(desk["Backdrop"], "Trace a Picture…");
        QVERIFY(!desk.document.isModified());
        desk.clickAt({-0.15, -0.15});
        click(desk["Eyedropper"]);
        desk.clickAt({-0.8, -0.8});
        choose(desk["Backdrop"], "Remove the Picture");
        desk.clickAt({0.6, 0.25});
        click(desk["Eyedropper"]);
        desk.clickAt({-0.15, -0.15});
        QVERIFY(shipPaths(desk)[1].fill == 0xff123456 && shipPaths(desk)[2].fill == 0xff123456);
        QVERIFY(TracingPicture().load(folder.filePath("missing.png")).contains("missing.png"));
    }

    void theGalleryMarksWhatIsUsedAndAFirstRockSaysWhatItReplaces()
    {
        Project project;
        addShape(project, {.name = "spare", .paths = {rectangleIn(shapeSquare)}});
        Desk desk(project);
        const auto &gallery = named<ThumbnailList>(desk.editor, "Shapes");
        QVERIFY(gallery.item(0)->toolTip().contains("does not use") && gallery.item(1)->toolTip().contains("uses it"));
        for (const bool isFirst : {true, false}) {
            choose(desk["New"], "Draw a Rock");
            QCOMPARE(noteShows(desk, "replaces the stock"), isFirst);
            click(desk["Polygon or Star"]);
            desk.dragFrom({0, 0}, {0, -0.9});
        }
        QCOMPARE(desk.project().shapesOf(Role::Asteroid).size(), 2);
    }

    void aFiguresToolStaysInHandUntilAClick()
    {
        Desk desk(squareShip());
        click(desk["Ellipse"]);
        desk.dragFrom({0.1, 0.1}, {0.4, 0.4});
        clickSwatch(desk, flameColour);
        desk.dragFrom({-0.4, 0.1}, {-0.1, 0.4});
        QVERIFY(shipPaths(desk).size() == 3 && shipPaths(desk)[1].fill == flameColour);
        desk.clickAt({0, -0.25});
        QCOMPARE(desk.tool().selection(), (Selection{0, 1, 2, 3}));
        desk.dragFrom({0, -0.25}, {0.1, -0.25});
        QCOMPARE(desk.hull().front(), Vec(-0.4, -0.5));
    }

    void theCounterAndTheTableFollowAMirroredPair()
    {
        Desk desk(threeSquares());
        click(desk["Mirror"]);
        click(desk["Ellipse"]);
        desk.dragFrom({0.6, -0.9}, {0.9, -0.6});
        QCOMPARE(named<QLabel>(desk.window, "Path counter").text(), "2 of 5 paths");
        QCOMPARE(named<QTableView>(desk.window, "Vertices").rowAt(1), 12);
    }

    void aGameWithoutAShipOpensOnThePlayersShape()
    {
        const Desk desk(game("'shapes': [{'name': 'bat', 'paths': [{'points': [[-1, 0], [1, 0], [0, 1]]}]}], "
                             "'kinds': [{'name': 'paddle', 'shape': 'bat', 'control': 'rules'}]",
                             "{'kind': 'paddle'}"));
        QCOMPARE(desk.tool().handles(), (Points{{-1, 0}, {1, 0}, {0, 1}}));
    }
};

SW_TEST(BoardTest)

} // namespace
} // namespace sw

#include "BoardTest.moc"
