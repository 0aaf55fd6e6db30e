#include "engine/formats/Export.h"

#include "engine/formats/Files.h"
#include "engine/formats/Snippets.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/json/Schema.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sw {
namespace {

const Project dart = readProject("[[0, -1], [0.7, 1], [-0.7, 1]]").project;

Project colourfulDart()
{
    Project project = dart;
    project.settings.set("colours.ship", 0xffff0000);
    project.settings.set("fills.ship", 0xff0000ff);
    return project;
}

class ExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // This program is linked without the page's parts, as is a studio that was built without the packages.
    void withoutItsPlayerAPageIsRefusedWithWhatToInstall()
    {
        const WrittenPage page = writePage({}, GameId::Asteroids);
        QVERIFY(page.bytes.isEmpty() && page.refusal.contains("wasi-libc"));
    }

    void codeIsScaledAndTurned()
    {
        QCOMPARE(snippetOf(*dart.shapes[0], Dialect::JavaScript, 3, Nose::Up),
                 "[[0, -3], [2.1, 3], [-2.1, 3]] /* closed, solid, scale 3, nose up */");
        QCOMPARE(
            snippetOf(*dart.shapes[0], Dialect::Godot, 10, Nose::Right),
            "PackedVector2Array([Vector2(10, 0), Vector2(-10, 7), Vector2(-10, -7)]) # closed, solid, scale 10, nose right");
    }

    void aPictureHasItsSizeAndOnlyTheLines()
    {
        const Scratch scratch;
        for (const int side : {64, 1000}) {
            QVERIFY(!exportTo(scratch.path("a.png"), Format::Png, dart, dart, side));
            const QImage image(scratch.path("a.png"));
            QCOMPARE(image.size(), QSize(side, side));
            QCOMPARE(qAlpha(image.pixel(side / 2, side / 2)), 0);
            QVERIFY(qAlpha(image.pixel(side / 2, side * 97 / 100)) > 100);
        }
    }

    void picturesAndDrawingsHaveTheColoursOfTheWholeProject()
    {
        const Scratch scratch;
        QVERIFY(!exportTo(scratch.path("a.png"), Format::Png, dart, colourfulDart(), 340));
        QVERIFY(!exportTo(scratch.path("a.svg"), Format::Svg, dart, colourfulDart()));
        QImage drawn(340, 340, QImage::Format_ARGB32);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(scratch.path("a.svg")).render(&painter);
        for (const QImage &image : {QImage(scratch.path("a.png")), drawn.copy()}) {
            QCOMPARE(image.pixel(170, 170), 0xff0000ffU);
            QCOMPARE(image.pixel(170, 330), 0xffff0000U);
            QCOMPARE(qAlpha(image.pixel(9, 9)), 0);
        }
    }

    void aModelHasItsColoursInALibraryThatReplacesNobodyElses()
    {
        const Scratch scratch;
        scratch.write("my_ship.mtl", "newmtl theirs\n");
        const Mesh mesh{.name = "flags",
                        .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                        .faces = {{0, 1, 2}, {2, 1, 0}},
                        .colours = {{0, 0xff123456}, {1, {}}}};
        Project project = colourfulDart();
        project.meshes.emplace_back(mesh);
        for (int round = 0; round < 2; ++round)
            QVERIFY(!exportTo(scratch.path("my ship.obj"), Format::Obj, project, project));
        // The dart has its fill, but for its three upright sides.
        QVERIFY((importFile(scratch.path("my ship.obj")).project.meshes.at(0)->colours ==
                 std::vector<Mesh::Run>{{0, 0xff123456}, {1, {}}, {2, 0xff0000ff}, {5, 0xffff0000}, {8, 0xff0000ff}}));
        QCOMPARE(scratch.read("my_ship.mtl"), "newmtl theirs\n");
        QVERIFY(scratch.read("my ship.obj").contains("mtllib my_ship-2.mtl\n"));
    }

    void thePublishedSchemaIsTheOneThatTheTablesGive()
    {
        Problems problems;
        QVERIFY2(loadBytes(SOURCE_FOLDER "/docs/starwright.schema.json", problems) ==
                     QByteArray::fromStdString(writeSchema()),
                 "Run: ./run schema > docs/starwright.schema.json");
    }
};

SW_TEST(ExportTest)

} // namespace
} // namespace sw

#include "ExportTest.moc"
