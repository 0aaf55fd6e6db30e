#include "engine/dangerous/Extrusion.h"
#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/Station.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

double volumeOf(const Solid &solid)
{
    double volume = 0;
    for (const Solid::Face &face : solid.faces()) {
        std::vector<Vec3> polygon;
        for (const std::size_t corner : face.corners)
            polygon.push_back(solid.vertices()[corner]);
        volume += dot(polygon.front(), areaOf(polygon)) / 6;
    }
    return volume;
}

/// Every edge is run along once in each direction, every face is flat, and the faces look outwards.
bool isSound(const Solid &solid)
{
    std::map<std::pair<std::size_t, std::size_t>, int> balance;
    for (const Solid::Face &face : solid.faces()) {
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const std::size_t from = face.corners[i];
            const std::size_t to = face.corners[(i + 1) % face.corners.size()];
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
            if (std::abs(dot(face.normal, solid.vertices()[from] - solid.vertices()[to])) > 1e-6)
                return false;
        }
    }
    return volumeOf(solid) > 0 && std::ranges::all_of(balance, [](const auto &edge) { return edge.second == 0; });
}

class SolidTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theStationTheJunkAndEveryPresetsShapesAreClosedAndFaceOutwards()
    {
        for (int style = 0; style < station::styleCount; ++style)
            QVERIFY(isSound(stationSolid(style)));
        for (std::uint64_t seed = 0; seed < 50; ++seed)
            QVERIFY(junkSolid(seed).vertices().size() == 6 && isSound(junkSolid(seed)));
        for (const char *name : {"studio", "arcade", "endless", "campaign"}) {
            const Project project = preset(name);
            for (const Shared<Shape> &shape : project.shapes)
                QVERIFY2(isSound(extrude(*shape, 0.12)) && isSound(extrude(*shape, 0.55)), shape->name.c_str());
        }
    }

    void aSquareBecomesABevelledSlabWhicheverWayItRuns()
    {
        Shape square{.paths = {{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}}};
        for (int way = 0; way < 2; ++way) {
            // A slab 0.06 high, and a frustum 0.22 high from a side of 2 to one of 1.56 above it and below.
            SW_NEAR(volumeOf(extrude(square, 0.25)), 4 * 0.06 + 2 * 0.22 / 3 * (4 + 2 * 1.56 + 1.56 * 1.56), 1e-9);
            std::ranges::reverse(square.paths[0].points);
        }
    }

    void anyScribbleGivesAFiniteSolidOfBoundedSize()
    {
        Random random(4);
        for (const int count : {2, 3, 4, 4, 9, 50, 5000}) {
            Path path{.closed = count != 9};
            for (int i = 0; i < count; ++i) {
                const double x = random.integer(-2, 2) / 2.0;
                path.points.emplace_back(x, random.integer(-2, 2) / 2.0);
            }
            const Solid solid = extrude({.paths = {path, path}}, 0.3);
            QVERIFY(solid.vertices().size() <= 3200);
            QVERIFY(std::ranges::all_of(solid.vertices(), [](Vec3 vertex) { return length(vertex) < 3; }));
        }
    }

    void anEditedShipsSolidFollowsWithItsNoseForward()
    {
        Project project = preset("studio");
        Hangar hangar;
        const auto nose = [&] {
            return std::ranges::max(hangar.modelOf(SpaceBody::Type::Ship, 0, project).solid.vertices(), {},
                                    [](Vec3 vertex) { return vertex.z; })
                .z;
        };
        QCOMPARE(nose(), 1);
        project.shapes[0].edit().paths[0].points[0].y = -0.8;
        QCOMPARE(nose(), 0.8);
    }
};

SW_TEST(SolidTest)

} // namespace
} // namespace sw

#include "SolidTest.moc"
