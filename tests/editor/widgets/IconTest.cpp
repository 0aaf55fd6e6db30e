#include "editor/widgets/Theme.h"
#include "tests/support/Test.h"

#include <QCoreApplication>
#include <QDir>
#include <QPainter>

namespace sw {
namespace {

/// How many pixels the picture would fill if all its paint were opaque.
double paintIn(const QImage &image)
{
    double sum = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            sum += image.pixelColor(x, y).alphaF();
    }
    return sum;
}

class IconTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCoreApplication::setLibraryPaths({}); // Hides Qt's plugins for SVG icons and images.
        theme::apply();
    }

    void everyIconShowsWithoutQtsPluginsAndFadesWhenDisabled()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(files.size() > 30);
        for (const QFileInfo &file : files) {
            const QIcon shown = icon(file.baseName());
            const double paint = paintIn(shown.pixmap(24).toImage());
            QVERIFY2(paint > 8, qPrintable(file.baseName()));
            QVERIFY2(paintIn(shown.pixmap(24, QIcon::Disabled).toImage()) < paint / 2, qPrintable(file.baseName()));
        }
    }

    void anIconIsDrawnAtTheScreensResolution()
    {
        const QImage large = icon("play").pixmap(48).toImage();
        QImage painted(48, 48, large.format());
        painted.fill(Qt::transparent);
        painted.setDevicePixelRatio(2);
        QPainter painter(&painted);
        icon("play").paint(&painter, {0, 0, 24, 24});
        painter.end();
        for (QImage dense : {painted, icon("play").pixmap({24, 24}, 2).toImage()}) {
            dense.setDevicePixelRatio(1);
            QCOMPARE(dense, large);
        }
    }
};

SW_TEST(IconTest)

} // namespace
} // namespace sw

#include "IconTest.moc"
