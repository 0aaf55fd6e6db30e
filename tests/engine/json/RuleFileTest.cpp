#include "engine/content/formulas/FunctionTable.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QFile>

namespace sw {
namespace {

class RuleFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMistakeGetsItsPathAndItsCause_data()
    {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &root, const char *path, const char *cause) {
            QTest::newRow(root.right(90)) << root << path << cause;
        };
        const auto rule = [&row](const QByteArray &keys, const QByteArray &path, const char *cause) {
            row("'counters': [{'name': 'fuel'}], 'kinds': [{'name': 'mine', 'rules': [{" + keys + "}]}]",
                "kinds[0].rules[0]" + path, cause);
        };
        const auto effect = [&rule](const QByteArray &keys, const QByteArray &path, const char *cause) {
            rule("'on': 'start', 'do': [{" + keys + "}]", ".do[0]" + path, cause);
        };
        rule("'on': 'tuch', 'do': []", ".on", "touch");
        rule("'on': 'touch', 'do': []", ".with", "missing");
        rule("'on': 'touch', 'with': 'shp', 'do': []", ".with", "ship");
        rule("'on': 'every', 'do': []", ".seconds", "missing");
        rule("'on': 'every', 'seconds': [3, 1], 'do': []", ".seconds", "3");
        rule("'on': 'fire', 'do': []", ".on", "ship");
        rule("'on': 'start', 'chance': 101, 'do': []", ".chance", "100");
        rule("'on': 'when', 'if': [['feul', '<', 1]], 'do': []", ".if[0][0]", "fuel");
        rule("'on': 'when', 'if': [['count:mien', '<', 1]], 'do': []", ".if[0][0]", "\"mine\"");
        rule("'on': 'when', 'if': ['stik.x > 0'], 'do': []", ".if[0]", "is \"stick.x\"");
        rule("'on': 'when', 'if': [['fuel', '=', 1]], 'do': []", ".if[0][1]", "mean \"==\"");
        effect("'set': 'field.gravityY', 'to': 1", ".set", "bullets.");
        row("'kinds': [{'name': 'a', 'tags': ['t'], 'rules': [{'on': 'start', 'do': [{'spawn': 't'}]}]}]",
            "kinds[0].rules[0].do[0].spawn", "is a tag");
        effect("'spwan': 'mine'", "", "spawn");
        effect("'spawn': 'mines'", ".spawn", "mine");
        effect("'sound': 'extralife'", ".sound", "extraLife");
        effect("'set': 'ship.thurst', 'to': 1", ".set", "ship.thrust");
        effect("'set': 'ship.thrust', 'to': -1", ".to", "0");
        effect("'set': 'fuel', 'to': null", ".to", "setting");
        effect("'add': 'fuel'", ".by", "missing");
        effect("'destroy': 'other'", ".destroy", "other");
        effect("'bounce': 1", ".bounce", "touch");
        effect("'pick': []", ".pick", "1");
        effect("'pick': [{'pick': [{'pick': [{'pick': [{'pick': [{'say': 'a'}]}]}]}]}]", ".pick", "4");
        row("'rules': [{'on': 'start', 'do': [{'destroy': 'self'}]}]", "rules[0].do[0].destroy", "body");
        row("'rules': [{'on': 'start', 'do': [{'tie': 'ship'}]}]", "rules[0].do[0].tie", "body");
        row("'rules': [{'on': 'always', 'in': 'calm', 'do': []}]", "rules[0].in", "body");
        rule("'on': 'always', 'in': 'calm', 'do': []", ".in", "states");
        rule("'on': 'press', 'do': []", ".key", "missing");
        effect("'set': 'solid', 'to': 1", ".set", "cannot change");
        effect("'set': 'age', 'to': 1", ".set", "cannot change");
        effect("'set': 'size', 'to': 0", ".to", "range");
        effect("'set': 'colour', 'to': 'red'", ".to", "not a colour");
        effect("'set': 'colour', 'to': 3", ".to", "as text");
        effect("'set': 'shape', 'to': 'cirle'", ".to", "circle");
        effect("'set': 'edge', 'to': 'bounces'", ".to", "wrap, bounce");
        effect("'set': 'gun', 'to': 'bullet', 'over': 1", ".over", "neither");
        effect("'add': 'colour', 'by': 1", ".add", "only \"set\"");
        effect("'set': 'view.x', 'to': 1, 'of': 'player1'", ".of", "only one");
        effect("'set': 'score', 'to': 1, 'of': 'mine'", ".of", "a player's");
        effect("'set': 'x', 'to': 1, 'of': 'nearest:mien'", ".of", "\"mine\"");
        effect("'set': 'x', 'to': 'zzzzzz(1)'", ".to", "floor, round, sqrt, min, max");
        effect("'set': 'x', 'to': 'it.x + index'", ".to", "column 8");
        effect("'set': 'fuel', 'to': 'it.x'", ".to", "none here");
        effect("'set': 'fuel', 'to': 'other.x'", ".to", "no other body");
        effect("'spawn': 'mine', 'set': {'fuel': 1}", ".set.fuel", "new bodies");
        effect("'spawn': 'mine', 'set': {'x': '1 +'}", ".set.x", "column 4");
        effect("'spawn': 'mine', 'offset': [0, 'y y']", ".offset[1]", "column 3");
        effect("'say': 'Fuel {feul:1}'", ".say", "column 7");
        effect("'say': 'Fuel {fuel'", ".say", "never closed");
        row("'kinds': [{'name': 'player'}]", "kinds[0].name", "player");
        row("'kinds': [{'name': 'a', 'states': ['up', 'up']}]", "kinds[0].states[1]", "twice");
        row("'counters': [{'name': 'pace'}], 'curves': {'pace': {'points': [[0, 1]]}}", "curves.pace", "twice");
        row("'rules': [{'on': 'when', 'if': [['speed', '>', 1]], 'do': []}]", "rules[0].if[0][0]", "body");
        row("'counters': [{'name': 'score'}]", "counters[0].name", "score");
        row("'kinds': [{'name': 'a'}, {'name': 'a'}]", "kinds[1].name", "a");
        row("'kinds': [{'name': 'a', 'tags': ['ship']}]", "kinds[0].tags[0]", "ship");
        row("'kinds': [{'name': 'a', 'shape': 'sqare'}]", "kinds[0].shape", "sqare");
        row("'rules': [" + QByteArray("{'on': 'start', 'do': []},").repeated(200) + "{'on': 'won', 'do': []}]", "rules",
            "200");
    }

    void aMistakeGetsItsPathAndItsCause()
    {
        QFETCH(QByteArray, root);
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const ReadResult read = readProject(gameText(root));
        const QString message = describe(read.problems, "f").filter("error").value(0);
        QVERIFY2(!read.isValid() && message.startsWith("f: error: " + path) && message.section(": ", 3).contains(cause),
                 qPrintable(message));
    }

    void aRuleThatCanNeverRunGetsAWarning()
    {
        const auto warnings = [](const QByteArray &root) {
            const ReadResult read = readProject(gameText(root));
            return read.isValid() ? describe(read.problems, "f").join(u'\n') : "error";
        };
        const QByteArray states =
            "'kinds': [{'name': 'a', 'states': ['calm', 'wild'], 'rules': [{'on': 'start', 'in': 'wild', 'do': [";
        QCOMPARE(warnings("'kinds': [{'name': 'a', 'states': ['calm', 'new']}]"), "");
        QVERIFY(warnings(states + "]}]}]").contains("kinds[0].states[1]: no body begins in the state \"wild\""));
        QCOMPARE(warnings(states + "{'spawn': 'a', 'set': {'state': 'wild'}}]}]}]"), "");
        const QByteArray fires = "'kinds': [{'rules': [{'on': 'fire', 'do': []}], 'name': 'a', 'control': 'rules'";
        QVERIFY(warnings(fires + "}]").contains("kinds[0].rules[0].on: this kind has no gun"));
        QCOMPARE(warnings(fires + ", 'gun': 'bullet'}]"), "");
        QVERIFY(warnings("'curves': {'rockCuont': {'points': [[0, 1]]}}").contains("\"rockCount\""));
    }

    void anOldFileKeepsItsBracesAndItsKindNamedPlayer()
    {
        const ReadResult read = readProject(
            gameText("'kinds': [{'name': 'player'}], 'rules': [{'on': 'start', 'if': [['count:player', '==', 1]],"
                     "'do': [{'say': '{hi}'}, {'remove': 'player'}]}]",
                     "{'kind': 'player'}")
                .replace("\"version\": 3", "\"version\": 2"));
        QVERIFY(read.isValid() && describe(read.problems, "f").join(u' ').contains("player-2"));
        Flight flight(read.project);
        flight.run(1);
        QVERIFY(flight.world.ship() && flight.count("player-2") == 0);
        QCOMPARE(flight.world.progress.message.filledIn(), "{hi}");
    }

    void everyWordReadsBackAsItWasWritten()
    {
        const ReadResult read = loadProject(SOURCE_FOLDER "/tests/fuzz/seeds/project/rules.json");
        QCOMPARE(describe(read.problems, "f"), QStringList());
        const std::string saved = writeProject(read.project);
        QVERIFY(readProject(saved).project == read.project);
        for (const ValueInfo &info : propertyTable)
            QVERIFY2(saved.find('"' + std::string(info.key.substr(info.key.find('.') + 1)) + "\":") !=
                         std::string::npos,
                     info.key.data());
        for (const TriggerInfo &info : triggerTable)
            QVERIFY2(saved.find("\"on\": \"" + std::string(info.key) + '"') != std::string::npos, info.key.data());
        for (const QuantityInfo &info : namedQuantities)
            QVERIFY2(saved.find(info.key) != std::string::npos, info.key.data());
        for (const FunctionInfo &info : functionTable)
            QVERIFY2(saved.find(std::string(info.key) + '(') != std::string::npos, info.key.data());
    }
};

SW_TEST(RuleFileTest)

} // namespace
} // namespace sw

#include "RuleFileTest.moc"
