#include "engine/arcade/Clearance.h"
#include "engine/collision/Buffer.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/content/Holes.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/HoledShapes.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QPainterPath>
#include <QTransform>

namespace sw {
namespace {

Vec anywhereIn(Random &random)
{
    const double x = random.within(1);
    return {x, random.within(1)};
}

/// The shape's area, as Qt cuts and places it.
QPainterPath areaByQt(const Shape &shape, const Pose &pose)
{
    const QTransform place =
        QTransform().translate(pose.position.x, pose.position.y).rotate(pose.angle).scale(pose.size, pose.size);
    QPainterPath area;
    for (const Path &path : shape.paths) {
        QPainterPath own;
        own.setFillRule(Qt::WindingFill);
        own.addPolygon(place.map(toPolygon(path.points)));
        own.closeSubpath();
        area = path.hole ? area.subtracted(own) : area.united(own);
    }
    return area;
}

const Shape frame{.paths = {rectangle({-1, -1}, {1, 1}), holeAt({-0.5, -0.5}, {0.5, 0.5})}};

/// A wall of size 400 whose hole reaches 200 from the centre, with the ship in it.
Project cave(const QByteArray &method, const QByteArray &side)
{
    Project project =
        game("'collision': {'method': '" + method + "'}, 'respawn': {'godMode': 0}",
             "{'kind': 'ship'}, {'kind': 'wall', 'shape': 'square', 'size': 400, 'side': '" + side + "'}");
    project.shapes.front().edit().paths = frame.paths;
    return project;
}

class HoleTest : public QObject
{
    Q_OBJECT

    NarrowPhase m_tests{Budget::endless()};

private Q_SLOTS:
    void aHullAndItsPixelsCoverWhatTheDefinitionSays()
    {
        Random random(1);
        int inHoles = 0;
        for (int number = 0; number < 600; ++number) {
            const Shape shape = randomHoledShape(random, number % 2 == 1);
            const Hull hull(shape);
            Bitmap bitmap;
            bitmap.reset({-51, -51, 102, 102});
            bitmap.draw(hull, {{50, 0}, {0, 0}});
            const QByteArray name = "shape " + QByteArray::number(number);
            for (int i = 0; i < 100; ++i) {
                const Vec point = anywhereIn(random);
                const bool isSolid = isSolidAt(shape, point);
                QVERIFY2(hull.contains(point) == isSolid, name);
                const bool isSet = bitmap.at(floorToInt(point.x * 50), floorToInt(point.y * 50));
                QVERIFY2(isSolid ? isSet : !isSet || distanceFromEdges(shape, point) < 1.5 / 50, name);
                inHoles += !isSolid && shape.paths[0].encloses(point) ? 1 : 0;
            }
        }
        QVERIFY(inHoles > 3'000);
    }

    void noEdgeIsLeftStandingInEmptySpace()
    {
        Random random(2);
        for (int number = 0; number < 600; ++number) {
            const Shape shape = randomHoledShape(random, number % 2 == 1);
            for (const CutPath &cut : cutHoles(shape.paths)) {
                for (const Loop &loop : cut.rest.value_or(Difference()).loops) {
                    for (std::size_t i = 0; i < loop.size(); ++i) {
                        const Segment edge = Path{loop}.edge(i);
                        QVERIFY2(isSolidAt(shape, edge.at(0.43) + unit(perpendicular(edge.span())) * 2e-5) ||
                                     length(edge.span()) < 1e-3,
                                 QByteArray::number(number));
                    }
                }
            }
        }
    }

    void theVerdictsAgreeWithQt()
    {
        Random random(3);
        int sparedByAHole = 0;
        int hits = 0;
        for (int number = 0; number < 1'000; ++number) {
            const std::array shapes{randomHoledShape(random, false), randomHoledShape(random, false)};
            const Hull first(shapes[0]);
            const Hull second(shapes[1]);
            const Pose a{&first, {0, 0}, 60, random.between(0, 360)};
            Pose b{&second, anywhereIn(random) * 35.0};
            b.size = number % 4 == 0 ? 40 : random.between(1, 8);
            const QByteArray name = "pair " + QByteArray::number(number);
            const bool exact = m_tests.touching(a, b, Method::Exact);
            const bool pixel = m_tests.touching(a, b, Method::Pixel);
            QVERIFY2(exact == !areaByQt(shapes[0], a).intersected(areaByQt(shapes[1], b)).isEmpty(), name);
            QVERIFY2(pixel == (circlesTouch(a, b) && Buffer().test(a, b)) && (pixel || !exact), name);
            hits += exact ? 1 : 0;
            sparedByAHole += !pixel && shapes[0].paths[0].encloses(a.toField().inverse()(b.position)) ? 1 : 0;
        }
        QVERIFY(hits > 300 && sparedByAHole > 50);
    }

    void aSweepStopsWhereAPointFirstEntersWhatIsLeft()
    {
        Random random(4);
        const Hull speck(Shape{.paths = {rectangle({-1, -1}, {1, 1})}});
        int fromAHole = 0;
        for (int number = 0; number < 400; ++number) {
            const Shape shape = randomHoledShape(random, false);
            const Hull hull(shape);
            const Vec from = shape.paths[1].bounds().centre() + anywhereIn(random) * 0.05;
            const Segment way{from, anywhereIn(random)};
            int step = 0;
            while (step <= 200 && !isSolidAt(shape, way.at(step / 200.0)))
                ++step;
            const Motion mover{{&speck, way.from * 100.0, 0.001}, way.span() * 100.0};
            const auto contact = m_tests.firstContact({{&hull, {0, 0}, 100}}, mover, Method::Exact);
            const QByteArray name = "shape " + QByteArray::number(number);
            QVERIFY2(step > 200 || (contact && contact->time <= step / 200.0), name);
            // An earlier contact is with a part that the steps jumped over.
            QVERIFY2(!contact || isSolidAt(shape, way.at(contact->time + 2e-4)) ||
                         isSolidAt(shape, way.at(contact->time + 4e-5)),
                     name);
            fromAHole += contact && contact->time > 0 ? 1 : 0;
        }
        QVERIFY(fromAHole > 150);
    }

    void aHoleCutsOnlyClosedPathsBeforeItAndLeavesTheCircle()
    {
        Shape shape = frame;
        shape.paths.insert(shape.paths.begin(), {.points = {{-0.4, 0.3}, {0.4, 0.3}}, .closed = false});
        shape.paths.push_back(rectangle({-0.1, -0.1}, {0.1, 0.1}));
        const Hull hull(shape);
        QVERIFY(hull.contains({0, 0}) && !hull.contains({0.3, 0}) && hull.contains({0.7, 0}));
        SW_NEAR(length(hull.nearestPoint({0, 0.35}) - Vec(0, 0.3)), 0, 1e-12);

        const Hull bitten(Shape{.paths = {{{{0, -1}, {0.3, 0.3}, {-0.3, 0.3}}}, holeAt({-1, -1}, {1, 0})}});
        QCOMPARE(bitten.radius(), 1);
        QCOMPARE(bitten.box().min.y, 0);
        QVERIFY(Hull(Shape{.paths = {rectangle({0, 0}, {1, 1}), holeAt({0, 0}, {1, 1})}}).isEmpty());
    }

    void aShipFliesInACaveAndItsWallsStopIt()
    {
        for (const char *method : {"pixel", "exact", "circle"}) {
            Flight flight(cave(method, "none"));
            double farthest = 0;
            for (int tick = 0; tick < 600; ++tick) {
                flight.run(1, {.turn = tick % 150 > 130 ? 1.0 : 0.0, .thrust = true});
                const Vec place = glm::abs(flight.world.ship()->position);
                farthest = std::max({farthest, place.x, place.y});
            }
            QVERIFY2(farthest > 180 && farthest < 200, method);
            QVERIFY2(flight.count(EventType::Bounced) > 0, method);
        }
    }

    void aDeadlyCaveKillsOnlyAtItsWall()
    {
        Flight flight(cave("pixel", "enemy"));
        flight.run(60);
        QCOMPARE(flight.world.ship()->position, Vec(0, 0));
        QVERIFY(flight.runUntil([&] { return flight.count(EventType::LifeLost) > 0; }, 200, {.thrust = true}) > 0);
        SW_NEAR(std::ranges::find(flight.log, EventType::Hit, &Event::type)->contact.point.y, -200, 1);
    }

    void throughAPortalAPointInACavesRockHasNoClearance()
    {
        // The rock reaches from x = 210 to 700, so beyond the portal it covers the field up to x = -324.
        Project project = game("'field': {'wrap': 'portal'}", "{'kind': 'wall', 'shape': 'square', 'size': 700}");
        project.shapes.front().edit().paths = {rectangle({0.3, -0.5}, {1, 0.5})};
        const Flight flight(project);
        const auto clearanceAt = [&flight](Vec point) {
            return clearance(flight.world, flight.config(), point, 50,
                             [](const Body &body) { return body.isScenery(); });
        };
        QCOMPARE(clearanceAt({-400, 0}), 0);
        SW_NEAR(clearanceAt({-300, 0}), 24, 0.01);
    }

    void aRingHangsOnAPegEvenIfItStartsOverIt()
    {
        for (const char *y : {"0", "45"}) {
            Project project = game(
                "'field': {'gravityY': 300}, 'kinds': [{'name': 'ring', 'size': 100, 'solid': true, 'bounciness': 0}]",
                "{'kind': 'wall', 'shape': 'box', 'size': 10, 'side': 'none'}, {'kind': 'ring', 'position': [0, " +
                    QByteArray(y) + "]}");
            project.shapes.front().edit().paths = frame.paths;
            Flight flight(project);
            flight.run(240);
            SW_NEAR(flight.first("ring").position.y, 40, 0.5);
        }
    }

    void holesTooIntricateToCutAreReported()
    {
        Random random(5);
        Path scribble{.hole = true};
        for (int i = 0; i < 5'000; ++i)
            scribble.points.push_back(anywhereIn(random));
        const Problems problems =
            validate({.shapes = {Shared(Shape{ShapeId{100}, "knot", {rectangle({-1, -1}, {1, 1}), scribble}})}});
        QVERIFY(problems.size() == 1 && problems[0].code == problem::intricateHoles);
    }
};

SW_TEST(HoleTest)

} // namespace
} // namespace sw

#include "HoleTest.moc"
