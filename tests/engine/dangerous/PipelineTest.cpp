#include "engine/dangerous/Stars.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/space/GlobePainter.h"
#include "engine/render/space/SpaceView.h"
#include "tests/support/Test.h"

#include <QPainter>

namespace sw {
namespace {

const Lens lens = Lens::of({800, 600}, 60);
constexpr Colour white = 0xffffffff;
constexpr Colour red = 0xffff0000;

Raster blank()
{
    Raster raster;
    raster.begin(lens, 0);
    return raster;
}

QImage imageOf(const Raster &raster)
{
    QImage image(800, 600, QImage::Format_RGB32);
    raster.paint(pixelsOf(image), serialFor);
    return image;
}

/// The first and the last column of the middle row that a lit globe covers by half or more.
std::pair<int, int> middleRowOf(Vec3 centre)
{
    Raster raster = blank();
    paintGlobe(raster, Camera({}), {.centre = centre, .shines = true, .air = 0xff000000}, {});
    QImage image = imageOf(raster);
    const std::span row = pixelsOf(image).row(300);
    const auto lit = [](QRgb pixel) { return qRed(pixel) >= 128; };
    return {std::ranges::find_if(row, lit) - row.begin(), row.rend() - std::find_if(row.rbegin(), row.rend(), lit) - 1};
}

Pose3 anyPose(Random &random)
{
    const Vec3 position = randomDirection(random) * 500.0;
    const Vec3 axis = randomDirection(random);
    return {position, turnAbout(axis, random.between(0, 360))};
}

class PipelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTriangleThroughTheNearPlaneBecomesAQuad()
    {
        std::vector<Vec> pixels;
        lens.projectPolygon(std::array{Vec3(-1, -0.5, 5), Vec3(1, -0.5, 5), Vec3(0, -0.5, -5)}, pixels);
        const std::array<Vec, 4> expected{{{296.1, 352.0}, {503.9, 352.0}, {711.8, 559.8}, {88.2, 559.8}}};
        QCOMPARE(pixels.size(), 4);
        for (std::size_t i = 0; i < expected.size(); ++i)
            SW_NEAR(length(pixels[i] - expected[i]), 0, 0.06);
    }

    void theNearerFaceShowsWhereCentroidsWouldSayOtherwise()
    {
        const std::array<Vec3, 4> slanted{{{-1, -1, 4}, {9, -1, 24}, {9, 1, 24}, {-1, 1, 4}}};
        const std::array<Vec3, 4> square{{{-0.5, -0.5, 10}, {0.5, -0.5, 10}, {0.5, 0.5, 10}, {-0.5, 0.5, 10}}};
        for (const bool slantedFirst : {true, false}) {
            Raster raster = blank();
            raster.fill(slantedFirst ? slanted : square, slantedFirst ? red : white);
            raster.fill(slantedFirst ? square : slanted, slantedFirst ? white : red);
            QCOMPARE(imageOf(raster).pixel(400, 300), red);
        }
    }

    void twoTrianglesLeaveNoSeamAtAnyAngleOrThroughTheNearPlane()
    {
        Random random(3);
        for (int i = 0; i < 60; ++i) {
            const Matrix43 toCamera{Matrix43::turning(anyPose(random).orientation, 2).axes, {0, 0, 2.5}};
            const std::array corners{toCamera({-1, -1, 0}), toCamera({1, -1, 0}), toCamera({1, 1, 0}),
                                     toCamera({-1, 1, 0})};
            Raster whole = blank();
            whole.fill(corners, white);
            Raster halves = blank();
            halves.fill(std::array{corners[0], corners[1], corners[2]}, white);
            halves.fill(std::array{corners[0], corners[2], corners[3]}, white);
            QCOMPARE(imageOf(halves), imageOf(whole));
        }
    }

    void smoothedEdgesFollowTheAreaThatIsCoveredAndLeaveNoSeam()
    {
        const std::array<Vec3, 4> corners{{{-1, -0.8, 4}, {0.9, -1.1, 4}, {1.2, 0.9, 4}, {-0.7, 1.2, 4}}};
        const auto errorOf = [&corners](bool smooths) {
            Raster raster = blank();
            raster.setSmooths(smooths);
            raster.fill(std::array{corners[0], corners[1], corners[2]}, white);
            raster.fill(std::array{corners[0], corners[2], corners[3]}, white);
            raster.smoothEdges();
            // Qt's antialiasing is the oracle.
            QImage expected = imageOf(blank());
            QPolygonF outline;
            for (const Vec3 corner : corners)
                outline << QPointF(lens.project(corner).x, lens.project(corner).y);
            QPainter painter(&expected);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::white);
            painter.drawPolygon(outline);
            const QImage image = imageOf(raster);
            int error = 0;
            for (int i = 0; i < 800 * 600; ++i)
                error += std::abs(qRed(image.pixel(i % 800, i / 800)) - qRed(expected.pixel(i % 800, i / 800)));
            return error;
        };
        QVERIFY(errorOf(true) < errorOf(false) / 5);
    }

    void withoutTheDepthTestTheLastFaceShows()
    {
        Raster raster = blank();
        raster.setTestsDepth(false);
        for (const auto &[z, colour] : {std::pair(4.0, white), std::pair(8.0, red)})
            raster.fill(std::array<Vec3, 3>{{{-1, -1, z}, {1, -1, z}, {0, 1, z}}}, colour);
        QCOMPARE(imageOf(raster).pixel(400, 300), red);
    }

    void theLessonsShowWhatTheCameraCullsAndHowNearItIs()
    {
        const Project project;
        Voyage voyage(project.settings);
        voyage.bodies.resize(1);
        voyage.craft = Craft::at({{0, 0, -6'000}});
        voyage.add({.size = 40, .pose = {{-100, 0, -5'700}}});
        voyage.add({.size = 40, .pose = {{400, 0, -5'900}}});
        SpaceView view;
        const auto draw = [&](const Lessons &lessons) {
            view.draw(voyage, project, {}, {.size = {800, 600}, .lessons = lessons});
            return view.counts();
        };
        const FrameCounts usual = draw({});
        const FrameCounts outside = draw({Lessons::Picture::Outside});
        QVERIFY(outside.objectsCulled == 1 && outside.facesCulled == usual.facesCulled);
        QCOMPARE(draw({.cullsBackFaces = false}).facesDrawn, usual.facesDrawn + usual.facesCulled);
        draw({Lessons::Picture::Depth});
        const QImage depth = imageOf(view.raster());
        QVERIFY(depth.allGray() && qGray(depth.pixel(227, 300)) > qGray(depth.pixel(400, 285)));
        QVERIFY(qGray(depth.pixel(400, 285)) > 0 && qGray(depth.pixel(5, 5)) == 0);
    }

    void aPlanetHasDetailCloseUp()
    {
        // From a hundredth of its radius up, a row crosses many hills.
        Raster raster = blank();
        paintGlobe(raster, Camera({}),
                   {.centre = {0, 0, 101}, .radius = 100, .lowland = 0xff808080, .highland = 0xff808080},
                   {-forwardAxis});
        const QImage image = imageOf(raster);
        int variation = 0;
        for (int x = 16; x < 800; x += 16)
            variation += std::abs(qGray(image.pixel(x, 300)) - qGray(image.pixel(x - 16, 300)));
        QVERIFY2(variation > 40, QByteArray::number(variation));
    }

    void aConcaveFaceLeavesItsNotchOpen()
    {
        Raster raster = blank();
        raster.fill(std::array<Vec3, 5>{{{-1, -1, 4}, {1, -1, 4}, {1, 1, 4}, {0, -0.5, 4}, {-1, 1, 4}}}, white);
        QCOMPARE(imageOf(raster).pixel(400, 300), 0xff000000);
        QCOMPARE(imageOf(raster).pixel(500, 300), white);
    }

    void aPlanetHasItsTrueOutline_data()
    {
        QTest::addColumn<double>("distance");
        QTest::addColumn<double>("angle");
        QTest::addColumn<double>("left");
        QTest::addColumn<int>("last");
        QTest::newRow("dead ahead") << 2.0 << 0.0 << 100.0 << 699;
        QTest::newRow("to the right") << 2.0 << 55.0 << 642.3 << 799;
        QTest::newRow("its centre behind") << 1.05 << 95.0 << 617.9 << 799;
    }

    void aPlanetHasItsTrueOutline()
    {
        QFETCH(double, distance);
        QFETCH(double, angle);
        QFETCH(double, left);
        QFETCH(int, last);
        const Vec3 axis = turnAbout(upAxis, angle) * forwardAxis;
        SW_NEAR(lens.runWithin(axis, std::sqrt(1 - 1 / (distance * distance)), 300)->left, left, 0.05);
        QCOMPARE(middleRowOf(axis * distance), std::pair(static_cast<int>(std::lround(left)), last));
    }

    void aRowsRunHoldsExactlyTheRaysThatHitTheBall()
    {
        Random random(5);
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 centre = randomDirection(random) * (1.001 + 3 * (i % 7) / 7.0);
            const Vec pixel(i % 800, random.between(0, 600));
            const auto run = lens.runWithin(unit(centre), std::sqrt(1 - 1 / lengthSquared(centre)), pixel.y);
            const bool hits = entryInto(centre, 1, lens.rayThrough(pixel)) < infinity;
            QCOMPARE(run && pixel.x >= run->left && pixel.x <= run->right, hits);
        }
    }

    void aPlanetHasADayAndANightSide()
    {
        Raster raster = blank();
        paintGlobe(raster, Camera({}), {.centre = {0, 0, 2}}, {rightAxis});
        QVERIFY(qGray(imageOf(raster).pixel(600, 300)) > 130);
        QVERIFY(qGray(imageOf(raster).pixel(200, 300)) < 30);
    }

    void theConcatenatedMatrixEqualsTheFourStepsOneByOne()
    {
        Random random(1);
        for (int i = 0; i < 1000; ++i) {
            const Pose3 eye = anyPose(random);
            const Pose3 object = anyPose(random);
            const Vec3 vertex = randomDirection(random);
            const Vec3 byQuaternions =
                conjugate(eye.orientation) * (object.orientation * (vertex * 20.0) + object.position - eye.position);
            const VertexJourney journey(Camera(eye), object, 20, vertex);
            SW_NEAR(length(journey.product(vertex) - byQuaternions), 0, 1e-9);
            SW_NEAR(length(journey.stages.back() - byQuaternions), 0, 1e-9);
        }
    }

    void thePictureHoldsStillFarFromTheOrigin()
    {
        const Quaternion turn = turnAbout({1, 2, 3}, 20);
        const auto pixelAt = [&](double offset) {
            return lens.project(
                Camera({Vec3(offset + 0.1), turn})
                    .concatenate({Vec3(offset + 0.1) + turn * Vec3(0, 0, 100), conjugate(turn)}, 16)({1, 0.3, 0}));
        };
        SW_NEAR(length(pixelAt(1e9) - pixelAt(0)), 0, 0.01);
    }

    void theOpeningViewHasTwentyPiecesOfJunkThatCost1800Multiplications()
    {
        const Project project;
        Voyage voyage(project.settings);
        std::erase_if(voyage.bodies, [](const SpaceBody &body) { return body.type != SpaceBody::Type::Junk; });
        voyage.phase = Voyage::Phase::Jumping; // With no station, there are no gates to draw.
        SpaceView view;
        view.draw(voyage, project, {}, {{800, 600}});
        QCOMPARE(view.counts().objectsDrawn, 20);
        QCOMPARE(view.counts().multiplications(), 1800);
        QCOMPARE(view.counts().multiplicationsRotatingTwice(), 2160);
        QCOMPARE(view.counts().facesDrawn + view.counts().facesCulled, 160);
        SW_NEAR(view.counts().facesCulled, 80, 10);

        voyage.view = ViewDirection::Rear;
        view.draw(voyage, project, {}, {{800, 600}});
        QCOMPARE(view.counts().objectsCulled, 20);
    }

    void aPlanetHidesWhatIsBehindItAndNotWhatIsBefore()
    {
        Project project;
        project.settings.set("dangerous.stars", 0);
        Voyage voyage(project.settings);
        voyage.craft = Craft::at({{0, 0, -20'000}});
        voyage.bodies.resize(1);
        const auto showsTheStation = [&](double planetAt) {
            voyage.system.globes[0] = {.centre = {0, 0, planetAt}, .radius = 4'000, .lowland = red, .highland = red};
            SpaceView view;
            view.draw(voyage, project, {}, {{800, 600}});
            return qBlue(imageOf(view.raster()).pixel(400, 295)) > 20;
        };
        QVERIFY(showsTheStation(9'000));
        QVERIFY(!showsTheStation(-9'000));
    }

    void aStarWrapsOnlyWhileItIsDark()
    {
        Random random(2);
        int wraps = 0;
        for (int i = 0; i < 5000; ++i) {
            const Vec3 star = nearStar(random);
            const Vec3 camera = randomDirection(random) * 1e7;
            const Vec3 move = randomDirection(random) * 20.0;
            const Vec3 before = wrapAround(camera, star);
            const Vec3 after = wrapAround(camera + move, star);
            QVERIFY(std::max({std::abs(after.x), std::abs(after.y), std::abs(after.z)}) <= starBox / 2);
            if (length(after - before + move) > 1e-6) {
                ++wraps;
                QVERIFY(starBrightness(before) + starBrightness(after) < 0.05);
            }
        }
        QVERIFY(wraps > 20);
    }
};

SW_TEST(PipelineTest)

} // namespace
} // namespace sw

#include "PipelineTest.moc"
