#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/LineLayer.h"
#include "engine/render/space/Raster.h"
#include "tests/support/Test.h"

#include <QPainter>

namespace sw {
namespace {

Vec anyPoint(Random &random, double reach)
{
    const double x = random.within(reach);
    return Vec(x, random.within(reach)) + Vec(75, 50);
}

/// White lines on black, in a picture whose size is no multiple of a lane, a tile or a band.
struct Canvas {
    QImage image{151, 101, QImage::Format_RGB32};
    LineLayer layer;

    void begin(double persistence = 0)
    {
        image.fill(Qt::black);
        layer.begin(pixelsOf(image), persistence);
    }

    const QImage &finish()
    {
        for (int band = 0; band < bandCount(image.height()); ++band)
            layer.paintBand(band);
        return image;
    }
};

class RasteriserTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPixelsLightFollowsFromItsDistanceToTheLine()
    {
        Random random;
        Canvas canvas;
        for (int round = 0; round < 300; ++round) {
            Segment line{anyPoint(random, round % 3 == 0 ? 5'000 : 90), anyPoint(random, 90)};
            if (round % 7 < 3)
                line.to = line.from + (line.to - line.from) * Vec(round % 7 == 0, round % 7 == 1);
            const double width = random.between(1, 6);
            const double halo = round % 2 == 0 ? 0 : 0.6;
            canvas.begin();
            canvas.layer.add(line, 0xffffffff, Falloff(width, 9, halo));
            const QImage &image = canvas.finish();
            double worst = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const double distance = line.distanceTo({x + 0.5, y + 0.5});
                    const double core = std::clamp(width / 2 + 0.5 - distance, 0.0, 1.0);
                    const double glow = halo * std::pow(std::max(1 - distance / (width / 2 + 9.5), 0.0), 3);
                    worst = std::max(worst, std::abs(qRed(image.pixel(x, y)) - 255 * (core + (1 - core) * glow)));
                }
            }
            SW_NEAR(worst, 0, 2.5);
        }
    }

    void linesAndRingsLookLikeQPainters()
    {
        Random random(2);
        Canvas canvas;
        for (int round = 0; round < 100; ++round) {
            const Segment line{anyPoint(random, 70), anyPoint(random, 70)};
            const double radius = random.between(6, 30);
            QImage theirs(canvas.image.size(), QImage::Format_RGB32);
            theirs.fill(Qt::black);
            QPainter painter(&theirs);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
            canvas.begin();
            if (round % 2 == 0) {
                painter.drawLine(toPoint(line.from), toPoint(line.to));
                canvas.layer.add(line, 0xffffffff, Falloff(2, 0, 0));
            } else {
                painter.drawEllipse(toPoint(line.from), radius, radius);
                canvas.layer.addRing(line.from, radius, 0xffffffff, Falloff(2, 0, 0));
            }
            painter.end();
            const QImage &ours = canvas.finish();
            int worst = 0;
            for (int y = 0; y < ours.height(); ++y) {
                for (int x = 0; x < ours.width(); ++x)
                    worst = std::max(worst, std::abs(qRed(ours.pixel(x, y)) - qRed(theirs.pixel(x, y))));
            }
            SW_NEAR(worst, 0, 80);
        }
    }

    void afterglowFadesToNothing()
    {
        Canvas canvas;
        QList<int> light;
        for (int frame = 0; frame < 12; ++frame) {
            canvas.begin(0.5);
            if (frame == 0)
                canvas.layer.add({{0, 70.5}, {150, 70.5}}, 0xffffffff, Falloff(2, 0, 0));
            light += qRed(canvas.finish().pixel(100, 70));
        }
        QCOMPARE(light, (QList<int>{255, 127, 63, 31, 15, 7, 3, 1, 0, 0, 0, 0}));
    }

    // The picture is large enough to be shared between threads.
    void facesShowWhatARayThroughEachPixelMeetsFirst()
    {
        Random random(3);
        const Lens lens = Lens::of({803, 601}, 60);
        Raster raster;
        for (int frame = 0; frame < 2; ++frame) {
            std::vector<std::array<Vec3, 3>> faces(20);
            raster.begin(lens, 0);
            for (std::size_t i = 0; i < faces.size(); ++i) {
                for (Vec3 &corner : faces[i])
                    corner = randomDirection(random) * 9.0 + Vec3(0, 0, 9);
                raster.fill(faces[i], static_cast<Colour>(i + 1));
            }
            QImage image(803, 601, QImage::Format_RGB32);
            raster.paint(pixelsOf(image), parallelForInPool);
            int wrong = 0;
            int covered = 0;
            for (int pixel = 0; pixel < 803 * 601; pixel += 7) {
                const glm::ivec2 at(pixel % 803, pixel / 803);
                const Vec3 ray = lens.rayThrough(Vec(at) + 0.5);
                std::pair<double, Colour> nearest{infinity, 0};
                for (std::size_t i = 0; i < faces.size(); ++i) {
                    const auto &[a, b, c] = faces[i];
                    const Vec3 sides(dot(cross(a, b), ray), dot(cross(b, c), ray), dot(cross(c, a), ray));
                    const double depth = dot(cross(a, b), c) / (sides.x + sides.y + sides.z);
                    if (sides.x * sides.y > 0 && sides.y * sides.z > 0 && depth >= Lens::nearPlane)
                        nearest = std::min(nearest, {depth, static_cast<Colour>(i + 1)});
                }
                covered += nearest.second > 0 ? 1 : 0;
                wrong += (image.pixel(at.x, at.y) & 0xff) != nearest.second ? 1 : 0;
            }
            QVERIFY2(covered > 30'000 && wrong < 5, QByteArray::number(wrong));
        }
    }
};

SW_TEST(RasteriserTest)

} // namespace
} // namespace sw

#include "RasteriserTest.moc"
