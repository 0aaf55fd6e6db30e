#include "editor/document/ConfigOf.h"
#include "editor/kinds/Templates.h"
#include "editor/levels/Walls.h"
#include "engine/formats/Files.h"
#include "engine/playtest/LevelWarnings.h"
#include "tests/editor/levels/LevelDesk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Shape wallIn(const Desk &desk, std::size_t index)
{
    return {.paths = pathsInField(index, configOf(desk.document).forLevel(desk.project().firstLevel()))};
}

double areaOf(const Shape &wall)
{
    double area = 0;
    for (const Path &path : wall.paths)
        area += path.hole ? -std::abs(path.area()) : std::abs(path.area());
    return area;
}

void drawFigure(const Desk &desk, const QString &tool, Vec from, Vec to)
{
    click(desk[tool]);
    desk.dragFrom(from, to);
    if (!qobject_cast<QAbstractButton *>(&desk["Cut Out"])->isChecked())
        click(desk["Select"]);
}

constexpr double fieldArea = 1024 * 768;

class WallTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOutlineRoundTheShipIsACaveInFilledRock()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Ellipse", {-300, -200}, {300, 200});
        QCOMPARE(desk.steps(), 1);
        SW_NEAR(areaOf(wallIn(desk, 1)), fieldArea - std::numbers::pi * 300 * 200, 1'500);
        QVERIFY(qAlpha(desk.project().settings.colour("fills.wall")) > 0 &&
                !bodiesIn(desk)[1].values.has(Property::Fill));
        const ReadResult saved = readProject(writeProject(desk.project()));
        QVERIFY(saved.problems.empty() && levelWarnings(saved.project).empty());

        Flight flight(saved.project);
        flight.run(30);
        QCOMPARE(flight.count(EventType::LifeLost), 0);
        QVERIFY(flight.runUntil([&] { return flight.count(EventType::LifeLost) > 0; }, 180, {.thrust = true}) > 0);
    }

    void aCaveStopsRocksFromArrivingInTheRock()
    {
        Desk desk({}, Place::Panel::Levels);
        drawFigure(desk, "Ellipse", {-300, -200}, {300, 200});
        Flight flight(desk.project());
        flight.run(300);
        QCOMPARE(flight.count(Kind::Asteroid), 0);
    }

    void anotherOutlineRoundTheShipNarrowsOrWidensTheCave()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {-400, -300}, {400, 300});
        drawFigure(desk, "Rectangle", {-200, -100}, {200, 100});
        SW_NEAR(areaOf(wallIn(desk, 1)), fieldArea - 400 * 200, 1);
        drawFigure(desk, "Rectangle", {-40, -300}, {40, 100});
        SW_NEAR(areaOf(wallIn(desk, 1)), fieldArea - 400 * 200 - 80 * 200, 1);
        QCOMPARE(bodiesIn(desk).size(), 2);
    }

    void cutOutMakesHolesRemovesWhatItCoversAndRefusesEmptySpace()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {100, 100}, {400, 300});
        drawFigure(desk, "Rectangle", {-300, -300}, {-200, -200});
        click(desk["Cut Out"]);
        drawFigure(desk, "Rectangle", {200, 140}, {300, 200});
        QVERIFY(wallIn(desk, 1).paths.at(1).hole);
        SW_NEAR(areaOf(wallIn(desk, 1)), 300 * 200 - 100 * 60, 1);
        desk.dragFrom({-340, -340}, {-100, -100});
        QCOMPARE(bodiesIn(desk).size(), 2);
        desk.dragFrom({-340, -340}, {-100, -100});
        QCOMPARE(desk.steps(), 4);
    }

    void aCutAlongAnEarlierCutLeavesNoExtraCorners()
    {
        Desk desk(squareShip({shipAt({-490, 0})}), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {-340, -300}, {340, 300});
        click(desk["Cut Out"]);
        drawFigure(desk, "Rectangle", {-300, 200}, {300, 260});
        drawFigure(desk, "Rectangle", {-40, 100}, {40, 260});
        QCOMPARE(wallIn(desk, 1).pointCount(), 4U + 8U);
    }

    void cuttingAWallKeepsItsDecoration()
    {
        Project project = squareShip();
        const Path gem{.points = {{120, 120}, {140, 120}, {130, 140}}, .solid = false, .colour = 0xff00ff00};
        placeWall(project, project.firstLevel(), {{{{100, 100}, {400, 100}, {400, 300}, {100, 300}}}, gem});
        Desk desk(project, Place::Panel::Levels);
        click(desk["Cut Out"]);
        drawFigure(desk, "Rectangle", {200, 140}, {300, 200});
        const Shape wall = wallIn(desk, 1);
        QCOMPARE(wall.paths.size(), 3U);
        QVERIFY(wall.paths[1].hole && !wall.paths[2].solid && wall.paths[2].colour == gem.colour);
    }

    void wallsAreCombined_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("area");
        QTest::newRow("unite") << "Unite" << 200 * 200 + 200 * 100 - 100 * 40;
        QTest::newRow("subtract") << "Subtract" << 200 * 200 - 100 * 40;
        QTest::newRow("intersect") << "Intersect" << 100 * 40;
    }

    void wallsAreCombined()
    {
        QFETCH(QString, command);
        QFETCH(int, area);
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {100, 0}, {300, 200});
        const std::size_t shapes = desk.project().shapes.size();
        drawFigure(desk, "Rectangle", {200, 160}, {400, 260});
        desk.tool().selectAll();
        choose(desk["Walls"], command);
        QVERIFY(bodiesIn(desk).size() == 2 && desk.project().shapes.size() == shapes && desk.steps() == 3);
        SW_NEAR(areaOf(wallIn(desk, 1)), area, 1);
    }

    void roundingACaveLeavesTheCornersOfTheFieldFilled()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {-200, -100}, {200, 100});
        const double before = areaOf(wallIn(desk, 1));
        fillDialog(desk, {{"Radius", 50}});
        choose(desk["Walls"], "Round Corners…");
        SW_NEAR(areaOf(wallIn(desk, 1)) - before, (4 - std::numbers::pi) * 50 * 50, 120);
        desk.document.undo();
        choose(desk["Walls"], "Smooth");
        QVERIFY(wallIn(desk, 1).paths[0].points.size() == 4 && wallIn(desk, 1).paths[1].points.size() > 12);
    }

    void anEdgeOfTheSelectedWallBendsAndAnotherWallMoves()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {100, 0}, {400, 200});
        desk.dragFrom({250, 200}, {250, 300});
        SW_NEAR(wallIn(desk, 1).bounds().max.y, 300, 3);
        SW_NEAR(wallIn(desk, 1).bounds().min.y, 0, 0.01);
        QCOMPARE(std::ranges::count(desk.tool().grips(), Grip::Type::Vertex, &Grip::type), 4);
        QCOMPARE(desk.steps(), 2);

        desk.tool().select({});
        desk.dragFrom({180, 0}, {180, -100});
        SW_NEAR(wallIn(desk, 1).bounds().min.y, -100, 0.01);
    }

    void noTemplateRaisesAWarning()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        for (const Template &source : kindTemplates()) {
            Project scratch;
            const bool isLaidOut = source.make(scratch).isLaidOut;
            QVERIFY(desk.editor.levelView().place(source));
            QVERIFY2(isLaidOut || levelWarnings(desk.project()).empty(), qPrintable(source.title));
            // The templates that are laid out ignore the bodies that are there, so each is tried on a field of its own.
            if (isLaidOut)
                desk.document.undo();
        }
        for (const Template &source : kindTemplates()) {
            desk.document.edit({}, {}, [](Project &project) { project = squareShip(); });
            QVERIFY(desk.editor.levelView().place(source));
            QVERIFY2(levelWarnings(desk.project()).empty(), qPrintable(source.title));
        }
    }

    void anOutlineNearTheFieldsEdgeLeavesNoSlivers()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawFigure(desk, "Rectangle", {-520, -380}, {520, 380});
        SW_NEAR(areaOf(wallIn(desk, 1)), fieldArea - (1024 - 32) * (768 - 32), 1);
        desk.document.undo();
        drawFigure(desk, "Rectangle", {-200, -380}, {200, 380});
        SW_NEAR(areaOf(wallIn(desk, 1)), fieldArea - 400 * 768, 1);
    }
};

SW_TEST(WallTest)

} // namespace
} // namespace sw

#include "WallTest.moc"
