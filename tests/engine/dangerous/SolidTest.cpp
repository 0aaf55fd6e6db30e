#include "engine/dangerous/Extrusion.h"
#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/Station.h"
#include "tests/support/HoledShapes.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <set>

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

/// The colour and the level of the highest face over a point of the shape.
std::pair<Colour, double> topAt(const Solid &solid, Vec point)
{
    std::pair<Colour, double> top{1, -infinity};
    for (const Solid::Face &face : solid.faces()) {
        Path flat;
        for (const std::size_t corner : face.corners)
            flat.points.emplace_back(solid.vertices()[corner].x, -solid.vertices()[corner].z);
        const Vec3 offset = solid.vertices()[face.corners.front()] - Vec3(point.x, 0, -point.y);
        if (face.normal.y > 1e-6 && flat.encloses(point) && dot(offset, face.normal) / face.normal.y > top.second)
            top = {face.paint.colour, dot(offset, face.normal) / face.normal.y};
    }
    return top;
}

Path filled(Path path, Colour fill)
{
    path.fill = fill;
    return path;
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
                QVERIFY2(isSound(extrude(*shape, {0.24})) && isSound(extrude(*shape, {1.1})), shape->name.c_str());
        }
    }

    void aSquareBecomesABevelledSlabWhicheverWayItRuns()
    {
        Shape square{.paths = {{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}}};
        for (int way = 0; way < 2; ++way) {
            // A slab 0.06 high, and a frustum 0.22 high from a side of 2 to one of 1.56 above it and below.
            SW_NEAR(volumeOf(extrude(square, {0.5})), 4 * 0.06 + 2 * 0.22 / 3 * (4 + 2 * 1.56 + 1.56 * 1.56), 1e-9);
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
            const Solid solid = extrude({.paths = {path, path}}, {0.6});
            QVERIFY(solid.vertices().size() <= 3200);
            QVERIFY(std::ranges::all_of(solid.vertices(), [](Vec3 vertex) { return length(vertex) < 3; }));
        }
    }

    void anEditedShipsSolidFollowsWithItsNoseForward()
    {
        Project project = preset("studio");
        Hangar hangar;
        const auto nose = [&] {
            return std::ranges::max(hangar.modelOf({.type = SpaceBody::Type::Ship}, project).solid.vertices(), {},
                                    [](Vec3 vertex) { return vertex.z; })
                .z;
        };
        QCOMPARE(nose(), 1);
        project.shapes[0].edit().paths[0].points[0].y = -0.8;
        QCOMPARE(nose(), 0.8);
    }

    void aSolidWithHolesIsClosedAndItsFacesRepeatNoCorner()
    {
        Random random(5);
        for (int number = 0; number < 200; ++number) {
            Shape shape{.paths = {rectangle({-1, -1}, {1, 1})}};
            for (int i = 0; i <= number % 6; ++i) {
                const int x = random.integer(-5, 3);
                const Vec corner = Vec(x, random.integer(-5, 3)) / 5.0;
                shape.paths.push_back(holeAt(corner, corner + 0.4));
            }
            const Solid solid = extrude(shape, {0.24});
            QVERIFY2(isSound(solid), QByteArray::number(number));
            for (const Solid::Face &face : solid.faces())
                QCOMPARE(std::set(face.corners.begin(), face.corners.end()).size(), face.corners.size());
            for (int i = 0; i < 20; ++i) {
                const double x = random.within(1);
                const Vec point(x, random.within(1));
                QVERIFY2((topAt(solid, point).second > 0) == isSolidAt(shape, point), QByteArray::number(number));
            }
        }
    }

    void fromAboveTheFillsShowInTheOrderInWhichTheyArePainted()
    {
        Path wing = filled(rectangle({-1, 0.2}, {1, 0.9}), 0xff0000ff);
        wing.solid = false;
        const Solid solid = extrude(
            {.paths = {wing, rectangle({-0.4, -1}, {0.4, 1}), filled(rectangle({-0.3, -0.8}, {0.3, -0.2}), 0x8000ff00),
                       filled(rectangle({-0.1, -0.6}, {0.1, -0.4}), 0xffffff00)}},
            {0.24, 0xffff0000});
        QCOMPARE(topAt(solid, {0.8, 0.5}).first, 0xff0000ff);
        QCOMPARE(topAt(solid, {0, 0.5}).first, 0xffff0000);
        QCOMPARE(topAt(solid, {0.25, -0.5}).first, 0xff00ff00);
        QCOMPARE(topAt(solid, {0, -0.5}).first, 0xffffff00);
    }

    void aDarkFillIsRimmedByItsLineAsItIsIn2D()
    {
        const Solid solid = extrude({.paths = {rectangle({-1, -1}, {1, 1})}}, {0.24, 0xff0b3442});
        QCOMPARE(topAt(solid, {0.1, 0.2}).first, 0xff0b3442);
        QCOMPARE(topAt(solid, {0.95, 0.2}).first, 0U);
    }

    void aPathHasItsHeightAndLiftAndWhatLiesOnItFollows()
    {
        Path hull = rectangle({-1, -1}, {1, 1});
        hull.height = 0.5;
        hull.lift = 0.3;
        const Solid solid = extrude({.paths = {hull, filled(rectangle({0, 0}, {0.4, 0.4}), 0xff00ff00)}}, {0.24});
        SW_NEAR(topAt(solid, {-0.3, -0.2}).second, 0.55, 1e-9);
        SW_NEAR(topAt(solid, {0.2, 0.21}).second, 0.61, 1e-9);
    }

    void piratesTradersAndJunkWearTheShapesThatAreStatedForThem()
    {
        using Type = SpaceBody::Type;
        Hangar hangar;
        for (const auto &[role, type] :
             {std::pair("pirate", Type::Pirate), {"trader", Type::Ship}, {"junk", Type::Junk}}) {
            Project project = game("'roles': {'" + QByteArray(role) + "': 'square'}");
            const auto isSquare = [&](const SpaceBody &body) {
                return hangar.modelOf(body, project).solid.vertices().size() == 16;
            };
            for (const Type other : {Type::Pirate, Type::Ship, Type::Junk})
                QCOMPARE(isSquare({.type = other}), other == type);
            QVERIFY(!isSquare({.id = SpaceBodyId::OwnShip, .type = Type::Ship}));

            project.settings.roles = {};
            project.shapes.front().edit().name = role;
            QVERIFY(!isSquare({.type = type}));
        }
    }

    void theLineRoundABrightFillShowsFromAbove()
    {
        static constexpr Colour line = 0xff5ff2ff;
        const auto areaOfTheLine = [](double width) {
            const Path hull{
                .points = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, .colour = line, .fill = 0xffc03030, .width = width};
            const Solid solid = extrude({.paths = {hull}}, {.height = 0.5});
            double area = 0;
            for (const Solid::Face &face : solid.faces()) {
                std::vector<Vec3> corners;
                for (const std::size_t corner : face.corners)
                    corners.push_back(solid.vertices()[corner]);
                area += face.paint.colour == line ? std::max(areaOf(corners).y, 0.0) / 2 : 0;
            }
            return area;
        };
        SW_NEAR(areaOfTheLine(1), 4 - 1.88 * 1.88, 0.01);
        QCOMPARE(areaOfTheLine(0), 0);
    }
};

SW_TEST(SolidTest)

} // namespace
} // namespace sw

#include "SolidTest.moc"
