#include "engine/dangerous/Hangar.h"
#include "engine/dangerous/MeshSolid.h"
#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/formats/obj/ObjWriter.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

namespace sw {
namespace {

const QByteArray corners = "v 10 0 0\nv 14 0 0\nv 14 0 -2\nv 10 0 -2\nv 12 1 -1\n";
const QByteArray pyramid = corners + "f 4 3 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";

Imported model(const QByteArray &bytes)
{
    return importBytes(bytes, Format::Obj, "model");
}

QByteArray objOf(const Project &project)
{
    return writeObj(project, project, "model.mtl").model;
}

/// A torus of `rings` times `rings` faces.
Mesh torus(std::uint32_t rings)
{
    Mesh mesh{"torus"};
    for (std::uint32_t i = 0; i < rings; ++i) {
        for (std::uint32_t j = 0; j < rings; ++j) {
            const Vec tube = direction(360.0 * j / rings) * 0.3;
            mesh.vertices.emplace_back(direction(360.0 * i / rings) * (0.7 + tube.x), tube.y);
            const auto at = [rings](std::uint32_t a, std::uint32_t b) { return a % rings * rings + b % rings; };
            mesh.faces.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
        }
    }
    return mesh;
}

class ObjTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aModelIsCentredAndScaled()
    {
        const Mesh mesh = *model(pyramid).project.meshes.at(0);
        QCOMPARE(mesh.vertices.front(), Vec3(-1, -0.25, 0.5));
        QCOMPARE(mesh.vertices.back(), Vec3(0, 0.25, 0));
        QCOMPARE(mesh.faces.front(), (Mesh::Face{3, 2, 1, 0}));
    }

    void aFileAsProgramsWriteItReadsLikeAPlainOne()
    {
        const auto changed = [](const char *from, const char *to) { return QByteArray(pyramid).replace(from, to); };
        for (const QByteArray &bytes :
             {"\xef\xbb\xbf" + pyramid, changed("\n", " \r\n"), changed("\n", "\r"), changed(" ", "\t "),
              pyramid.chopped(1), changed("f 4 3 2 1", "f -2 -3 \\\r\n -4 -5 # base"),
              changed("f 1 2 5", "vn 0 1 0\ng side\nf 1//1 2/7/1 5/1"), changed("v 14 0 0", "v 1.4E+1 -0.0 +0 1 0.5 0"),
              "# C:\\models\\\nmtllib gone.mtl\nusemtl a\n" + pyramid + "v 99 99 99\nl 1 6\n"}) {
            const Imported imported = model(bytes);
            QVERIFY2(imported.isValid() && imported.project == model(pyramid).project, bytes);
        }
    }

    void aFaceOfHundredsOfCornersStaysOne()
    {
        QByteArray bytes;
        QByteArray face = "f";
        for (int i = 1; i <= 360; ++i) {
            bytes += QString("v %1 0 %2\n").arg(direction(i).x).arg(direction(i).y).toUtf8();
            face += ' ' + QByteArray::number(i);
        }
        QCOMPARE(model(bytes + face).project.meshes.at(0)->faces.at(0).size(), 360U);
    }

    void aBadModelIsRefusedWithItsPlaceAndCause()
    {
        const auto refusal = [](const QByteArray &bytes) {
            return QString::fromStdString(describe(model(bytes).problems.at(0)));
        };
        QCOMPARE(refusal(corners), "the model has no faces");
        QVERIFY(refusal(corners + "f 1 2 6").startsWith("line 6: a face names a vertex"));
        QVERIFY(refusal(corners + "f 1 2 0").startsWith("line 6: a face names a vertex"));
        QVERIFY(refusal(corners + "f 1 2 -6").startsWith("line 6: a face names a vertex"));
        QCOMPARE(model(corners + "f 6 7 8").problems.size(), 1);
        QVERIFY(refusal(corners + "f 1 2").startsWith("line 6: a face needs three"));
        QVERIFY(refusal(corners + "l 1 6").startsWith("line 6: an edge names a vertex"));
        QVERIFY(refusal(corners + "l 1 2 3 4 5").contains("only edges and is not flat"));
        QVERIFY(refusal(QStringEncoder(QStringEncoder::Utf16)(QString(pyramid))).contains("not UTF-8"));
        QVERIFY(refusal("v 0,5 1 1\n" + pyramid).startsWith("line 1: a vertex needs three numbers"));
        QVERIFY(refusal("v 1e999 1 1\n" + pyramid).contains("outside the range"));
        QCOMPARE(refusal(QByteArray("v 0 0 0\n").repeated(500'000) + pyramid),
                 "too many vertices: 500005, where the limit is 500000");
    }

    void coloursComeFromTheMaterialFileBesideIt()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.OBJ", "mtllib ../my paints.mtl\n" +
                                                        QByteArray(pyramid).replace("f 2 3", "usemtl red\nf 2 3"));
        QCOMPARE(importFile(path).problems.at(0).code, problem::noMaterials);
        scratch.write("my paints.mtl", "newmtl red\r\nKd 1 0 0\r\n");
        QVERIFY((importFile(path).project.meshes.at(0)->colours == std::vector<Mesh::Run>{{2, 0xffff0000}}));
    }

    void severalLibrariesAndAGreyOfOneValueAreRead()
    {
        const Scratch scratch;
        scratch.write("a.mtl", "newmtl a\r\nKd 0.2\r\n");
        scratch.write("b b.mtl", "newmtl b\nKd 0 1 0\n");
        scratch.write("c.mtl", "newmtl c\nKd 0 0 1\n");
        const Imported imported =
            importFile(scratch.write("a.obj", "mtllib a.mtl b b.mtl\nmtllib c.mtl\n" + corners +
                                                  "usemtl a\nf 1 2 5\nusemtl b\nf 2 3 5\nusemtl c\nf 3 4 5"));
        QVERIFY((imported.project.meshes.at(0)->colours ==
                 std::vector<Mesh::Run>{{0, 0xff333333}, {1, 0xff00ff00}, {2, 0xff0000ff}}));
    }

    void aFlatModelOfEdgesIsAShapeInWhicheverPlaneItLies()
    {
        const std::vector<Vec> dart{{0, -1}, {0.5, 1}, {0, 0.5}, {-0.25, 1}, {-0.5, 0}};
        const std::initializer_list<std::pair<Vec3, Vec3>> rightAndDown{
            {{1, 0, 0}, {0, -1, 0}}, {{1, 0, 0}, {0, 0, 1}}, {{0, 0, -1}, {0, -1, 0}}, {{0.8, 0, 0.6}, {0, -1, 0}}};
        for (const auto &[right, down] : rightAndDown) {
            QByteArray bytes;
            for (const Vec point : dart) {
                const Vec3 vertex = right * point.x + down * point.y + 7.0;
                bytes += QString("v %1 %2 %3\n").arg(vertex.x).arg(vertex.y).arg(vertex.z).toUtf8();
            }
            const Imported imported = model(bytes + "l 3 2\nl 1 2\nl 3 4 -1 1\nl 2 1\n");
            QVERIFY(imported.problems.empty() && imported.project.meshes.empty());
            const std::vector<Path> &paths = imported.project.shapes.at(0)->paths;
            QVERIFY(paths.size() == 1 && paths[0].closed && std::ranges::is_permutation(paths[0].points, dart));
        }
        QCOMPARE(model(pyramid + "l 1 3").problems.at(0).code, problem::partlyUnderstood);
    }

    void meshesReadBackFromJsonAndFromObj()
    {
        Random random(5);
        for (std::uint32_t rings = 3; rings < 30; ++rings) {
            Mesh mesh = torus(rings);
            for (Vec3 &vertex : mesh.vertices)
                vertex += randomDirection(random);
            fitToCube(mesh);
            mesh.name = "a\nv 9 9 9\n#\\";
            const Mesh fromObj = *model(objOf({.meshes = {Shared(mesh)}})).project.meshes.at(0);
            QVERIFY(fromObj.faces == mesh.faces && fromObj.vertices.size() == mesh.vertices.size());
            for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
                SW_NEAR(length(fromObj.vertices[i] - mesh.vertices[i]), 0, 3e-6);
            mesh.role = static_cast<MeshRole>(rings % 4);
            mesh.colours = {{1, static_cast<Colour>(random.next())}, {rings, {}}};
            const Project project{.meshes = {Shared(mesh)}};
            QVERIFY(readProject(writeProject(project)).project == project);
        }
    }

    void aShapeIsExportedAsAClosedSolidWithItsNoseAlongMinusZ()
    {
        const Project studio = preset("studio");
        const Mesh mesh = *model(objOf(shapeAlone(studio, studio.shapesOf(Role::Bullet).front()))).project.meshes.at(0);
        QCOMPARE(solidOf(mesh).faces().size(), mesh.faces.size());
        const Project dart = readProject("[[0, -1], [1, 1], [-1, 1]]").project;
        const Mesh flat = *model(objOf(dart)).project.meshes.at(0);
        QCOMPARE(std::ranges::min(flat.vertices, {}, [](Vec3 vertex) { return vertex.z; }).x, 0);
    }

    void aClosedModelFacesOutwardsAndAnOpenOneBothWays()
    {
        const Solid solid = solidOf(*model(pyramid).project.meshes.at(0));
        QCOMPARE(solid.faces().size(), 5U);
        for (const Solid::Face &face : solid.faces())
            QVERIFY(dot(face.normal, solid.vertices()[face.corners.front()]) > 0);
        QCOMPARE(solidOf(*model(corners + "f 1 2 5").project.meshes.at(0)).faces().size(), 2U);
    }

    void aDetailedModelIsDrawnCoarserFromAfar()
    {
        const Solid solid = solidOf(torus(200));
        QVERIFY(solid.faces().size() > 5'000 && solid.faces().size() <= 40'000);
        QVERIFY(solid.goodTo(0.6).faces().size() > 8 && solid.goodTo(0.6).faces().size() < 300);
        SW_NEAR(solid.goodTo(0.1).radius(), 1, 0.05);
    }

    void aMeshTakesTheRoleThatItIsGiven()
    {
        Project project = model(pyramid).project;
        const std::array types{SpaceBody::Type::Junk, SpaceBody::Type::Ship, SpaceBody::Type::Station};
        Hangar hangar;
        for (std::size_t role = 0; role < meshRoleChoices.size(); ++role) {
            project.meshes.front().edit().role = static_cast<MeshRole>(role);
            for (std::size_t i = 0; i < types.size(); ++i)
                QCOMPARE(hangar.modelOf({.type = types[i], .number = 3}, project).solid.faces().size() == 5, i == role);
        }
    }
};

SW_TEST(ObjTest)

} // namespace
} // namespace sw

#include "ObjTest.moc"
