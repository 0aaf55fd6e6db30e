#include "engine/math/Curve.h"
#include "engine/math/Random.h"
#include "engine/math/Trig.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class MathTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void trigonometryAgreesWithTheCLibrary()
    {
        Random random;
        for (int i = 0; i < 10'000; ++i) {
            const double angle = random.within(720);
            SW_NEAR(Rotation::of(angle).sine, std::sin(angle * radiansPerDegree), 1e-14);
            SW_NEAR(Rotation::of(angle).cosine, std::cos(angle * radiansPerDegree), 1e-14);
            SW_NEAR(turnBetween(heading(direction(angle)), angle), 0, 1e-11);
        }
    }

    void anglesRunClockwiseFromUp()
    {
        QCOMPARE(direction(0), Vec(0, -1));
        QCOMPARE(direction(90), Vec(1, 0));
        QCOMPARE(turnBetween(350, 10), 20.0);
        QCOMPARE(normalisedAngle(-1e-20), 0.0);
    }

    void randomIntegersCoverTheirRangeEvenly()
    {
        Random random;
        std::map<int, int> counts;
        for (int i = 0; i < 60'000; ++i)
            ++counts[random.integer(1, 6)];
        QCOMPARE(counts.size(), 6U);
        for (int face = 1; face <= 6; ++face)
            SW_NEAR(counts[face], 10'000, 400);
    }

    void curvesHoldStepAndExtend()
    {
        Curve curve{{{10, 1}, {20, 3, Easing::Step}, {30, 7}}};
        QCOMPARE(curve.at(0), 1.0);
        QCOMPARE(curve.at(15), 2.0);
        QCOMPARE(curve.at(29.9), 3.0);
        QCOMPARE(curve.at(40), 7.0);
        curve.extends = true;
        QCOMPARE(curve.at(40), 11.0);
    }

    void smoothSegmentsNeverOvershoot()
    {
        Random random;
        for (int round = 0; round < 500; ++round) {
            Curve curve{.extends = random.chance(0.5)};
            for (double x = 0; curve.points.size() < 5; x += random.between(1, 100))
                curve.points.push_back({x, random.between(0, 50), Easing::Smooth});
            for (std::size_t i = 1; i < curve.points.size(); ++i) {
                const CurvePoint &from = curve.points[i - 1];
                const CurvePoint &to = curve.points[i];
                for (int part = 0; part <= 20; ++part)
                    SW_NEAR(curve.at(std::lerp(from.x, to.x, part / 20.0)), (from.y + to.y) / 2,
                            std::abs(to.y - from.y) / 2 + 1e-9);
            }
        }
    }
};

SW_TEST(MathTest)

} // namespace
} // namespace sw

#include "MathTest.moc"
