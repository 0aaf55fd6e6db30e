#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/formats/Snippets.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Imported pasted(const QByteArray &text)
{
    return importBytes(text, formatOf({}, text).value(), "pasted");
}

class VertexListTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyLanguageGivesTheSameShape()
    {
        const Project expected = readProject("[[0, -10], [7, 8], [-7, 8]]").project;
        for (const QByteArray text : {
                 "0 -10\r\n7 8\r\n-7 8\r\n",
                 "0,-10, 7,8, −7,8, 0,-10",
                 "[0, -10, 7, 8, -7, 8,]",
                 "const ship2 = [{x: 0, y: -10}, {y: 8, x: 7}, {x: -7, y: 8},]; // 3 points",
                 R"({"x": 0, "y": -10}, {"x": 7, "y": 8}, {"x": -7, "y": 8})",
                 "SHIP = ((0, -1e1),  # nose, 1 of 3\n (+7., 8), (-7, 8))",
                 "local ship = { {x=0, y=-10}, {x=7, y=8}, {x=-7, y=8} } -- 2 wings",
                 "static const float ship[3][2] = {{0.f, -10.f}, {7.0f, 8}, /* 4 */ {-7, 8}};",
                 "std::array<sf::Vector2f, 3> ship{{{0, -10}, {7, 8}, {-7, 8}}};",
                 "Vector2[] ship = new Vector2[3] { new Vector2(0, -10), new(7, 8), new(-7, 8) };",
                 "const SHIP: [[f32; 2]; 3] = [[0.0, -10.0], [7_f32, 8.0], [-7.0, 8.0]];",
                 "var ship := PackedVector2Array([Vector2(0, -10), Vector2(7, 8), Vector2(-7, 8)])",
                 "polygon = PackedVector2Array(0, -10, 7, 8, -7, 8)",
                 "p[0] = new Point(0, -10);\np[1] = new Point(7, 8);\np[2] = new Point(-7, 8);",
                 "draw.polygon(screen, WHITE, [(0, -10), (7, 8), (-7, 8)])",
                 "```\nconst float *ship = (float[]){0, -10, 7, 8, -7, 8};\n```",
                 "pen.moveTo(0, -10); pen.lineTo(7, 8); pen.lineTo(-7, 8); pen.closePath();",
             }) {
            const Imported imported = pasted(text);
            QVERIFY2(imported.isValid() && imported.project == expected, text);
        }
    }

    void everyTableGivesTheSameShape()
    {
        const Project expected = readProject("[[0.5, -10.5], [7.25, 8], [-7, 8]]").project;
        for (const QByteArray text : {
                 "0,5\t-10,5\n7,25\t8\n-7\t8\n",
                 "x;y\r\n0,5;-10,5\r\n7,25;8\r\n;\r\n-7;8\r\n",
                 "\"0,5\",\"-10,5\"\n\"7,25\",8\n-7,8",
                 "0.5, –10.5\n7.25, 8\n—7, 8",
                 "[(0.5, ‑10.5), (7.25, 8), (－7, 8)]",
                 "Ship 2\n\nNo.\tY (mm)\tX (mm)\n1\t-10,5\t0,5\n2\t8\t7,25\n3\t8\t-7",
                 "0\t0.5\t-10.5\n1\t7.25\t8\n2\t-7\t8",
                 "nose,0.5,-10.5\nright,7.25,8\nleft,-7,8",
                 "| x | y |\n|---|---|\n| 0.5 | −10.5 |\n| 7.25 | 8 |\n| −7 | 8 |",
                 "x\t0,5\t7,25\t-7\ny\t-10,5\t8\t8",
                 "0.5,-10.5;\n7.25,8;\n-7,8;",
             }) {
            const Imported imported = pasted(text);
            QVERIFY2(imported.isValid() && imported.project == expected, text);
        }
    }

    void aSpreadsheetsOwnFilesAreLists()
    {
        for (const char *name : {"ship.csv", "SHIP.TSV"})
            QCOMPARE(formatOf(name, "0;-9\n9;0\n0;9"), Format::VertexList);
    }

    void pairsOfSegmentsBecomeOneOutline()
    {
        const Project expected = readProject("[[0, -8], [8, 8], [0, 4], [-8, 8]]").project;
        for (const QByteArray text : {
                 "edges = {0,-8, 8,8,  8,8, 0,4,  0,4, -8,8,  -8,8, 0,-8}",
                 "edges = {0,-8, 8,8,  -8,8, 0,4,  -8,8, 0,-8,  0,4, 8,8}",
                 "[[[0,-8], [8,8]], [[8,8], [0,4]], [[0,4], [-8,8]], [[-8,8], [0,-8]]]",
                 "line(0,-8, 8,8); line(8,8, 0,4); line(0,4, -8,8); line(-8,8, 0,-8);",
                 "x1;y1;x2;y2\n0;-8;8;8\n8;8;0;4\n0;4;-8;8\n-8;8;0;-8",
             })
            QVERIFY2(pasted(text).project == expected, text);
        const Path open = pasted("0,0, 1,1, 1,1, 0,1").project.shapes.at(0)->paths.at(0);
        QVERIFY(!open.closed && open.points.size() == 3);
    }

    void aTableOfOutlinesBecomesSeveralShapes()
    {
        const Project expected = readProject("[[[0, -9], [9, 0], [0, 9]], [[-7, -7], [7, -7], [7, 7]]]").project;
        for (const QByteArray text : {
                 "int rocks[2][6] = {{0,-9, 9,0, 0,9}, {-7,-7, 7,-7, 7,7}};",
                 "0\t-9\t9\t0\t0\t9\n-7\t-7\t7\t-7\t7\t7",
                 "0,-9,9,0,0,9\n-7,-7,7,-7,7,7",
                 "x;y;;x;y\n0;-9;;-7;-7\n9;0;;7;-7\n0;9;;7;7",
                 "rock,x,y\n1,0,-9\n1,9,0\n1,0,9\n2,-7,-7\n2,7,-7\n2,7,7",
                 "Small\n0\t-9\n9\t0\n0\t9\nLarge\n-7\t-7\n7\t-7\n7\t7",
                 "0 -9\n9 0\n0 9\n0 -9\n\n-7 -7\n7 -7\n7 7\n-7 -7",
                 "x\ty\n0\t-9\n9\t0\n0\t9\n\n-7\t-7\n7\t-7\n7\t7",
             })
            QVERIFY2(pasted(text).project == expected, text);
    }

    void oneOutlineOnSeveralLinesStaysOne()
    {
        for (const QByteArray text : {"0,-9,8,-4,8,4\n0,9,-8,4,-8,-4", "0,-9,9,0,0,9,\n-7,-7,7,-7,7,7"})
            QCOMPARE(pasted(text).project.shapes.at(0)->pointCount(), 6U);
    }

    void whatCouldBeMisreadIsRefusedWithItsCause()
    {
        const std::initializer_list<std::pair<QByteArray, QString>> cases{
            {"[(0, 1),\n(2, 3, 4), (5, 6, 7)]", "line 2: each point needs two numbers"},
            {"0\t-9\n7\t\n0\t2\n\t6\n1\t1", "line 2: a cell is empty"},
            {"0,-9\n7,#N/A\n0,2\n#DIV/0!,6\n1,1", "line 2: a cell is empty"},
            {"0;-9\n7;6\n#ЗНАЧ!;#ЗНАЧ!\n1;1", "line 3: a cell is empty"},
            {"0 -9\n7\n0 2\n6\n1 1", "line 2: a cell is empty"},
            {"[0, -9,\n7, , 0, , 1, 1]", "line 2: a cell is empty"},
            {"0\t900\n1,250\t0\n0\t0", "line 2: it is unclear what the comma means"},
            {"0.5\t9\n1,5\t0\n0\t0", "line 2: it is unclear what the comma means"},
            {"x,y\n0,\n7,\n3,\n4,", "each point needs two numbers"},
            {"r\tx\ty\n5\t0\t-9\n7\t9\t0\n4\t0\t9\nTotal\t9\t0", "line 5: a cell is empty, or holds no plain number"},
            {"x;y\n0;\n7,25;\n0;\n-7,25;", "line 2: each point needs two numbers"},
            {"0\t7\t0\t-7\n-10\t8\t4\t8", "line 1: two rows may be two outlines, or the x and the y of one"},
            {"0 1 2\n3 4 5", "each point needs two numbers"},
            {"[(0, size), (1, 1), (2, 0)]", "each point needs two numbers"},
            {"[(0, 2 * r), (1, 1), (2, 0)]", "no arithmetic"},
            {"[(w, h), (1, 1), (2, 0), (0, 0)]", "each point needs two numbers"},
            {"[0, null, 1, null, 2, 3, 4, 5]", "each point needs two numbers"},
            {"0,(10)\n7,8\n(7),8", "each point needs two numbers"},
            {"0,10-\n7,8\n7-,8", "no arithmetic"},
            {"[0, 10-2, 5, 3-1]", "no arithmetic"},
            {"{0x10, 1, 2, 3, 4, 5}", "plain decimal numbers"},
            {"{1e999, 1, 2, 3, 4, 5}", "plain decimal numbers"},
            {"[(0, 1), (2, 3), (4, 5)", "not closed"},
            {"xs = [0, 7, 0, -7]\nys = [-10, 8, 4, 8]", "line 2: a second list"},
            {"size = 3", "each point needs two numbers"},
            {QByteArray("(").repeated(99) + '1', "nested too deeply"},
            {QByteArray("1 2 ").repeated(99'999), "too many points"},
            {QByteArray("1\0 \0002\0", 6), "not UTF-8"}};
        for (const auto &[text, cause] : cases) {
            const Imported imported = pasted(text);
            QVERIFY2(!imported.isValid() && describe(imported.problems, "list").join(u' ').contains(cause),
                     text.left(60));
        }
    }

    void whatCopyAsWritesPastesBackAsTheSameShape()
    {
        Random random(20);
        for (int round = 0; round < 200; ++round) {
            Shape shape;
            shape.paths.resize(static_cast<std::size_t>(random.integer(1, 4)));
            for (Path &path : shape.paths) {
                path.closed = random.chance(0.5);
                path.solid = random.chance(0.5);
                path.points.resize(static_cast<std::size_t>(random.integer(2, 9)));
                for (Vec &point : path.points) {
                    point.x = random.integer(-1'000'000, 1'000'000) / 1e6;
                    point.y = random.integer(-1'000'000, 0) / 1e6;
                }
            }
            const double scale = std::pow(10, random.between(-6, 6));
            const QByteArray code =
                snippetOf(shape, static_cast<Dialect>(round % 2), scale, static_cast<Nose>(round / 2 % 4)).toUtf8();
            const Imported imported = pasted(code);
            QVERIFY2(imported.project.shapes.size() == 1 && imported.project.shapes[0]->paths == shape.paths, code);
        }
    }

    void aTextFileIsImportedUnlessItHoldsAProject()
    {
        const Scratch scratch;
        const QString list = scratch.write("a.TXT", "\xef\xbb\xbf{0, -1, 1, 1, -1, 1}");
        QVERIFY(isArtwork(list) && importFile(list).project.shapes.at(0)->pointCount() == 3);
        const QString game = scratch.write("b.txt", R"({"format": "starwright", "version": 1, "title": "1 2 3 4"})");
        QVERIFY(!isArtwork(game) && importFile(game).project.title == "1 2 3 4");
        QCOMPARE(importFile(scratch.write("c.json", "[0, -1, 1, 1, -1, 1]")).project, importFile(list).project);
        QCOMPARE(pasted("[[[0, 0], [1, 1], [0, 1]], [[0, 0], [1, 1], [1, 0]]]").project.shapes.size(), 2U);
    }
};

SW_TEST(VertexListTest)

} // namespace
} // namespace sw

#include "VertexListTest.moc"
