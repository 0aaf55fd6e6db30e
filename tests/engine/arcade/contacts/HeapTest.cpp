#include "engine/arcade/Levels.h"
#include "engine/arcade/contacts/StartOverlaps.h"
#include "engine/content/Validation.h"
#include "engine/playtest/Playtest.h"
#include "engine/render/WorldDrawing.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// A narrow zigzag along the diagonal. Every edge's box is the whole shape's, so no tree of boxes helps.
Path scribble(std::size_t points)
{
    Path path{.closed = false};
    for (std::size_t i = 0; i < points; ++i)
        path.points.push_back(Vec(1, 1 - 1e-7 * static_cast<double>(i)) * (i % 2 == 0 ? 1.0 : -1.0));
    return path;
}

/// Whether the first tick's search used up a budget.
bool overloads(const Project &project, World &world)
{
    const GameConfig gameConfig(project);
    world = startGame(gameConfig, project.firstLevel(), 1);
    Workspace workspace;
    return has(step(world, gameConfig, {}, workspace), EventType::Overloaded);
}

class HeapTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stackedBulletsAndRocksMeetWithinTheBudget()
    {
        std::vector<PlacedBody> bodies(10'000, squareAt({200, 0}, 5));
        bodies.insert(bodies.end(), 10'000, bulletAt({200, 0}, {0, 0}));
        World world;
        QVERIFY(overloads(scene(bodies), world));
        QVERIFY(world.players[0].score > 0);
    }

    void theShipIsStillHitInAHeapOfBouncingRocks()
    {
        std::vector<PlacedBody> bodies(10'000, squareAt({-200, -200}, 5));
        bodies.insert(bodies.end(), {shipAt({200, 200}), squareAt({200, 200}, 5)});
        Project project = scene(bodies);
        project.settings.set("collision.rockBounce", 1);
        World world;
        QVERIFY(overloads(project, world));
        QCOMPARE(world.players[0].lives, 2);
    }

    void hugeScribblesThatLieSideBySideAreJudgedByTheirCircles()
    {
        Project project =
            scene({{.kind = Kind::Ship, .shape = squareShape, .values = {{Property::Size, limits::size}}},
                   {.shape = squareShape, .position = {300, 0}, .values = {{Property::Size, limits::size}}}});
        project.shapes[0].edit().paths = {scribble(limits::pointsPerShape)};
        QVERIFY(!hasErrors(validate(project)));
        World world;
        QVERIFY(overloads(project, world));
        QCOMPARE(world.players[0].lives, 2);
    }

    void rocksInsideADetailedWallStayWithinTheBudget()
    {
        std::vector<PlacedBody> bodies{{.kind = Kind::Wall, .shape = needleShape, .values = {{Property::Size, 370.0}}}};
        for (int i = 0; i < 1'000; ++i)
            bodies.push_back(squareAt(direction(137.5 * i) * (20 + 10.0 * std::sqrt(i)), 2, direction(i) * 50.0));
        Project project = scene(bodies);
        project.settings.set("collision.rockBounce", 1);
        Path &ring = project.shapes[1].edit().paths.front() = {.closed = false};
        for (int i = 0; i <= 10'000; ++i)
            ring.points.push_back(direction(0.036 * i));
        World world;
        QVERIFY(!overloads(project, world));
    }

    void aHitPastTheBudgetSaysThatCirclesDecidedIt()
    {
        Project project =
            scene({{.kind = Kind::Ship, .shape = squareShape, .values = {{Property::Size, limits::size}}},
                   {.shape = squareShape, .position = {300, 0}, .values = {{Property::Size, limits::size}}}});
        project.shapes[0].edit().paths = {scribble(limits::pointsPerShape)};
        Flight flight(project);
        QCOMPARE(flight.tick().front().contact.method, Method::Circle);
        QVERIFY(playTrial(GameConfig(project), {.seconds = 1}).limitsMet.front());
        QVERIFY(!playTrial(GameConfig(preset("studio")), {.seconds = 5}).limitsMet.front());
    }

    void aFrameHoldsOnlySoManyPoints()
    {
        Project project = scene(std::vector<PlacedBody>(100'000, squareAt({200, 0}, 5)));
        project.shapes[0].edit().paths = {scribble(10'000)};
        const Flight flight(project);
        Drawing drawing;
        drawWorld(drawing, flight.world, flight.config(), {});
        const Drawing::Stroke &last = drawing.strokes().back();
        QVERIFY(last.first > 100'000 && last.first < 3'000'000);
    }

    void anAnswerAboutOverlapsIsWholeOrNone()
    {
        const auto overlapsOf = [](std::size_t count) {
            return overlapsAtStart(
                GameConfig(scene(std::vector<PlacedBody>(count, squareAt({0, 0}, 5)))).forLevel(LevelId{1}));
        };
        QCOMPARE(overlapsOf(100).value().size(), 100U * 99 / 2);
        QVERIFY(!overlapsOf(100'000));
    }
};

SW_TEST(HeapTest)

} // namespace
} // namespace sw

#include "HeapTest.moc"
