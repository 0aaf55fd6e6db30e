#include "engine/formats/Files.h"
#include "engine/formats/JsonSyntax.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

/// `members` are written with single quotes. Version 0 is a file that states none.
ReadResult readOld(int version, QByteArray members)
{
    const QByteArray stated = version == 0 ? "" : "'version': " + QByteArray::number(version) + ", ";
    return readProject(members.prepend("{'format': 'starwright', " + stated).append('}').replace('\'', '"'));
}

QJsonObject savedTree(const Project &project)
{
    return QJsonDocument::fromJson(writeProject(project).c_str()).object();
}

class UpgradeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rulesThatAreTypedIntoAFileOfAnyVersionRun()
    {
        for (const int version : {0, 1, 2, 3}) {
            const ReadResult read = readOld(version, "'rules': [{'on': 'start', 'do': [{'add': 'score', 'by': 7}]}]");
            QCOMPARE(describe(read.problems, "f"), QStringList());
            QCOMPARE(savedTree(read.project)["version"].toInt(), 3);
            Flight flight(read.project);
            flight.run(2);
            QCOMPARE(flight.world.score(), 7);
        }
    }

    void anOverrideThatEqualsTheDefaultIsSaved()
    {
        const ReadResult read = readOld(2, "'levels': [{'name': 'a', 'overrides': {'field': {'gravityY': 0}}}]");
        QVERIFY(writeProject(read.project).find(R"("gravityY": 0)") != std::string::npos);
    }

    void anotherToolsRulesAreKeptAsideOnlyInVersion1()
    {
        const QByteArray members = "'rules': 'no ramming', '$rules': 1, 'kinds': [1], 'counters': {'a': 2}";
        const ReadResult read = readOld(1, members);
        QVERIFY(read.isValid() && read.problems.size() == 3);
        const QJsonObject saved = savedTree(read.project);
        QVERIFY(saved["$$rules"] == "no ramming" && saved["$rules"] == 1);
        QVERIFY(saved["$kinds"].isArray() && saved["$counters"].isObject());
        QVERIFY(!readOld(2, members).isValid());
        QVERIFY(!readOld(1, "'rules': [{'on': 'strat', 'do': []}]").isValid());
    }

    void variantsBecomeKindsAndRulesStillMeetThem()
    {
        const ReadResult read = readOld(
            2,
            "'counters': [{'name': 'n'}], 'kinds': [{'name': 'asteroid', 'weight': 0, 'rules': [{'on': 'start', 'do': [{'add': 'n', 'by': 1}]}]}],"
            "'rules': [{'on': 'start', 'do': [{'add': 'score', 'by': 'count:saucer'}, {'remove': 'bullet'}]}],"
            "'levels': [{'name': 'a', 'spawn': false, 'bodies': [{'kind': 'ship', 'position': [0, 300]}, {'kind': 'asteroid', 'fixed': true, 'indestructible': true},"
            "{'kind': 'asteroid', 'fixed': true, 'position': [200, 0]}, {'kind': 'saucer', 'small': true, 'position': [-200, 0]},"
            "{'kind': 'bullet', 'hostile': true, 'position': [0, -200]}]}]");
        QCOMPARE(describe(read.problems, "f"), QStringList());
        Flight flight(readProject(writeProject(read.project)).project);
        QVERIFY(flight.count("wall") == 1 && flight.count("asteroid") == 1 && flight.count("smallSaucer") == 1 &&
                flight.count("saucerBullet") == 1);
        flight.run(1);
        QVERIFY(flight.counter("n") == 2 && flight.world.score() == 1 && flight.count("saucerBullet") == 0);
    }

    void kindsKeepWhatWentWithoutSaying_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<bool>("shot");
        QTest::addColumn<bool>("ghost");
        QTest::newRow("a pellet") << QByteArray("'size': 5, 'side': 'enemy'") << true << false;
        QTest::newRow("a gnat that scores") << QByteArray("'size': 5, 'side': 'enemy', 'points': 10") << false << false;
        QTest::newRow("a cloud") << QByteArray("'size': 6") << false << true;
        QTest::newRow("a ball") << QByteArray("'rules': [{'on': 'touch', 'with': 'asteroid', 'do': [{'bounce': 1}]}]")
                                << false << false;
    }

    void kindsKeepWhatWentWithoutSaying()
    {
        QFETCH(QByteArray, keys);
        const ReadResult read = readOld(
            2,
            "'kinds': [{'name': 'a', 'shape': 'ship', " + keys +
                "}],"
                "'levels': [{'name': 'a', 'bodies': [{'kind': 'asteroid', 'fixed': true, 'indestructible': true}]}]");
        QTEST(read.project.kinds.at(0)->values.flag(Property::Shot), "shot");
        QTEST(read.project.kinds.at(0)->values.flag(Property::Ghost), "ghost");
    }

    void aKindWhoseNameIsNowBuiltInIsRenamedWithANotice()
    {
        const ReadResult read = readOld(
            2,
            "'kinds': [{'name': 'wall', 'shape': 'ship'}], 'rules': [{'on': 'start', 'do': [{'add': 'score', 'by': 'count:wall'}]}],"
            "'levels': [{'name': 'a', 'spawn': false, 'bodies': [{'kind': 'wall'}, {'kind': 'asteroid', 'fixed': true, 'indestructible': true, 'position': [200, 0]}]}]");
        QVERIFY(read.isValid() && describe(read.problems, "f").join(u' ').contains("wall-2"));
        Flight flight(read.project);
        flight.run(1);
        QVERIFY(flight.count("wall-2") == 1 && flight.count("wall") == 1 && flight.world.score() == 1);
    }

    void whatAReplaysGameIgnoredStaysWithoutEffect_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("typed");
        const auto row = [](const char *path, const QByteArray &before, QByteArray typed) {
            QTest::newRow(typed) << path << before << typed.replace('\'', '"');
        };
        const char *first = "0.1/replays/campaign-corridor.json";
        row(first, "\"shapes\":", "'rules': [{'on': 'start', 'do': [{'end': 'lose'}]}], ");
        row(first, "\"wrap\":", "'gravityY': 50, ");
        row(first, "\"position\":", "'health': 5, ");
        const char *second = "0.2/replays/caverns-roost.json";
        row(second, "\"position\":", "'weight': 9, ");
        row(second, "\"seek\":", "'splits': true, ");
    }

    void whatAReplaysGameIgnoredStaysWithoutEffect()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, typed);
        Problems problems;
        QByteArray text = loadBytes(SOURCE_FOLDER "/tests/released/" + path, problems).value();
        QVERIFY(text.contains(before));
        const Replay replay = readReplay(text.replace(before, typed + before), problems).value();
        QVERIFY(!playBack(replay, GameConfig(replay.project)).divergence);
        const Replay saved = readReplay(writeReplay(replay), problems).value();
        QVERIFY(!playBack(saved, GameConfig(saved.project)).divergence);
    }

    void anotherToolsPathKeysAreSetAsideAndAnOldReplayIgnoresThemAll()
    {
        const QByteArray shapes =
            "'shapes': [{'name': 'ship', 'paths': [{'points': [[0, -1], [1, 1], [-1, 1]], 'width': 300},"
            "{'points': [[0, 0], [0.2, 0.5], [-0.2, 0.5]], 'hole': true}]}]";
        const ReadResult read = readOld(2, shapes);
        QVERIFY(read.problems.size() == 1 && read.problems[0].code == problem::setAside);
        QVERIFY(read.project.shapes[0]->paths[0].width == 1 && read.project.shapes[0]->paths[1].hole);
        QVERIFY(describe(readOld(3, shapes).problems, "f").at(0).contains("paths[0].width: 300 is outside"));

        Project played;
        readJson(QByteArray("{'format': 'starwright', 'version': 2, " + shapes + '}').replace('\'', '"'),
                 [&played](const JsonCursor &root, Problems &problems) {
                     played = readProject(root, problems, Reading::AsPlayed);
                 });
        QVERIFY(!played.shapes.at(0)->paths[1].hole);
    }
};

SW_TEST(UpgradeTest)

} // namespace
} // namespace sw

#include "UpgradeTest.moc"
