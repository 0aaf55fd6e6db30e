#include "editor/drawing/Bending.h"
#include "editor/drawing/Combining.h"
#include "editor/drawing/Curves.h"
#include "editor/drawing/Rounding.h"
#include "editor/drawing/Sketch.h"
#include "engine/math/Random.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QPolygonF>

namespace sw {
namespace {

constexpr double fine = 0.002;
const Path plainSquare = rectangleIn({{-0.5, -0.5}, {0.5, 0.5}});

double distanceFrom(const std::vector<Path> &paths, Vec point)
{
    return length(edgeNear(paths, point, infinity)->point - point);
}

bool isSymmetric(const std::vector<Path> &paths, const Symmetry &symmetry)
{
    std::vector<Vec> points;
    for (const Path &path : paths)
        points.insert(points.end(), path.points.begin(), path.points.end());
    return std::ranges::all_of(symmetry.images(), [&](const Symmetry::Image &image) {
        return std::ranges::all_of(points, [&](Vec point) {
            return std::ranges::any_of(points, [&](Vec other) { return length(other - image(point)) < 2e-5; });
        });
    });
}

int cornerCount(const Path &path)
{
    int count = 0;
    for (std::size_t i = 0; i < path.points.size(); ++i)
        count += isCorner(path, i, fine) ? 1 : 0;
    return count;
}

/// By Qt's test of a point in a polygon, which knows nothing of Clipper.
bool isCoveredBy(const Region &region, Vec point)
{
    bool covered = false;
    for (const Path &path : region) {
        if (toPolygon(path.points).containsPoint(toPoint(point), Qt::WindingFill))
            covered = !path.hole;
    }
    return covered;
}

Vec anyPoint(Random &random, double reach)
{
    const double x = random.within(reach);
    return {x, random.within(reach)};
}

/// Presses, drags and releases. Returns whether that completed the drawing.
bool stroke(Sketch &sketch, Vec from, Vec to, const DrawingRules &rules)
{
    sketch.press({from, from, 0.005}, rules);
    sketch.drag({to, to, 0.005}, rules);
    return sketch.release(rules);
}

class GeometryToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEllipseKeepsToItsToleranceAndHasNoCorners()
    {
        for (const double radius : {0.02, 0.2, 1.0}) {
            const Path circle = ellipseIn({Vec(-radius), Vec(radius)}, fine);
            for (std::size_t i = 0; i < circle.edgeCount(); ++i)
                SW_NEAR(length(circle.edge(i).at(0.5)), radius, fine);
            QCOMPARE(cornerCount(circle), 0);
        }
    }

    void aFigureAcrossTheMirrorIsCentredAndOneBesideItHasATwin()
    {
        const DrawingRules rules{shapeSquare, fine, {.mirror = true}};
        Sketch across(Sketch::Tool::Rectangle);
        QVERIFY(stroke(across, {-0.1, 0}, {0.3, 0.5}, rules));
        QCOMPARE(across.paths(true, rules), std::vector{rectangleIn({{-0.3, 0}, {0.3, 0.5}})});
        Sketch beside(Sketch::Tool::Ellipse);
        stroke(beside, {0.2, 0}, {0.6, 0.5}, rules);
        QCOMPARE(beside.paths(true, rules).size(), 2);
    }

    void whateverIsDrawnIsSymmetricAndInTheArea()
    {
        Random random;
        for (int round = 0; round < 150; ++round) {
            const DrawingRules rules{shapeSquare, fine, {round % 2 == 0, 1 + round % 7}};
            Sketch sketch(static_cast<Sketch::Tool>(round % 5), {3 + round % 4, round % 3 == 0});
            for (int strokes = 0; strokes < 3; ++strokes) {
                const Vec from = anyPoint(random, 1.1);
                if (stroke(sketch, from, anyPoint(random, 1.1), rules))
                    break;
            }
            const std::vector<Path> paths = sketch.paths(true, rules);
            QVERIFY2(isSymmetric(paths, rules.symmetry), QByteArray::number(round));
            for (const Path &path : paths)
                QVERIFY2(shapeSquare.encloses(path.bounds()), QByteArray::number(round));
        }
    }

    void oneToothDrawnWithTurningSymmetryMakesAGear()
    {
        const DrawingRules rules{shapeSquare, fine, {.turns = 6}};
        Sketch sketch;
        QVERIFY(!stroke(sketch, {0, -0.5}, {0, -0.5}, rules));
        QVERIFY(!stroke(sketch, {0.3, -0.8}, {0.3, -0.8}, rules));
        QVERIFY(stroke(sketch, {0.45, -0.25}, {0.45, -0.25}, rules));
        const std::vector<Path> gear = sketch.paths(true, rules);
        QCOMPARE(gear.size(), 1);
        QCOMPARE(gear[0].points.size(), 12);
    }

    void aDragWithThePenMakesABezierCurve()
    {
        const DrawingRules rules{shapeSquare, fine, {}};
        Sketch sketch;
        stroke(sketch, {-0.8, 0}, {-0.8, -0.8}, rules);
        stroke(sketch, {0.8, 0}, {0.8, 0.8}, rules);
        const std::vector<Path> arch = sketch.paths(false, rules);
        QVERIFY(distanceFrom(arch, {0, -0.6}) < fine);
        QCOMPARE(cornerCount(arch[0]), 2);
    }

    void aBentEdgeFollowsTheHandAndIsBentAgainAsAWhole()
    {
        std::vector paths{plainSquare};
        bend(paths, *edgeNear(paths, {0.1, -0.5}, 0.01), {0, -0.3}, fine);
        QVERIFY(distanceFrom(paths, {0.1, -0.8}) < 2 * fine);
        QCOMPARE(cornerCount(paths[0]), 4);
        const std::size_t count = paths[0].points.size();
        bend(paths, *edgeNear(paths, {0.1, -0.8}, 0.01), {0, 0.5}, fine);
        QCOMPARE(paths[0].points.size(), count);
        SW_NEAR(paths[0].area(), 1 - 2.0 / 3 * 0.2 / 0.96, 0.02); // About the area under a parabola.
    }

    void bendingRoundingAndSmoothingKeepASymmetry()
    {
        Random random;
        for (int round = 0; round < 60; ++round) {
            const Symmetry symmetry{round % 3 != 0, 1 + round % 4};
            std::vector paths{round % 5 == 0 ? ellipseIn(plainSquare.bounds(), fine, symmetry.turns)
                                             : polygonAround({0, 0}, {0, -0.6}, {3 * symmetry.turns, true})};
            for (int drags = 0; drags < 2; ++drags) {
                const EdgePoint held = *edgeNear(paths, anyPoint(random, 1), infinity);
                bend(paths, held, anyPoint(random, 0.1), fine, symmetry);
                QVERIFY2(isSymmetric(paths, symmetry), QByteArray::number(round));
            }
            std::set<std::size_t> all;
            while (all.size() < paths[0].points.size())
                all.insert(all.size());
            if (round % 2 == 0)
                roundCorners(paths[0], all, 0.05, fine);
            else
                smooth(paths[0], fine);
            QVERIFY2(isSymmetric(paths, symmetry), QByteArray::number(round));
        }
    }

    void aRoundedCornerIsAnArcThatStopsAtItsNeighbours()
    {
        Path one = plainSquare;
        roundCorners(one, {2}, 0.4, fine);
        SW_NEAR(one.area(), 1 - 0.16 * (1 - std::numbers::pi / 4), 0.002);
        Path all = plainSquare;
        roundCorners(all, {0, 1, 2, 3}, 9, fine);
        for (const Vec point : all.points)
            SW_NEAR(length(point), 0.5, 0.001);
    }

    void aSmoothedPathHasNoCornersButItsEnds()
    {
        Path ring = plainSquare;
        smooth(ring, fine);
        QCOMPARE(cornerCount(ring), 0);
        SW_NEAR(ring.area(), 5.0 / 6, 0.005);
        Path line{plainSquare.points, false};
        smooth(line, fine);
        QVERIFY(line.points.front() == Vec(-0.5, -0.5) && line.points.back() == Vec(-0.5, 0.5));
    }

    void aCombinationCoversWhatItsLogicSays()
    {
        Random random;
        for (int round = 0; round < 90; ++round) {
            std::array<Region, 2> regions;
            for (Region &region : regions) {
                for (const double size : {0.7, 0.2}) {
                    const Vec centre = anyPoint(random, 0.3);
                    region.push_back(polygonAround(centre, centre + direction(random.within(180)) * size, {5, true}));
                }
                region.back().hole = true;
            }
            const Region result = *combine(static_cast<Combination>(round % 3), regions);
            for (int probe = 0; probe < 100; ++probe) {
                const Vec point = anyPoint(random, 0.8);
                const bool first = isCoveredBy(regions[0], point);
                const bool second = isCoveredBy(regions[1], point);
                const std::array expected{first || second, first && !second, first && second};
                QCOMPARE(isCoveredBy(result, point), expected[round % 3]);
            }
        }
    }

    void aTangleIsRefused()
    {
        Random random;
        std::array<Region, 2> regions{Region{plainSquare}, Region(1)};
        for (int i = 0; i < 5000; ++i)
            regions[1][0].points.push_back(anyPoint(random, 1));
        QVERIFY(!combine(Combination::Unite, regions));
    }
};

SW_TEST(GeometryToolsTest)

} // namespace
} // namespace sw

#include "GeometryToolsTest.moc"
