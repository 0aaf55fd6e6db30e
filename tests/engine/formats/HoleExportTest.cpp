#include "engine/content/Holes.h"
#include "engine/formats/Export.h"
#include "engine/formats/Files.h"
#include "engine/formats/Sheet.h"
#include "engine/formats/Snippets.h"
#include "engine/formats/lists/VertexList.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/HoledShapes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sw {
namespace {

constexpr int exportedSide = 220;

QImage pngPictureOf(const Project &project)
{
    const Scratch scratch;
    const QString path = scratch.path("a.png");
    return exportTo(path, Format::Png, project, project, exportedSide) ? QImage() : QImage(path);
}

QImage svgPictureOf(const Project &project)
{
    QImage image(exportedSide, exportedSide, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(writeSvg(project.shapes, project)).render(&painter);
    return image;
}

QRgb pixelAt(const QImage &image, Vec point)
{
    return image.pixel(toPoint((point / Sheet::cell + 0.5) * double{exportedSide} - 0.5).toPoint());
}

Project projectOf(std::vector<Path> paths)
{
    Project project{.shapes = {Shared(Shape{ShapeId{102}, "ship", std::move(paths)})}};
    project.settings.set("fills.ship", 0xff0000ff);
    return project;
}

/// The faces of an OBJ file, as they look from above.
std::vector<QPolygonF> facesFromAbove(const QByteArray &text)
{
    QPolygonF vertices;
    std::vector<QPolygonF> faces;
    for (const QByteArray &line : text.split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        if (words[0] == "v")
            vertices += QPointF(words[1].toDouble(), words[3].toDouble());
        if (words[0] != "f")
            continue;
        faces.emplace_back();
        for (const QByteArray &corner : words.sliced(1))
            faces.back() += vertices[corner.toInt() - 1];
    }
    return faces;
}

class HoleExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void picturesAndModelsAreEmptyWhereTheDefinitionSays()
    {
        Random random(1);
        const Scratch scratch;
        for (int number = 0; number < 60; ++number) {
            const Shape shape = randomHoledShape(random, number % 2 == 1);
            const Project project = projectOf(shape.paths);
            const std::array pictures{pngPictureOf(project), svgPictureOf(project)};
            QVERIFY(!exportTo(scratch.path("a.obj"), Format::Obj, project, project));
            const std::vector<QPolygonF> faces = facesFromAbove(scratch.read("a.obj"));
            const std::vector<CutPath> cuts = cutHoles(shape.paths);
            for (int i = 0; i < 150; ++i) {
                const double x = random.within(1);
                const Vec point(x, random.within(1));
                if (distanceFromEdges(shape, point) < 0.04)
                    continue;
                const QByteArray name = "shape " + QByteArray::number(number);
                const bool isSolid = isSolidAt(shape, point);
                for (const QImage &picture : pictures)
                    QVERIFY2(pixelAt(picture, point) == (isSolid ? 0xff0000ff : 0), name);
                const auto covers = [&](const QPolygonF &face) {
                    return face.containsPoint(toPoint(point), Qt::WindingFill);
                };
                // A whole path that crosses itself has no one inside to bevel towards.
                if (std::ranges::all_of(cuts, [](const CutPath &cut) { return cut.rest.has_value(); }))
                    QVERIFY2(std::ranges::any_of(faces, covers) == isSolid, name);
            }
        }
    }

    void linesEndWhereAHoleOrALaterFillTakesThemAway()
    {
        Path cover = rectangle({-1, -0.2}, {-0.6, 0.2});
        cover.fill = 0xff00ff00;
        Path hole = holeAt({0.4, -0.2}, {1, 0.2});
        hole.colour = 0xffff0000;
        hole.width = 2;
        const Project project = projectOf({rectangle({-0.8, -0.8}, {0.8, 0.8}), hole, cover});
        for (const QImage &picture : {pngPictureOf(project), svgPictureOf(project)}) {
            QCOMPARE(pixelAt(picture, {0.8, 0}), 0U);
            QCOMPARE(pixelAt(picture, {0.9, 0.2}), 0U);
            QCOMPARE(pixelAt(picture, {0.4, 0}), 0xffff0000);
            QCOMPARE(pixelAt(picture, {-0.8, 0}), 0xff00ff00);
        }
    }

    void aWidthScalesTheLineAndAtZeroLeavesAFillWithSoftEdges()
    {
        const auto inkOf = [](const QImage &image) {
            double ink = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    ink += qAlpha(image.pixel(x, y)) / 255.0;
            }
            return ink * std::pow(Sheet::cell / exportedSide, 2);
        };
        for (const auto pictureOf : {pngPictureOf, svgPictureOf}) {
            for (const double width : {1.0, 3.0}) {
                const Path line{.points = {{-0.8, -0.6}, {0.8, 0.6}}, .closed = false, .width = width};
                SW_NEAR(inkOf(pictureOf(projectOf({line}))) / (2 * Sheet::lineWidth), width, 0.05 * width);
            }
            const Path sliver{.points = {{-0.9, -0.3}, {0.9, 0.301}, {0.9, 0.309}}, .width = 0};
            SW_NEAR(inkOf(pictureOf(projectOf({sliver}))), sliver.area(), 0.001);
        }
    }

    void theNewKeysComeBackFromAProjectADrawingAndCode()
    {
        Random random(2);
        for (int number = 0; number < 20; ++number) {
            Shape shape = randomHoledShape(random, true);
            const QByteArray code = snippetOf(shape, Dialect::Godot, 10, Nose::Right).toUtf8();
            QVERIFY(std::ranges::equal(readVertexList(code).project.shapes.at(0)->paths, shape.paths, {}, &Path::hole,
                                       &Path::hole));
            shape.paths[0].width = number / 4.0;
            shape.paths[0].height = 0.3;
            shape.paths[1].lift = -0.25;
            const Project project = projectOf(shape.paths);
            QVERIFY(readOwnSvg(writeSvg(project.shapes, project)).at(0).paths == shape.paths);
            QVERIFY(readProject(writeProject(project).c_str()).project.shapes.at(0)->paths == shape.paths);
        }
    }

    void aDrawingWhoseCutOutlineWasEditedIsNotReadFromItsHiddenPaths()
    {
        const Project project = projectOf({rectangle({-1, -1}, {1, 1}), holeAt({0, 0}, {0.5, 0.5})});
        QVERIFY(readOwnSvg(writeSvg(project.shapes, project).replace("d=\"M -1,-1", "d=\"M -0.7,-1")).empty());
    }
};

SW_TEST(HoleExportTest)

} // namespace
} // namespace sw

#include "HoleExportTest.moc"
