#include "engine/formats/Import.h"
#include "engine/formats/svg/Budgeting.h"
#include "engine/formats/svg/ShapeSvg.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Imported drawing(const QByteArray &content)
{
    return importBytes("<svg viewBox='0 0 100 100'>" + content + "</svg>", Format::Svg, "drawing");
}

/// Each path's vertices, with "o" if it is open and "d" if it is decoration.
QString summaryOf(const Imported &imported)
{
    if (!imported.isValid())
        return QString::fromStdString(describe(imported.problems.front()));
    QStringList paths;
    for (const Path &path : imported.project.shapes.front()->paths)
        paths += QString::number(path.points.size()) + (path.closed ? "" : "o") + (path.solid ? "" : "d");
    return paths.join(u' ');
}

const QByteArray dart = "<polygon points='50,10 80,90 50,70 20,90'/>";

class SvgTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDrawingBecomesItsOutlines_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const QByteArray &content, const char *summary) {
            QTest::newRow(name) << content << QString(summary);
        };
        const QByteArray lines = "<g fill='none' stroke='red'>";
        row("a polygon", dart, "4");
        row("a repeated closing point", "<polygon points='50,10 80,90 50,70 20,90 50,10'/>", "4");
        row("a start in mid-side", "<path d='M30 10H50V50H10V10z'/>", "4");
        row("a filled open path", "<path d='M50 10L80 90L20 90'/>", "3");
        row("an unfilled one", lines + "<path d='M50 10L80 90L20 90'/></g>", "3o");
        row("fill and stroke", "<g stroke='red'>" + dart + "</g>", "4");
        row("drawn twice", dart + "<path d='M50 70L80 90L50 10L20 90z'/>", "4");
        row("empty paths", dart + "<path d='M5 5'/><path d=''/><rect width='0' height='9'/>", "4");
        row("a background", "<rect width='100' height='100'/>" + dart, "4");
        row("a background in per cent", "<rect width='100%' height='100%'/>" + dart, "4");
        row("a square alone", "<rect width='100' height='100'/>", "4");
        row("what is hidden",
            dart + "<circle r='9' display='none'/><circle r='9' opacity='0'/><circle r='9' fill='none'/>", "4");
        row("a translucent group", "<g opacity='.5'><g style='opacity:0.5'>" + dart + dart + "</g></g>", "4");
        row("a clip path", "<clipPath id='c'><circle r='500'/></clipPath><g clip-path='url(#c)'>" + dart + "</g>", "4");
        row("a pattern", "<g fill='url(#none)'>" + dart + "</g>", "4");
        row("a symbol", "<symbol id='s'>" + dart + "</symbol><use href='#s'/><use xlink:href='#s' x='70'/>", "4 4");
        row("an inner drawing",
            dart + "<svg x='45' y='40' width='9' height='9' viewBox='0 0 100 100'>" + dart + "</svg>", "4 4d");
        row("loose lines", lines + "<path d='M50 10L80 90M20 90L50 70M50.2 10L20 90M80 90L50 70'/></g>", "4");
        row("a rib and an aerial",
            lines + "<path d='M50 10V70M50 10V0M50 10L80 90M20 90L50 70M50 10L20 90M80 90L50 70'/></g>", "4 2od 2o");
        row("a fin", lines + "<path d='M10 10H50V90H10zM50 30L80 50L50 70'/></g>", "4 3");
        row("beside the page", dart + "<circle cx='300' r='90'/>", "4");
        for (const QByteArray paint : {"fill='rgba(9, 9, 9, .5)'", "fill='hsl(120 50% 50%)'", "fill='#ff0000ff'",
                                       "fill='var(--a, rgb(1,2,3))'", "style='fill:#F00;fill:color(display-p3 1 0 0)'"})
            row(paint, "<g fill='none'><g " + paint + '>' + dart + "</g></g>", "4");
        for (const QByteArray paint : {"rgba(9,9,9,0)", "rgb(9 9 9 / 0%)", "#ffffff00", "transparent"})
            row(paint, dart + "<circle r='9' fill='" + paint + "'/>", "4");
        row("a window", dart + "<path d='M48 40h4v9h-4z'/>", "4 4d");
        row("a circle", "<circle r='9'/>", "32");
        row("nothing", "<g/>", "the drawing has no visible lines or shapes");
        row("a use of itself", "<g id='a'>" + dart + "<use href='#a'/></g>", "the element \"a\" uses itself");
        row("deep nesting", QByteArray("<g>").repeated(100'000), "too many nested elements: the limit is 200");
        QByteArray doubling = "<g id='n0'>" + dart + "</g>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<g id='n%1'><use href='#n%2'/><use href='#n%2'/></g>").arg(i).arg(i - 1).toUtf8();
        row("uses that double", doubling, "too many elements: the limit is 250000");
    }

    void aDrawingBecomesItsOutlines()
    {
        QFETCH(QByteArray, content);
        QTEST(summaryOf(drawing(content)), "summary");
    }

    void itIsCentredAndKeepsItsProportions()
    {
        const Imported imported = drawing("<g transform='translate(900 -7) scale(0.001)'>" + dart + "</g>");
        QCOMPARE(imported.project.shapes.front()->paths.front().points,
                 (std::vector<Vec>{{0, -1}, {0.75, 1}, {0, 0.5}, {-0.75, 1}}));
    }

    void anyBudgetIsKeptAndTheCornersComeFirst()
    {
        const Imported imported = drawing("<path d='M0 0H100V60C80 100 20 100 0 60z'/>");
        std::size_t before = 0;
        for (const int budget : {5, 8, 20, usualBudget, mostBudget}) {
            const Shape shape = shapeWithin({&imported.tracing.front()}, budget);
            const std::vector<Vec> &points = shape.paths.front().points;
            QVERIFY(points.size() >= before && points.size() <= static_cast<std::size_t>(budget));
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
                                                        dart + "<image width='9' height='9' xlink:href='" + other +
                                                        "'/><use href='" + other + "#c'/></svg>"));
        QCOMPARE(summaryOf(imported), "4");
        QCOMPARE(imported.project.shapes.front()->name, "Рисунок");
        QCOMPARE(imported.problems.front().code, ProblemCode::PicturesLeftOut);
    }

    void aMaskGetsAWarningUnlessItIsAFrame()
    {
        QVERIFY(drawing("<clipPath id='c'><rect width='9' height='9'/></clipPath>" + dart).problems.empty());
        QCOMPARE(drawing("<mask id='c'><circle r='9'/></mask>" + dart).problems.at(0).code, ProblemCode::ClipsIgnored);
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
                }
                shapes.emplace_back(shape);
            }
            const Imported imported = importBytes(writeSvg(shapes), Format::Svg, "sheet");
            QCOMPARE(imported.project.shapes.size(), shapes.size());
            for (std::size_t i = 0; i < shapes.size(); ++i) {
                QCOMPARE(imported.project.shapes[i]->name, shapes[i]->name);
                QVERIFY(imported.project.shapes[i]->paths == shapes[i]->paths);
            }
        }
    }

    void anExportThatWasDrawnOnIsADrawingLikeAnyOther()
    {
        QByteArray bytes = writeSvg(drawing(dart).project.shapes);
        QCOMPARE(summaryOf(importBytes(bytes.replace("</svg>", "<path d='M0 0v.2'/></svg>"), Format::Svg, "ship")),
                 "4 2od");
    }
};

SW_TEST(SvgTest)

} // namespace
} // namespace sw

#include "SvgTest.moc"
