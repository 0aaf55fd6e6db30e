#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QJsonDocument>

namespace sw {
namespace {

QByteArray fileWith(const QByteArray &members)
{
    return R"({"format": "starwright", "version": 3, )" + members + "}";
}

const QByteArray shipFile =
    fileWith(R"("shapes": [{"name": "ship", "paths": [{"points": [[0, -1], [0.7, 0.9], [-0.7, 0.9]]}]}])");

class ProjectFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFileWithOneShapeNamedShipIsPlayable()
    {
        Flight flight(readProject(shipFile).project);
        flight.run(1);
        QCOMPARE(flight.config().figureOf(*flight.world.ship()).shape->pointCount(), 3U);
        QCOMPARE(flight.config().field().extent, Vec(1024, 768));
        QCOMPARE(flight.world.players[0].lives, 3);
        QVERIFY(flight.count(Kind::Asteroid) > 0);
    }

    void presetsRepeatNoDefaultAndAreAsTheWriterWritesThem()
    {
        QCOMPARE(presets().size(), QDir(":/presets").entryList().size());
        for (const QString &source : presets()) {
            const ReadResult read = loadProject(source);
            QCOMPARE(describe(read.problems, source), QStringList());
            for (std::size_t i = 0; i < settingTable.size(); ++i)
                QVERIFY2(read.project.settings.values[i] != Settings().value(SettingKey(i)),
                         qPrintable(source + ' ' + QString::fromUtf8(settingTable[i].key)));
            QFile file(":/presets/" + source.section(u':', 1) + ".json");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(writeProject(read.project), file.readAll().toStdString());
        }
    }

    void numbersReadBackEqualInAnyLocale()
    {
        Random random;
        Project project = scene({});
        Path &path = project.shapes[0].edit().paths[0];
        for (int i = 0; i < 2000; ++i) {
            const double x = random.within(1);
            path.points.emplace_back(x, x * std::pow(10, -random.integer(0, 300)));
        }
        const std::string bytes = writeProject(project);
        QVERIFY(readProject(bytes).project.shapes[0]->paths[0] == path);
        QVERIFY(bytes.find("\n            [-1, -1],\n") != std::string::npos);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const QLocale::Language language : {QLocale::German, QLocale::Russian, QLocale::Arabic}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(writeProject(readProject(bytes).project), bytes);
        }
    }

    void unknownKeysAreKeptWhereverTheyAre()
    {
        const QByteArray bytes = fileWith(
            R"("tool": {"id": 9007199254740993, "list": [1, [null, true], "é"]}, "field": {"tool": 1}, "sounds": {"shot": {"tool": 2}},
            "shapes": [{"name": "a", "tool": 3, "paths": [{"tool": 4, "points": [[0, 0], [1, 1]]}]}],
            "levels": [{"name": "b", "spawn": true, "tool": 5, "goal": {"type": "survive", "seconds": 9, "tool": 6},
                        "overrides": {"ship": {"tool": 7}}, "bodies": [{"kind": "ship", "position": [0, 0], "tool": 8}]}])");
        const ReadResult read = readProject(bytes);
        QVERIFY(read.isValid());
        QCOMPARE(QJsonDocument::fromJson(writeProject(read.project).c_str()), QJsonDocument::fromJson(bytes));
    }

    void unknownKeysAreWrittenInOneFormAndComparedByValue()
    {
        const QByteArray bytes = fileWith(
            R"("$b": [.5, 1., 0.0001, 1e18, 12345678901234567890, "\u0001\t\/"], "$a": {"z": [[], 1], "y": {}})");
        const Project project = readProject(bytes).project;
        QVERIFY(writeProject(project).ends_with(R"(
  "$a": {
    "y": {},
    "z": [
      [],
      1
    ]
  },
  "$b": [0.5, 1, 0.0001, 1000000000000000000, 12345678901234567168, "\u0001\t/"]
}
)"));
        QVERIFY(project == readProject(writeProject(project)).project);
        QVERIFY(project != readProject(QByteArray(bytes).replace(".5", ".6")).project);
    }

    void textWithAnUnknownEscapeIsTakenAsTyped_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("escape");
        QTest::newRow("C:\\ships\\alpha") << "C:\\ships\\alpha" << "\\s";
        QTest::newRow("C:\\new\\ships") << "C:\\new\\ships" << "\\s";
        QTest::newRow("C:\\users\\me") << "C:\\users\\me" << "\\users";
        QTest::newRow("a\\u12") << "a\\u12" << "\\u12";
        QTest::newRow("C:\\Игры") << "C:\\Игры" << "\\И";
        QTest::newRow("\\\\host\\games") << "\\\\host\\games" << "\\g";
        QTest::newRow("\\\"a\\\" \\d") << "\"a\" \\d" << "\\d";
    }

    void textWithAnUnknownEscapeIsTakenAsTyped()
    {
        QFETCH(QString, title);
        QFETCH(QString, escape);
        const ReadResult read = readProject(
            fileWith(QByteArray("\"author\": \"a\\\\s\\n\\u00e9\",\n\"title\": \"") + QTest::currentDataTag() + '"'));
        QCOMPARE(read.project.title, title.toStdString());
        QCOMPARE(read.project.author, "a\\s\né");
        QVERIFY(read.isValid() && read.problems.size() == 1);
        QVERIFY(QString::fromStdString(describe(read.problems[0]))
                    .startsWith("line 2: JSON has no escape " + escape + ", so this text"));
    }

    void aStrayBackslashInAColourIsNamedTwice()
    {
        const ReadResult read = readProject(fileWith("\"colours\": {\"ship\": \"\\#123\"}"));
        QVERIFY(!read.isValid() && read.problems.size() == 2);
        QVERIFY(read.problems[0].code == problem::escapeKept && read.problems[1].path == "colours.ship");
    }

    void aKeyInAnotherLetterCaseIsThatKey()
    {
        const ReadResult clean = readProject(gameText(
            "'ship': {'turnRate': 9}, 'kinds': [{'name': 'a', 'shape': 'square', 'seek': {'target': 'ship'}, 'rules': "
            "[{'on': 'start', 'do': [{'add': 'score', 'by': 2}]}]}]",
            "{'kind': 'a', 'size': 3}"));
        QByteArray text = QByteArray::fromStdString(writeProject(clean.project));
        for (const QByteArray key : {"format", "version", "ship", "turnRate", "kinds", "seek", "target", "rules", "on",
                                     "do", "add", "by", "levels", "kind", "size", "points"})
            text.replace('"' + key + "\":", '"' + key.toUpper() + "\":");
        const ReadResult shouted = readProject(text);
        QCOMPARE(describe(shouted.problems, "f"), QStringList());
        QVERIFY(shouted.project == clean.project && clean.project.settings.number("ship.turnRate") == 9);

        const ReadResult both = readProject(fileWith(R"("ship": {"Drag": 3, "drag": 2})"));
        QVERIFY(both.project.settings.number("ship.drag") == 2 && both.problems.at(0).path == "ship.Drag");
    }

    void aFileIsKnownByItsExtensionAndItsBytes()
    {
        const QByteArray replay = R"({"ticks": 0, "format": "starwright-replay"})";
        QVERIFY(formatOf("a.SVG", shipFile) == Format::Svg);
        QVERIFY(formatOf("a.json", "<svg/>") == Format::Json);
        QVERIFY(formatOf("a.json", fileWith(R"("title": "starwright-replay")")) == Format::Json);
        for (const char *name : {"a.json", "a.bak", ""})
            QVERIFY(formatOf(name, replay) == Format::Replay && formatOf(name, shipFile) == Format::Json);
        QVERIFY(formatOf({}, " <svg/>") == Format::Svg && formatOf({}, "# a\nv 0 0 0") == Format::Obj);
        QVERIFY(!formatOf("a.bak", "<svg/>") && !formatOf({}, "hello"));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        const Project clean = readProject(shipFile).project;
        for (const QByteArray &bytes :
             {"\xef\xbb\xbf" + shipFile, "\r\n\t" + QByteArray(shipFile).replace(", ", ",\r\n") + "\r\n\r\n",
              QByteArray(shipFile).replace("0.9]]", "9e-1], [0.0, -1.0]]"),
              QByteArray("[[0, -1], [0.7, 0.9], [-0.7, 0.9]]")}) {
            const ReadResult read = readProject(bytes);
            QVERIFY2(read.problems.empty() && read.project == clean, bytes);
        }
    }

    void aListIsTakenUpToItsLimitAndNoFurther()
    {
        const auto level = [](std::size_t bodies) {
            return fileWith(R"("levels": [{"name": "a", "bodies": [)" +
                            QByteArray(R"({"kind": "bullet"},)").repeated(static_cast<qsizetype>(bodies)).chopped(1) +
                            "]}]");
        };
        QVERIFY(readProject(level(limits::bodiesPerLevel)).isValid());
        QCOMPARE(describe(readProject(level(limits::bodiesPerLevel + 1)).problems.at(0)),
                 "levels[0].bodies: too many bodies: the limit is 200000");
        // Another tool's list of the same name is no shape's.
        QVERIFY(
            readProject(fileWith(R"("$mine": {"points": [)" + QByteArray("0,").repeated(30'000) + "0]}")).isValid());
    }

    void aBareListInPixelsIsFitted()
    {
        const ReadResult read = readProject("[[[10, 10], [50, 10], [50, 30]], [[0, 0], [1, 0], [1, 1]]]");
        QVERIFY(read.isValid());
        QCOMPARE(read.project.shapes.size(), 2U);
        QCOMPARE(read.project.shapes[0]->paths[0].points[2], Vec(1, 0.5));
    }

    void aLastPointThatFittingRoundsOntoTheFirstIsDropped()
    {
        const ReadResult read = readProject("[[0, 0], [1e30, 0], [1e30, 1e30], [1, 0]]");
        QCOMPARE(read.project.shapes[0]->paths[0].points.size(), 3U);
    }

    void aBadFileIsRefusedWithItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray &bytes, const char *message) {
            QTest::newRow(message) << bytes << message;
        };
        add(" \n", "the file is empty");
        add("{\"title\": \"\xe9\"}", "not UTF-8");
        add("{\n  \"é\": [1, 2,],\n}", "line 2, column 13: JSON does not allow a comma");
        add("{\n  // note\n}", "line 2, column 3: JSON does not allow comments");
        add("{\n'a': 1}", "line 2, column 1: JSON takes only straight double quotes");
        add("{\"a\": 1\n \"b\": 2}", "line 2, column 2: a comma");
        add("{\"a\": \"\\d\\d\", }", "line 1, column 13: JSON does not allow a comma");
        add(shipFile.chopped(3), "the file ends before");
        add(R"({"name": "package"})", "not a Starwright project");
        add(R"({"format": "starwright", "version": "3", "arrival": {"kind": 1}})", "version: expected a number");
        add(R"({"format": "starwright", "version": 99})", "version: the file has format version 99");
        add(fileWith(R"("ship": {"drag": "1,5"})"), "ship.drag: expected a number, but found text");
        add(fileWith(R"("ship": {"drag": 0.5})"), "ship.drag: 0.5 is outside the range from 1");
        add(fileWith(R"("field": {"wrap": "%2"})"), R"(field.wrap: "%2" is not one of: classic, portal)");
        add(fileWith(R"("roles": {"ship": "x"})"), R"(roles.ship: there is no shape named "x")");
        add(fileWith(R"("levels": [{"name": "a"}, {"name": "a"}])"), R"(levels[1].name: the name "a" is used twice)");
        add(fileWith(R"("levels": [{"name": "a", "bodies": [{"kind": "ship", "size": 4097}]}])"),
            "levels[0].bodies[0].size: 4097 is outside");
        add(fileWith(R"("curves": {"drag": {"points": [[5, 1], [2, 1]]}})"),
            "curves.drag.points[1]: a curve's points go from left to right");
        add(QByteArray(shipFile).replace("0.7, 0.9]]", "7, 0.9]]"),
            "shapes[0].paths[0].points[2]: the point (-7, 0.9)");
        add('[' + QByteArray("[0, 0],").repeated(20'000) + "[0, 0]]", "too many points: the limit is 20000");
    }

    void aBadFileIsRefusedWithItsPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const ReadResult read = readProject(bytes);
        QVERIFY(!read.isValid());
        const QString first = describe(read.problems, "a.json").front();
        QVERIFY2(first.startsWith("a.json: error: ") && first.contains(message), qPrintable(first));
    }

    void aSlipGetsOneMessageWithItsCauseOrWhatIsAllowed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray &bytes, const char *message) {
            QTest::newRow(message) << bytes << message;
        };
        const auto withKind = [](const QByteArray &name) {
            return fileWith(QByteArray(R"("levels": [{"name": "a", "bodies": [{"kind": "?"}]}])").replace('?', name));
        };
        add(R"({"format": "starwright", "version": "2", "kinds": 1})", "version: expected a number, but found text");
        add(R"({"a": "True", "b": [1e5, true, True]})", "column 32: JSON writes true, false and null just so");
        add(R"({"a": None})", "column 7: JSON writes true, false and null just so");
        add(R"({"a": NaN})", "column 7: JSON takes only finite numbers");
        add(R"({"a": 1, b: 2})", "column 10: a key or a text needs double quotes");
        add("{\"a\": \"\u00a0\",\u00a0\"b\": 2}", "column 11: this is a no-break or invisible space");
        add("{\"a\":\u200b1}", "column 6: this is a no-break or invisible space");
        add("{\"a\": 1\u00a0000}", "column 8: this is a no-break or invisible space");
        add(withKind("ship\u00a0"), R"("ship\u00a0" is not a known kind; the nearest is "ship")");
        add(withKind("dragon"), R"("dragon" is not a known kind; choose from: ship, asteroid, bullet,)");
        add(fileWith(R"("roles": {"ship": "x"})"), R"(there is no shape named "x"; choose from: )");
    }

    void aSlipGetsOneMessageWithItsCauseOrWhatIsAllowed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QStringList lines = describe(readProject(bytes).problems, "a.json");
        QVERIFY2(lines.size() == 1 && lines.front().contains(message), qPrintable(lines.join(u'\n')));
    }

    void aKeyUsedTwiceAndALevelThatCannotBeWonGetWarnings()
    {
        const ReadResult read =
            readProject(QByteArray("{'format': 'starwright', 'title': 'a \\'drag\\': {',\n"
                                   "'ship': {'drag': 1.5, 'drag': 2}, 'rocks': {'drag': 1},\n"
                                   "'levels': [{'name': 'bare', 'spawn': false, 'goal': {'type': 'score'}}]}")
                            .replace('\'', '"'));
        QVERIFY(read.isValid());
        QCOMPARE(read.project.settings.number("ship.drag"), 2);
        QCOMPARE(read.problems.size(), 2);
        QVERIFY(QString::fromStdString(describe(read.problems[0])).startsWith("line 2: the key \"drag\""));
        QCOMPARE(read.problems[1].path, "levels[0].goal");
    }

    void anOverrideThatNoLevelUsesGetsAWarning()
    {
        const ReadResult read = readProject(fileWith(R"("dangerous": {"junk": 3},
            "levels": [{"name": "a", "overrides": {"dangerous": {"junk": 5}, "ship": {"drag": 1.5}}}])"));
        QVERIFY(read.isValid());
        QCOMPARE(read.problems.size(), 1);
        QVERIFY(QString::fromStdString(describe(read.problems[0]))
                    .startsWith("levels[0].overrides.dangerous.junk: Dangerous has no levels"));
    }

    void aMisspeltKeyGetsASuggestion()
    {
        const ReadResult read = readProject(fileWith(R"("ship": {"trust": 5})"));
        QVERIFY(read.isValid());
        QVERIFY(QString::fromStdString(describe(read.problems.at(0))).endsWith(R"(Did you mean "thrust"?)"));
    }

    void aSaveThatFailsPartWayLeavesTheOldFileWhole()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.json", "old");
        // The smaller text fits in Qt's buffer, and so fails only when that is flushed.
        for (const int size : {2000, 200'000}) {
            const bool failed = (FullDisk(1000), saveAtomically(path, QByteArray(size, 'x')).has_value());
            QVERIFY(failed);
            QCOMPARE(scratch.read("a.json"), "old");
            QCOMPARE(QDir(scratch.folder()).entryList(QDir::Files), QStringList("a.json"));
        }
    }

    void aKeyWithNoNearMatchGetsTheAllowedOnes()
    {
        const QStringList messages = describe(readProject(fileWith(R"("zzzzzz": 1)")).problems, "f");
        QCOMPARE(messages.size(), 1);
        for (const char *key : {" shapes,", " levels", " field,"})
            QVERIFY2(messages[0].count(key) == 1, qPrintable(messages[0]));
    }

    void aValueThatShouldBeAnObjectGetsOneMessage()
    {
        for (const char *members : {R"("levels": [{"name": "a", "goal": "clear"}])", R"("shapes": ["ship"])",
                                    R"("levels": [{"name": "a", "bodies": [7]}])", R"("kinds": ["coin"])"}) {
            const QStringList messages = describe(readProject(fileWith(members)).problems, "f");
            QVERIFY2(messages.size() == 1 && messages[0].contains("an object"), qPrintable(messages.join(u'\n')));
        }
    }
};

SW_TEST(ProjectFileTest)

} // namespace
} // namespace sw

#include "ProjectFileTest.moc"
