#include "engine/formats/Import.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/formats/tracing/TracedShape.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Imported drawing(const QByteArray &content)
{
    return importBytes("<svg viewBox='0 0 100 100'>" + content + "</svg>", Format::Svg, "drawing");
}

/// Each path's vertices, with "o" if it is open, "d" if it is decoration and "h" if it is a hole.
QString summaryOf(const Imported &imported)
{
    if (!imported.isValid())
        return QString::fromStdString(describe(imported.problems.front()));
    QStringList paths;
    for (const Path &path : imported.project.shapes.front()->paths)
        paths += QString::number(path.points.size()) + (path.closed ? "" : "o") + (path.solid ? "" : "d") +
                 (path.hole ? "h" : "");
    return paths.join(u' ');
}

const QByteArray dartPolygon = "<polygon points='50,10 80,90 50,70 20,90'/>";

class SvgTest : public QObject
{
    Q_OBJECT

    static void row(const char *name, const QByteArray &content, const char *summary)
    {
        QTest::newRow(name) << content << QString(summary);
    }

    static void addBackgroundsAndGlass()
    {
        row("a background", "<rect width='100' height='100' fill='white'/>" + dartPolygon, "4");
        row("a body that fills the page", "<rect width='100' height='100' fill='peru'/>" + dartPolygon, "4 4d");
        row("a background in per cent", "<rect width='100%' height='100%' fill='#fff'/>" + dartPolygon, "4");
        const QByteArray face = "<path fill='red' d='M20 20h15v15H20zM65 20h15v15H65zM30 65h40v10H30z'/>";
        row("a white square with a face", "<rect width='100' height='100' fill='white'/>" + face, "4 4d 4d 4d");
        row("a black square with a face", "<rect width='100' height='100'/>" + face, "4 4d 4d 4d");
        const QByteArray octagon = "M54 40.3L59.7 46V54L54 59.7H46L40.3 54V46L46 40.3z";
        row("a white die that shows one", "<rect width='100' height='100' fill='white'/><path d='" + octagon + "'/>",
            "4 8d");
        row("a small box in the middle of paper",
            "<rect width='100' height='100' fill='white'/><path d='M40 40H60V60H40z'/>", "4");
        row("a small figure on paper", "<rect width='100' height='100' fill='white'/><path d='M9 9h9v9z'/>", "3");
        row("a figure and a star in space",
            "<rect width='100' height='100'/><g fill='red'>" + dartPolygon + "<path d='M2 2h9v9z'/></g>", "4 3");
        const QByteArray hull = "<path fill='teal' d='M5 60H95V90H5z'/>";
        const QByteArray glass = "<path fill='aqua' opacity='.25' d='M30 20H70V65H30z'/>";
        const QByteArray figure = "<path fill='lime' d='M50 30L60 50H40z'/>";
        row("a pilot under glass", hull + figure + glass, "4 3 4");
        row("a flat glow round a lamp", hull + glass + figure, "4 4d 3");
        row("a shield in front", figure + glass, "3 4d");
        row("a bubble with a highlight", glass + "<path fill='white' d='M33 23H41V31z'/>", "4 3d");
        row("a tinted shadow", "<path fill='#225' opacity='.3' d='M5 92H95V99H5z'/>" + hull, "4d 4");
        row("a small figure among stars",
            "<rect width='100' height='100'/>" + figure + "<path fill='white' d='M5 5h2v2zM41 31h2v2zM90 80h2v2z'/>",
            "3 3d 3d 3d");
        row("a square alone", "<rect width='100' height='100'/>", "4");
    }

private Q_SLOTS:
    void aDrawingBecomesItsOutlines_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("summary");
        const QByteArray lines = "<g fill='none' stroke='red'>";
        row("a polygon", dartPolygon, "4");
        row("a repeated closing point", "<polygon points='50,10 80,90 50,70 20,90 50,10'/>", "4");
        row("a start in mid-side", "<path d='M30 10H50V50H10V10z'/>", "4");
        row("a filled open path", "<path d='M50 10L80 90L20 90'/>", "3");
        row("an unfilled one", lines + "<path d='M50 10L80 90L20 90'/></g>", "3o");
        row("fill and stroke", "<g stroke='red'>" + dartPolygon + "</g>", "4");
        row("drawn twice", dartPolygon + "<path d='M50 70L80 90L50 10L20 90z'/>", "4");
        row("empty paths", dartPolygon + "<path d='M5 5'/><path d=''/><rect width='0' height='9'/>", "4");
        addBackgroundsAndGlass();
        row("what is hidden",
            dartPolygon + "<circle r='9' display='none'/><circle r='9' opacity='0'/><circle r='9' fill='none'/>", "4");
        row("a translucent group", "<g opacity='.5'><g style='opacity:0.5'>" + dartPolygon + dartPolygon + "</g></g>",
            "4");
        row("a clip path",
            "<clipPath id='c'><circle r='500'/></clipPath><g clip-path='url(#c)'>" + dartPolygon + "</g>", "4");
        row("a pattern", "<pattern id='p'><circle r='500'/></pattern><g fill='url(#p)'>" + dartPolygon + "</g>", "4");
        row("a symbol", "<symbol id='s'>" + dartPolygon + "</symbol><use href='#s'/><use xlink:href='#s' x='70'/>",
            "4 3");
        row("an inner drawing",
            dartPolygon + "<svg x='45' y='40' width='9' height='9' viewBox='0 0 100 100' fill='red'>" + dartPolygon +
                "</svg>",
            "4 4d");
        row("loose lines", lines + "<path d='M50 10L80 90M20 90L50 70M50.2 10L20 90M80 90L50 70'/></g>", "4");
        row("a rib and an aerial",
            lines + "<path d='M50 10V70M50 10V0M50 10L80 90M20 90L50 70M50 10L20 90M80 90L50 70'/></g>", "4 2od 2o");
        row("a fin", lines + "<path d='M10 10H50V90H10zM50 30L80 50L50 70'/></g>", "4 3");
        row("beside the page", dartPolygon + "<circle cx='300' r='90'/>", "4");
        for (const QByteArray paint : {"fill='rgba(9, 9, 9, .5)'", "fill='hsl(120 50% 50%)'", "fill='#ff0000ff'",
                                       "fill='var(--a, rgb(1,2,3))'", "style='fill:#F00;fill:color(display-p3 1 0 0)'"})
            row(paint, "<g fill='none'><g " + paint + '>' + dartPolygon + "</g></g>", "4");
        for (const QByteArray paint : {"rgba(9,9,9,0)", "rgb(9 9 9 / 0%)", "#ffffff00", "transparent"})
            row(paint, dartPolygon + "<circle r='9' fill='" + paint + "'/>", "4");
        row("a window", dartPolygon + "<path fill='red' d='M48 40h4v9h-4z'/>", "4 4d");
        row("a window that cannot be seen", dartPolygon + "<path d='M48 40h4v9h-4z'/>", "4");
        row("a hidden bar", "<path fill='red' d='M48 40h4v9h-4z'/>" + dartPolygon, "4");
        const QByteArray tower = "<path d='M40 10H60V90H40z'/>";
        row("a bar under a tower", "<path fill='red' d='M10 40H90V50H10z'/>" + tower, "4 4 4");
        row("the same in a translucent group",
            "<g opacity='.8'><path fill='red' d='M10 40H90V50H10z'/>" + tower + "</g>", "4 4 4");
        row("a line under a tower", "<path stroke='red' d='M10 40H90'/>" + tower, "4 2o 2o");
        row("a line over a tower", tower + "<path stroke='red' d='M10 40H90'/>", "4 2o");
        row("a clipped line",
            "<clipPath id='c'><path d='M0 0H30V99H0zM70 0H99V99H70z'/></clipPath>"
            "<path stroke='red' d='M10 40H90' clip-path='url(#c)'/>",
            "2o 2o");
        row("dashes", tower + "<path stroke='red' stroke-dasharray='20 10' d='M10 5H90'/>", "4 2od 2od 2od");
        row("dashes too fine to see", tower + "<path stroke='red' stroke-dasharray='.00001' d='M10 5H90'/>", "4 2od");
        row("a dash longer than its line", tower + "<path stroke='red' stroke-dasharray='900' d='M10 5H90'/>", "4 2o");
        row("a marker",
            "<marker id='m' overflow='visible'><path d='M0 -3L6 0L0 3z'/></marker>"
            "<path stroke='red' d='M10 5H90' marker-end='url(#m)'/>",
            "2o 3d");
        row("a dot", tower + "<path d='M9 9h0' stroke='red' stroke-width='5' stroke-linecap='square'/>", "4 4");
        row("a thin box", tower + "<path d='M0 0H90v.2H0z'/>", "4 4");
        row("strips", "<path d='M10 10h9v30h-9z'/><path d='M19 20h9v30h-9z'/>", "8");
        row("strips with a seam", "<path d='M10 10h9v30h-9zM19.004 20h9v30h-9z'/>", "8");
        row("strips of two colours", "<path d='M10 10h9v30h-9z'/><path fill='red' d='M19 20h9v30h-9z'/>", "4 4");
        row("outlined strips", "<g stroke='red'><path d='M10 10h9v30h-9z'/><path d='M19 20h9v30h-9z'/></g>", "4 4");
        row("a window over a hidden fin",
            "<path d='M30 40L90 30V70z'/><path fill='red' d='M10 10H60V90H10z'/><path d='M35 35h9v9h-9z'/>", "4 4 4d");
        row("a frame of strips", "<path d='M0 0h30v9H0zM0 21h30v9H0zM0 9h9v12H0zM21 9h9v12h-9z'/>", "4 4h");
        const auto strokes = [&](const QByteArray &attributes, const QByteArray &data) {
            return lines + "<path " + attributes + " d='" + data + "'/></g>";
        };
        const QByteArray crossing = "M7 10H93M90 7V93M93 90H7M10 93V7";
        row("thick strokes that cross", strokes("stroke-width='4'", crossing), "4");
        row("thin ones", strokes("stroke-width='.5'", crossing), "2o 2o 2o 2o");
        const QByteArray broken = "M52 10H90V90H10V10H48";
        row("caps that overlap", strokes("stroke-width='6' stroke-linecap='round'", broken), "4");
        row("a gap between flat ends", strokes("stroke-width='6'", broken), "6o");
        row("a circle", "<circle cx='50' cy='50' r='9'/>", "32");
    }

    void aDrawingBecomesItsOutlines()
    {
        QFETCH(QByteArray, content);
        QTEST(summaryOf(drawing(content)), "summary");
    }

    void aDrawingPastALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("summary");
        row("nothing", "<g/>", "the drawing has no visible lines or shapes");
        row("a use of itself", "<g id='a'>" + dartPolygon + "<use href='#a'/></g>", "the element \"a\" uses itself");
        row("deep nesting", QByteArray("<g>").repeated(100'000), "too many nested elements: the limit is 40");
        row("nesting up to the limit",
            QByteArray("<g opacity='.99'>").repeated(38) + dartPolygon + QByteArray("</g>").repeated(38), "4");
        row("a long text", "<text>" + QByteArray(2'001, 'a') + "</text>",
            "too many letters of text: the limit is 2000");
        row("many masks", "<style>path{mask:url(#m)}</style><mask id='m'/>" + QByteArray("<path/>").repeated(251),
            "too many masked elements: the limit is 250");
        row("many markers",
            "<marker id='m'>" + QByteArray("<g/>").repeated(999) + "</marker><g marker-mid='url(#m)'><path d='M0 0" +
                QByteArray("h1").repeated(999) + "'/></g>",
            "too many elements: the limit is 250000");
        QByteArray star;
        QByteArray hatching;
        for (int i = 0; i < 3'001; ++i) {
            const Vec step = direction(i * 1'500 * 360.0 / 3'001) * 90.0;
            star += QString("a9 9 0 01%1,%2").arg(step.x).arg(step.y).toUtf8();
            hatching += i % 2 == 0 ? "h.02v90" : "h.02v-90";
        }
        row("a scribble", "<path d='M5 5" + star + "'/>",
            "too many places where a path crosses itself: the limit is 500000");
        QVERIFY(drawing("<path d='M5 5" + hatching + "'/>").isValid());
        QByteArray doubling = "<g id='n0'>" + dartPolygon + "</g>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<g id='n%1'><use href='#n%2'/><use href='#n%2'/></g>").arg(i).arg(i - 1).toUtf8();
        row("uses that double", doubling, "too many elements: the limit is 250000");
    }

    void aDrawingPastALimitIsRefused()
    {
        QFETCH(QByteArray, content);
        QTEST(summaryOf(drawing(content)), "summary");
    }

    void itIsCentredAndKeepsItsProportions()
    {
        const Imported imported = drawing("<g transform='translate(900 -7) scale(0.001)'>" + dartPolygon + "</g>");
        QCOMPARE(imported.project.shapes.front()->paths.front().points,
                 (std::vector<Vec>{{0, -1}, {0.75, 1}, {0, 0.5}, {-0.75, 1}}));
    }

    void thickStrokesMeetWhereTheirCentreLinesCross()
    {
        const Imported imported = drawing("<path stroke='red' stroke-width='4' d='M7 10H95M90 8V53M91 50H7M10 55V9'/>");
        for (const Vec point : imported.project.shapes.at(0)->paths.at(0).points)
            QCOMPARE(Vec(std::abs(point.x), std::abs(point.y)), Vec(1, 0.5));
    }

    void textStandsWhereItIsPlaced()
    {
        const Imported imported =
            drawing("<text x='90' y='20' font-size='9' text-anchor='end'>I<tspan x='20' y='90'>I</tspan></text>");
        const std::vector<Path> &paths = imported.project.shapes.at(0)->paths;
        const Vec apart = paths.at(0).bounds().centre() - paths.at(1).bounds().centre();
        SW_NEAR(apart.y / apart.x, -1, 0.02);
        for (const QByteArray size : {"1", "24", "5000"}) {
            const QByteArray letter =
                "<svg viewBox='0 0 # #'><g opacity='.5'><text y='#' font-size='#'>L</text></g></svg>";
            QVERIFY(importBytes(QByteArray(letter).replace('#', size), Format::Svg, "letter").problems.empty());
        }
    }

    void coloursAreKeptUnlessThereIsOnlyOne()
    {
        const Imported imported = drawing("<linearGradient id='g'><stop stop-color='lime'/></linearGradient>"
                                          "<path d='M0 1H9M9 1V5' fill='none' stroke='red'/>"
                                          "<g fill='url(#g)' stroke='#123456'>" +
                                          dartPolygon +
                                          "</g>"
                                          "<g opacity='.5'><circle cx='50' cy='50' r='5' fill='blue'/></g>");
        const std::vector<Path> &paths = imported.project.shapes.at(0)->paths;
        QVERIFY(paths.at(0).colour == 0xff123456 && paths[0].fill == 0xff00ff00);
        QVERIFY(paths.at(1).fill == 0x800000ff && paths[1].width == 0);
        QVERIFY(paths.at(2).colour == 0xffff0000 && !paths[2].fill);
        const Path plain =
            drawing("<g fill='red' stroke='red'>" + dartPolygon + "</g>").project.shapes.at(0)->paths.at(0);
        QVERIFY(!plain.colour && !plain.fill);
    }

    void everyPartKeepsItsCorners()
    {
        for (const int side : {10, 70, 71}) {
            QByteArray bricks;
            for (int i = 0; i < side * side; ++i)
                bricks += QString("M%1 %2h.8v.3h-.8z").arg(i % side).arg(i / side).toUtf8();
            const QString summary = summaryOf(drawing("<path d='" + bricks + "'/>"));
            if (side <= 70)
                QCOMPARE(summary, QString("4 ").repeated(side * side).trimmed());
            else
                QCOMPARE(summary, "shapes[0]: too many points: 20164, where the limit is 20000");
        }
    }

    void aShapeThatDiffersFromItsPictureSaysWhere()
    {
        // A path has one colour, so the ends of this gradient are lost.
        const Imported imported = drawing(
            "<rect width='100' height='100' fill='white'/><linearGradient id='g'><stop offset='.8' stop-color='red'/><stop offset='.8' stop-color='blue'/>"
            "</linearGradient><rect width='80' height='40' fill='url(#g)'/>");
        QCOMPARE(imported.problems.at(1).code, problem::unlikeItsPicture);
        const Mismatch mismatch = shapeOf(imported.tracing, usualChoices(imported.tracing, 0)).mismatch;
        SW_NEAR(mismatch.share, 0.2, 0.02);
        const Box spots = Path{mismatch.spots}.bounds();
        SW_NEAR(length(spots.min - Vec(0.6, -0.5)) + length(spots.max - Vec(1, 0.5)), 0, 0.03);
    }

    void aFillThatFadesOutCollidesOnlyWhereItIsPlainToSee()
    {
        // The bar gives the scale: it is the width of the page.
        const auto boundsOfTheFill = [](const QByteArray &type, const QByteArray &attributes) {
            const Imported imported = drawing(
                "<" + type + " id='g' " + attributes + "><stop offset='.4' stop-color='red'/>" +
                "<stop offset='1' stop-color='red' stop-opacity='0'/></" + type +
                "><path d='M0 90H100V100H0z' fill='teal'/>" + "<rect x='10' width='80' height='80' fill='url(#g)'/>");
            const Path &fill = imported.project.shapes.at(0)->paths.at(1);
            return fill.solid ? fill.bounds().size() * 50.0 : Vec(0, 0);
        };
        SW_NEAR(length(boundsOfTheFill("radialGradient", {}) - Vec(56, 56)), 0, 2);
        SW_NEAR(length(boundsOfTheFill("linearGradient", "x2='0' y2='1'") - Vec(80, 56)), 0, 2);
    }

    void aCompressedDrawingOpens()
    {
        // gzip -n of <svg><path d="M0 0H9V9z"/></svg>
        const QByteArray packed = QByteArray::fromHex(
            "1f8b0800000000000203b3292e4bb7b329482cc95048b155f2355030f0b00cb3ac52d2b7b3d1074901004989e5b020000000");
        const Scratch scratch;
        QCOMPARE(summaryOf(importFile(scratch.write("a.SVGZ", packed))), "3");
        QVERIFY(summaryOf(importBytes(packed.chopped(9), Format::Svg, "cut")).contains("cut short"));
    }

    void theCornersStayAtAnyDetail()
    {
        const Imported imported = drawing("<path d='M0 0H100V60C80 100 20 100 0 60z'/>");
        std::size_t before = 0;
        for (const double error : {0.05, usualError, 0.0002}) {
            const std::vector<Vec> points = shapeOf(imported.tracing, {{true}, error}).shape.paths.front().points;
            QVERIFY(points.size() > before);
            before = points.size();
            QCOMPARE(std::ranges::count_if(points, [](Vec point) { return std::abs(point.x) == 1; }), 4);
        }
        QVERIFY(before > 40);
    }

    void nothingThatItLinksToIsLoaded()
    {
        const Scratch scratch;
        const QByteArray sheet = scratch.write("hide.css", "polygon { display: none }").toUtf8();
        const QByteArray other = scratch.write("other.svg", "<svg><circle id='c' r='500'/></svg>").toUtf8();
        const Imported imported =
            importFile(scratch.write("Рисунок.SVG", "<?xml-stylesheet type='text/css' href='" + sheet + "'?><svg>" +
                                                        dartPolygon + "<image width='9' height='9' xlink:href='" +
                                                        other + "'/><use href='" + other + "#c'/></svg>"));
        QCOMPARE(summaryOf(imported), "4");
        QCOMPARE(imported.project.shapes.front()->name, "Рисунок");
        QCOMPARE(imported.problems.front().code, problem::picturesLeftOut);
    }

    void whatIsIgnoredIsNamed()
    {
        const auto styled = [](const QByteArray &attributes) {
            return "<g " + attributes + '>' + dartPolygon + "</g>";
        };
        const QByteArray definitions = "<pattern id='p'/><filter id='f'><feDisplacementMap/></filter>"
                                       "<clipPath id='frame'><rect width='99' height='99'/></clipPath>";
        const std::initializer_list<std::pair<QByteArray, QString>> cases{
            {styled("mask='url(#lost)'"), ": #lost"},
            {dartPolygon + "<use href='#gone'/><circle r='9' fill='url(#away)'/>", ": #away, #gone"},
            {styled("style='filter: url(\"#f\")'"), ": feDisplacementMap"},
            {styled("clip-path='circle(40%)'"), ": clip-path"},
            {styled("fill='url(#p)'"), ": pattern"},
            {styled("fill='none' stroke='oklch(60% 0.1 20)'"), ": oklch()"},
            {styled("style='fill: var(--a)'"), ": var()"},
            {"<style>g:first-child { mask: none } @media print { g { fill: red } }</style>" + dartPolygon,
             ": @media, g:first-child"},
            {"<style>@import 'a.css';</style><use href='b.svg#c'/>" + dartPolygon, ": @import, use href"},
            {"<text x='9 30' y='50'>II</text>", ": text x="},
            {styled("style='transform: scale(1) translate(5%, 0)'"), ": transform"},
            {"<foreignObject/><animateTransform/>" + dartPolygon, ": animateTransform, foreignObject"}};
        for (const auto &[content, name] : cases) {
            const Imported imported = drawing(definitions + content);
            QVERIFY2(imported.isValid() && describe(imported.problems, "a").join(u' ').contains(name), content);
        }
        const QByteArray harmless = "clip-path='url(#frame)' style='stroke-dasharray:none;transform-origin:0px 0px'";
        QVERIFY(drawing(definitions + styled(harmless)).problems.empty());
    }

    void brokenXmlIsRefusedWithItsPlace()
    {
        QVERIFY(summaryOf(drawing("\n\n<path></g>")).startsWith("line 3, column"));
        QVERIFY(summaryOf(importBytes("<html/>", Format::Svg, "page")).contains("not an SVG"));
    }

    void exportedShapesImportBackAsTheyWere()
    {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            std::vector<Shared<Shape>> shapes;
            for (int count = random.integer(1, 5); count > 0; --count) {
                Shape shape{.name = "<b>&\"]]> корабль " + std::to_string(count)};
                shape.paths.resize(static_cast<std::size_t>(random.integer(1, 4)));
                for (Path &path : shape.paths) {
                    path.points.resize(static_cast<std::size_t>(random.integer(2, 300)));
                    for (Vec &point : path.points)
                        point = direction(random.between(0, 360)) * std::pow(0.1, round % 9);
                    path.closed = random.chance(0.5);
                    path.solid = random.chance(0.5);
                    if (random.chance(0.5))
                        path.colour = static_cast<Colour>(random.next());
                    if (path.closed && random.chance(0.5))
                        path.fill = static_cast<Colour>(random.next()) | (round % 3 == 0 ? 0xff000000 : 0);
                }
                shapes.emplace_back(shape);
            }
            Project project;
            project.settings.set("fills.asteroid", round % 2 * 0x80123456);
            const Imported imported = importBytes(writeSvg(shapes, project), Format::Svg, "sheet");
            QCOMPARE(imported.project.shapes.size(), shapes.size());
            for (std::size_t i = 0; i < shapes.size(); ++i) {
                QCOMPARE(imported.project.shapes[i]->name, shapes[i]->name);
                QVERIFY(imported.project.shapes[i]->paths == shapes[i]->paths);
            }
        }
    }

    void anExportThatWasDrawnOnIsADrawingLikeAnyOther()
    {
        QByteArray bytes = writeSvg(drawing(dartPolygon).project.shapes, {});
        QCOMPARE(
            summaryOf(importBytes(bytes.replace("</svg>", "<path d='M0 0v.2' stroke='red' stroke-width='.02'/></svg>"),
                                  Format::Svg, "ship")),
            "4 2od");
    }
};

SW_TEST(SvgTest)

} // namespace
} // namespace sw

#include "SvgTest.moc"
