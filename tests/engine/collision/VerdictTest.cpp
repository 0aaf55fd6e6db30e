#include "engine/collision/Buffer.h"
#include "engine/collision/Grid.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/math/Random.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/RockField.h"
#include "tests/support/Test.h"

#include <QPainterPath>
#include <QTransform>

namespace sw {
namespace {

enum Family { Concave, SelfCrossing, Thin, Families };

Shape randomShape(Random &random, int family)
{
    Path path;
    const int corners = random.integer(family == Thin ? 3 : 5, 14);
    for (int i = 0; i < corners; ++i) {
        const double angle = family == SelfCrossing ? random.between(0, 360) : 360.0 * i / corners;
        const Vec point = direction(angle) * random.between(0.25, 1);
        path.points.emplace_back(point.x * (family == Thin ? 0.01 : 1), point.y);
    }
    return {.paths = {path}};
}

struct Pair {
    /// Every fourth pair has a small body well within the other's circle.
    Pair(Random &random, int number)
        : first(randomShape(random, number % Families)), second(randomShape(random, number / Families % Families))
    {
        const bool nested = number % 4 == 0;
        a.size = random.between(nested ? 40 : 4, 60);
        a.angle = random.between(0, 360);
        b.size = nested ? random.between(0.5, 4) : random.between(4, 60);
        b.angle = random.between(0, 360);
        const double distance = nested ? random.between(0, 0.4) * a.size : random.between(0, 0.9) * (a.size + b.size);
        b.position = direction(random.between(0, 360)) * distance;
    }

    Hull first;
    Hull second;
    Pose a{&first};
    Pose b{&second};
};

/// Placed by Qt's transform, so that the oracle shares no arithmetic with the code that it judges.
QPolygonF outlineOf(const Pose &pose)
{
    QPolygonF outline = toPolygon(pose.hull->vertices());
    outline += outline.front();
    return QTransform()
        .translate(pose.position.x, pose.position.y)
        .rotate(pose.angle)
        .scale(pose.size, pose.size)
        .map(outline);
}

bool touchesByQt(const Pose &a, const Pose &b)
{
    const auto pathOf = [](const Pose &pose) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addPolygon(outlineOf(pose));
        return path;
    };
    return pathOf(a).intersects(pathOf(b));
}

/// For outlines that do not touch.
double gapBetween(const Pose &a, const Pose &b)
{
    double gap = infinity;
    for (const auto &[points, edges] : {std::pair(outlineOf(a), outlineOf(b)), std::pair(outlineOf(b), outlineOf(a))}) {
        for (const QPointF point : points) {
            for (qsizetype i = 1; i < edges.size(); ++i)
                gap = std::min(gap, Segment{toVec(edges[i - 1]), toVec(edges[i])}.distanceTo(toVec(point)));
        }
    }
    return gap;
}

const Path square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

class VerdictTest : public QObject
{
    Q_OBJECT

    NarrowPhase m_tests{Budget::endless()};

private Q_SLOTS:
    void exactAgreesWithQtAndPixelsWithExact()
    {
        Random random(7);
        constexpr int pairs = 9000;
        int hits = 0;
        for (int number = 0; number < pairs; ++number) {
            const Pair pair(random, number);
            const QByteArray name = "pair " + QByteArray::number(number);
            const bool exact = m_tests.touching(pair.a, pair.b, Method::Exact);
            const bool pixel = m_tests.touching(pair.a, pair.b, Method::Pixel);
            QVERIFY2(exact == touchesByQt(pair.a, pair.b), name);
            QVERIFY2(exact ? pixel : !pixel || gapBetween(pair.a, pair.b) <= 1.5, name);
            QVERIFY2(pixel == (circlesTouch(pair.a, pair.b) && Buffer().test(pair.a, pair.b)), name);
            QVERIFY2(pixel == m_tests.touching(pair.b, pair.a, Method::Pixel), name);
            hits += exact ? 1 : 0;
        }
        SW_NEAR(hits, pairs / 2.0, pairs / 4.0);
    }

    void aSweepFindsWhatManySmallStepsFind()
    {
        Random random(8);
        int late = 0;
        int hits = 0;
        for (int number = 0; number < 1200; ++number) {
            Pair pair(random, number);
            const Vec way = direction(random.between(0, 360));
            const Vec travel = way * random.between(0, 300);
            pair.b.position = pair.b.position * 1.5 - travel / 2.0;
            const Motion a{pair.a, {0, 0}, random.within(40)};
            const Motion b{pair.b, travel, random.within(40)};
            int step = 0;
            while (step <= 200 && !m_tests.outlinesTouch(a.at(step / 200.0), b.at(step / 200.0)))
                ++step;
            for (const Method method : {Method::Exact, Method::Pixel}) {
                const std::optional<Contact> contact = m_tests.firstContact(a, b, method);
                const QByteArray name = "pair " + QByteArray::number(number);
                QVERIFY2(step > 200 || contact, name);
                // A graze shallower than the sweep's error may be passed over for the contact that follows it.
                late += contact && contact->time > step / 200.0 + 0.005 ? 1 : 0;
                QVERIFY2(!contact || m_tests.outlinesTouch(a.at(contact->time), b.at(contact->time)) ||
                             gapBetween(a.at(contact->time), b.at(contact->time)) <= 1.5,
                         name);
            }
            hits += step <= 200 ? 1 : 0;
        }
        QVERIFY(hits > 400);
        QVERIFY(late <= 2);
    }

    void theShortcutGivesTheVerdictOfTheWholeBuffer()
    {
        const RockPairs scene(20'000);
        Buffer buffer;
        int grazes = 0;
        for (const auto &[a, b] : scene.pairs) {
            QCOMPARE(m_tests.pixelsTouch(a, b), buffer.test(a, b));
            grazes += buffer.sharedPixels() > 0 && !m_tests.outlinesTouch(a, b) ? 1 : 0;
        }
        QVERIFY(grazes > 100);
    }

    void theGridFindsWhatTryingAllPairsFinds()
    {
        Random random(9);
        Grid grid;
        std::size_t found = 0;
        for (int round = 0; round < 300; ++round) {
            const Field field{{random.between(16, 2000) * (round % 5 == 0 ? 50 : 1), 600},
                              round % 2 == 0 ? Wrap::Classic : Wrap::Portal};
            std::vector<Circle> circles(static_cast<std::size_t>(random.integer(0, 120)));
            for (std::uint32_t i = 0; i < circles.size(); ++i) {
                circles[i].centre.x = random.within(std::min(field.extent.x, 2000.0));
                circles[i].centre.y = random.within(field.extent.y);
                circles[i].radius = random.between(0, i % 20 == 0 && round % 3 == 0 ? 900 : 40);
                circles[i].index = i;
                circles[i].group = static_cast<std::uint8_t>(i % 2);
            }
            std::vector<Grid::Pair> expected;
            for (std::uint32_t i = 0; i < circles.size(); ++i) {
                for (std::uint32_t j = i + 1; j < circles.size(); ++j) {
                    Vec way = circles[j].centre - circles[i].centre;
                    if (field.wrap == Wrap::Portal)
                        way = {std::remainder(way.x, field.extent.x), std::remainder(way.y, field.extent.y)};
                    if (length(way) <= circles[i].radius + circles[j].radius)
                        expected.emplace_back(i, j);
                }
            }
            grid.sort(circles, field);
            std::vector<Grid::Pair> &actual = grid.pairs;
            grid.budget = Budget::endless();
            grid.addPairsOfGroups(std::array<Grid::Groups, 2>{0b11, 0b01});
            grid.addPairsWithin(1, SIZE_MAX);
            std::ranges::sort(actual);
            QVERIFY2(actual == expected, QByteArray::number(round));
            found += actual.size();
        }
        QVERIFY(found > 10'000);
    }

    void touchingCounts()
    {
        const Hull hull({.paths = {square}});
        for (const Method method : {Method::Exact, Method::Pixel}) {
            QVERIFY(m_tests.touching({&hull, {0, 0}, 10}, {&hull, {20, 0}, 10}, method));
            QVERIFY(m_tests.touching({&hull, {0, 0}, 10}, {&hull, {20, 20}, 10}, method));
            QVERIFY(!m_tests.touching({&hull, {0, 0}, 10}, {&hull, {21.6, 0}, 10}, method));
        }
        QVERIFY(m_tests.touching({&hull, {0, 0}, 10}, {&hull, {28, 0}, 10}, Method::Circle));
    }

    void anOpenPathIsALineAndDecorationIsNothing()
    {
        const Hull box({.paths = {square}});
        const Hull fence({.paths = {{square.points, false}}});
        const Hull ornament({.paths = {{square.points, true, false}, {{{-0.1, 0}, {0.1, 0}}, false}}});
        for (const Method method : {Method::Exact, Method::Pixel}) {
            QVERIFY(m_tests.touching({&box, {0, 0}, 50}, {&box, {0, 20}, 2}, method));
            QVERIFY(!m_tests.touching({&fence, {0, 0}, 50}, {&box, {0, 20}, 2}, method));
            QVERIFY(m_tests.touching({&fence, {0, 0}, 50}, {&box, {0, 49}, 2}, method));
            QVERIFY(!m_tests.touching({&ornament, {0, 0}, 50}, {&box, {0, 49}, 2}, method));
        }
        QCOMPARE(ornament.radius(), 0.1);
    }
};

SW_TEST(VerdictTest)

} // namespace
} // namespace sw

#include "VerdictTest.moc"
