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
        rule("'on': 'when', 'if': [['count:mien', '<', 1]], 'do': []", ".if[0][0]", "count:mine");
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
        row("'rules': [{'on': 'start', 'do': [{'spawn': 'saucer'}]}]", "rules[0].do[0].at", "body");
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
    }
};

SW_TEST(RuleFileTest)

} // namespace
} // namespace sw

#include "RuleFileTest.moc"
