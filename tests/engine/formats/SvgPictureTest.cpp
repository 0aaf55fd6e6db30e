#include "engine/formats/Import.h"
#include "engine/qt/QtGeometry.h"
#include "tests/support/Test.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sw {
namespace {

constexpr int side = 200;

/// The oracle: Qt Svg's picture of a drawing in plain SVG Tiny, centred and fitted as a shape is.
QImage pictureOf(const QByteArray &plain)
{
    QSvgRenderer renderer("<svg viewBox='0 0 100 100'><g id='all'>" + plain + "</g></svg>");
    const QRectF bounds = renderer.boundsOnElement("all");
    const double reach = std::max(bounds.width(), bounds.height());
    renderer.setViewBox(QRectF(bounds.center() - QPointF(reach, reach) / 2, QSizeF(reach, reach)));
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

QImage silhouetteOf(const Shape &shape)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Path &path : shape.paths) {
        QPolygonF polygon;
        for (const Vec point : path.points)
            polygon += toPoint((point + 1.0) * (side / 2.0));
        if (path.closed && path.solid)
            painter.drawPolygon(polygon);
    }
    return image;
}

/// The share of the inked pixels that only one of the two has.
double mismatchOf(const QImage &a, const QImage &b)
{
    double inked = 0;
    double differing = 0;
    for (int i = 0; i < side * side; ++i) {
        const int first = qGray(a.pixel(i % side, i / side));
        const int second = qGray(b.pixel(i % side, i / side));
        inked += std::min(first, second) < 128 ? 1 : 0;
        differing += std::abs(first - second) > 160 ? 1 : 0;
    }
    return differing / inked;
}

QByteArray page(const QByteArray &content)
{
    return "<svg viewBox='0 0 100 100'>" + content + "</svg>";
}

class SvgPictureTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aShapeLooksLikeItsDrawing_data()
    {
        QTest::addColumn<QByteArray>("drawing");
        QTest::addColumn<QByteArray>("plain");
        const auto row = [](const char *name, const QByteArray &drawing, const QByteArray &plain) {
            QTest::newRow(name) << drawing << plain;
        };
        const auto kite = [](const QByteArray &attributes = {}) {
            return "<path d='M30 5L55 40L30 80L15 40Z' " + attributes + "/>";
        };
        const auto moon = [](const QByteArray &attributes = {}) {
            return "<circle cx='80' cy='70' r='15' " + attributes + "/>";
        };
        row("a class over an attribute",
            page("<style>.a{fill:red}.b{fill:none}</style>" + kite("class='a' fill='none'") +
                 moon("class='b' fill='red'")),
            kite());
        row("specificity",
            page("<style>#m{fill:red}g>.b{fill:none}</style><g>" + kite("class='b'") + moon("id='m' class='b'") +
                 "</g>"),
            moon());
        row("!important",
            page("<style>circle{display:none!important}</style>" + kite() + moon("style='display:inline'")), kite());
        row("a late style", page(kite() + moon() + "<style><![CDATA[circle{visibility:hidden}]]></style>"), kite());
        row("values to ignore", page(kite("fill-opacity='null' transform='null'") + moon("opacity=''")),
            kite() + moon());
        row("a newer colour",
            page("<g fill='none'>" + kite("style='fill:light-dark(#000, #fff)'") + moon("fill='oklch(60% 0.1 20)'") +
                 "</g>"),
            kite() + moon());
        row("a CSS transform", page(kite("style='transform:translate(90px,0) rotate(90deg)'")),
            "<path d='M85 30L50 55L10 30L50 15Z'/>");
        row("units",
            "<svg width='4in' height='4in'><rect width='1in' height='36pt'/>"
            "<circle cx='50.8mm' cy='5.08cm' r='3pc'/></svg>",
            "<rect width='20' height='10'/><circle cx='40' cy='40' r='10'/>");
        row("percentages",
            "<svg viewBox='0 0 200 100'><rect x='50%' y='50%' width='10%' height='40%'/>" + kite() + "</svg>",
            "<rect x='100' y='50' width='20' height='40'/>" + kite());
        row("a page in per cent", "<svg width='100%' height='100%'>" + kite() + "<circle cx='250' r='30'/></svg>",
            kite() + "<circle cx='250' r='30'/>");
        row("a stretched page",
            "<svg width='50' height='100' viewBox='0 0 100 100' preserveAspectRatio='none'>" + moon() + "</svg>",
            "<ellipse rx='10' ry='20'/>");
        row("a symbol",
            page(kite() +
                 "<use href='#s'/><symbol id='s' viewBox='0 0 20 20'><circle cx='16' cy='14' r='3'/></symbol>"),
            kite() + moon());
        row("translucent groups",
            page("<g opacity='.5' transform='translate(9 9)'>" + kite() + "<g opacity='.5'>" +
                 moon("transform='translate(-9 -9)'") + "</g></g>"),
            kite("transform='translate(9 9)'") + moon());
        const QByteArray overlapping =
            kite() + "<circle cx='50' cy='50' r='20'/><rect x='60' y='45' width='30' height='9'/>";
        row("overlapping fills", page(overlapping), overlapping);
    }

    void aShapeLooksLikeItsDrawing()
    {
        QFETCH(QByteArray, drawing);
        QFETCH(QByteArray, plain);
        const Imported imported = importBytes(drawing, Format::Svg, "drawing");
        QVERIFY(imported.problems.empty());
        SW_NEAR(mismatchOf(silhouetteOf(*imported.project.shapes.at(0)), pictureOf(plain)), 0, 0.01);
    }

    void pixelArtKeepsItsSilhouetteInOneOutline()
    {
        Random random(20);
        for (int round = 0; round < 20; ++round) {
            QByteArray pixels;
            for (int step = 0, x = 20, y = 20; step < 18; ++step) {
                pixels += QString("<rect x='%1' y='%2' width='1' height='1'/>").arg(x).arg(y).toUtf8();
                // It never turns back in y, so it encloses no hole.
                const int way = random.integer(-1, 1);
                x += way;
                y += way == 0 || random.chance(0.3) ? 1 : 0;
            }
            const Shape shape = *importBytes(page(pixels), Format::Svg, "art").project.shapes.at(0);
            QVERIFY2(shape.paths.size() == 1, pixels);
            SW_NEAR(mismatchOf(silhouetteOf(shape), pictureOf(pixels)), 0, 0.01);
        }
    }
};

SW_TEST(SvgPictureTest)

} // namespace
} // namespace sw

#include "SvgPictureTest.moc"
