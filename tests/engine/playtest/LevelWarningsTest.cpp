#include "engine/playtest/LevelWarnings.h"

#include "engine/content/ProblemText.h"
#include "engine/formats/Files.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QString warningsOf(const Project &project)
{
    QStringList lines;
    for (const Problem &problem : levelWarnings(project))
        lines += QString::fromStdString(describe(problem));
    return lines.join(u'\n');
}

class LevelWarningsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLevelToClearNeedsSomethingThatCounts_data()
    {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("warns");
        const auto add = [](const char *name, const QByteArray &kinds, const QByteArray &body, bool warns) {
            QTest::newRow(name) << "'kinds': [{'name': 'foe', 'side': 'enemy'}" + kinds + "]" << body << warns;
        };
        const QByteArray nest = ", {'name': 'nest', 'rules': [{'on': 'start', 'do': [{'pick': [{'spawn': 'foe'}]}]}]}";
        add("a foe", "", "'kind': 'foe'", false);
        add("a wall", "", "'kind': 'wall'", true);
        add("an indestructible foe", "", "'kind': 'foe', 'indestructible': true", true);
        add("a shot", "", "'kind': 'saucerBullet'", true);
        add("a nest", nest, "'kind': 'nest'", false);
        add("a nest that is not placed", nest, "'kind': 'wall'", true);
        add("a nest that is off", QByteArray(nest).replace("'on'", "'off': true, 'on'"), "'kind': 'nest'", true);
        add("an egg of a nest", nest + ", {'name': 'egg', 'rules': [{'on': 'start', 'do': [{'spawn': 'nest'}]}]}",
            "'kind': 'egg'", false);
        add("a rule of the game", "], 'rules': [{'on': 'start', 'do': [{'spawn': 'foe', 'at': 'edge'}]}",
            "'kind': 'wall'", false);
    }

    void aLevelToClearNeedsSomethingThatCounts()
    {
        QFETCH(QByteArray, root);
        QFETCH(QByteArray, body);
        QFETCH(bool, warns);
        const QString warnings =
            warningsOf(game(root, "{'position': [200, 0], " + body + "}", "'goal': {'type': 'clear'}"));
        QVERIFY2(warns ? warnings.startsWith("levels[0].goal: the goal of") : warnings.isEmpty(), qPrintable(warnings));
    }

    void aBodyStartsClearOfSolidsAndInTheField_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char *body, const char *warning) {
            QTest::newRow(body) << QByteArray(body) << warning;
        };
        const char *inside = R"("box" starts inside "wall")";
        add("'position': [200, 0]", inside);
        add("'position': [200, -105]", inside);
        add("'position': [200, -110]", "");
        add("'position': [200, 0], 'ghost': true", "");
        add("'position': [200, 0], 'fixed': true", inside);
        add("'position': [200, -100], 'fixed': true", "");
        add("'position': [200, 0], 'fixed': true, 'solid': true", "");
        add("'position': [520, 0]", "starts outside the field");
        add("'position': [520, 0], 'velocity': [-50, 0]", "");
        add("'position': [520, 0], 'fixed': true", "");
        add("'position': [0, 500], 'fixed': true", "starts outside the field");
    }

    void aBodyStartsClearOfSolidsAndInTheField()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, warning);
        const QString warnings = warningsOf(game(
            "'kinds': [{'name': 'box', 'size': 10}]",
            "{'kind': 'wall', 'shape': 'square', 'size': 100, 'position': [200, 0]}, {'kind': 'box', " + body + "}"));
        QVERIFY2(warning.isEmpty() ? warnings.isEmpty()
                                   : warnings.startsWith("levels[0].bodies[1]: ") && warnings.contains(warning),
                 qPrintable(warnings));
    }

    void aWallThatReachesPastHalfAPortalFieldCountsInAllOfIt()
    {
        Project hanging = game(
            "'field': {'wrap': 'portal'}, 'counters': [{'name': 'felt'}], 'kinds': [{'name': 'post', 'shape': 'box', 'fixed': true}],"
            "'rules': [{'on': 'start', 'do': [{'set': 'felt', 'to': 'at(wall, 0, 200)'}]}]",
            "{'kind': 'wall', 'shape': 'square', 'size': 700, 'position': [0, -384]}, {'kind': 'post', 'position': [0, 200]}");
        // The wall's area is now over half the field below its centre.
        hanging.shapes[0].edit().paths[0].points = {{-0.1, 0.6}, {0.1, 0.6}, {0.1, 1}, {-0.1, 1}};
        Flight flight(hanging);
        flight.run(1);
        QCOMPARE(flight.counter("felt"), 1);
        QVERIFY(warningsOf(hanging).contains(R"("post" starts inside "wall")"));
    }

    void theShipThatTheGameAddsIsCheckedToo()
    {
        const Project project = scene({{.kind = Kind::Wall, .shape = squareShape}});
        QCOMPARE(warningsOf(project), R"(levels[0]: in "scene", "ship" starts inside "wall", which is solid)");
    }

    void noPresetRaisesAWarning()
    {
        for (const QString &source : presets())
            QCOMPARE(warningsOf(loadProject(source).project), "");
    }
};

SW_TEST(LevelWarningsTest)

} // namespace
} // namespace sw

#include "LevelWarningsTest.moc"
