// Compares imported drawings with Chromium's pictures of them.
#include "engine/collision/Hull.h"
#include "engine/content/Holes.h"
#include "engine/formats/Import.h"
#include "engine/qt/QtText.h"
#include "tests/app/files/Drawings.h"
#include "tests/browser/Chromium.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Takes a list of drawings, and gives a PNG of each, in Base64.
const QString paintAll = R"(drawings => Promise.all(drawings.map(async svg => {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(svg);
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.height = 400;
    canvas.width = 400 * image.width / image.height;
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL().split(",")[1];
})))";

bool isPainted(QRgb pixel)
{
    return qAlpha(pixel) > 100;
}

Box paintedPartOf(const QImage &picture)
{
    Box box;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (isPainted(picture.pixel(x, y)))
                box.add(Box{Vec(x, y), Vec(x + 1, y + 1)});
        }
    }
    return box;
}

bool haveOneColour(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) < 150;
}

/// Each is a share of the places that are painted or solid.
struct Overlap {
    double solid = 0; ///< The places that are both painted and solid.
    double coloured = 0; ///< The places that are both, and have the same colour too.
};

/// The hull and the picture are brought to one centre and one size.
Overlap overlapOf(const Shape &shape, const QImage &picture)
{
    const Hull hull(shape);
    const std::vector<Path> paths = withHolesCut(shape.paths);
    const Box painted = paintedPartOf(picture);
    const double scale = length(hull.box().size()) / length(painted.size());
    Overlap counts;
    double either = 0;
    for (int y = -20; y < picture.height() + 20; y += 3) {
        for (int x = -20; x < picture.width() + 20; x += 3) {
            const Vec point = (Vec(x, y) + 0.5 - painted.centre()) * scale + hull.box().centre();
            const QRgb pixel = picture.valid(x, y) ? picture.pixel(x, y) : 0;
            const bool isSolid = hull.contains(point);
            either += isSolid || isPainted(pixel) ? 1 : 0;
            if (!isSolid || !isPainted(pixel))
                continue;
            const auto top =
                std::find_if(paths.rbegin(), paths.rend(), [point](const Path &path) { return path.encloses(point); });
            counts.solid += 1;
            counts.coloured += top != paths.rend() && haveOneColour(top->fill.value_or(pixel), pixel) ? 1 : 0;
        }
    }
    return {counts.solid / either, counts.coloured / either};
}

class SvgPictureTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatABrowserPaintsIsWhatCollides_data()
    {
        QTest::addColumn<QByteArray>("svg");
        QTest::addColumn<QImage>("picture");
        const std::vector<SampleDrawing> drawings = sampleDrawings();
        QStringList bodies;
        for (const SampleDrawing &drawing : drawings)
            bodies += quoted(drawing.body.isEmpty() ? drawing.svg : drawing.body);
        Chromium browser;
        browser.open(QUrl("about:blank"));
        const QJsonValue pictures = browser.evaluate('(' + paintAll + ")([" + bodies.join(u',') + "])");
        QVERIFY2(pictures.isArray(), qPrintable(pictures.toString()));
        qsizetype index = 0;
        for (const SampleDrawing &drawing : drawings) {
            const QByteArray png = QByteArray::fromBase64(pictures[index++].toString().toLatin1());
            QTest::newRow(drawing.name) << drawing.svg << QImage::fromData(png);
        }
    }

    void whatABrowserPaintsIsWhatCollides()
    {
        QFETCH(QByteArray, svg);
        QFETCH(QImage, picture);
        Imported imported = importBytes(svg, Format::Svg, "drawing");
        std::erase_if(imported.problems, [](const Problem &each) { return each.code == problem::backgroundLeftOut; });
        QCOMPARE(describe(imported.problems, "drawing").join(u' '), "");
        const Overlap overlap = overlapOf(*imported.project.shapes.at(0), picture);
        SW_NEAR(overlap.solid, 1, 0.04);
        SW_NEAR(overlap.coloured, 1, 0.05);
    }
};

SW_TEST(SvgPictureTest)

} // namespace
} // namespace sw

#include "SvgPictureTest.moc"
