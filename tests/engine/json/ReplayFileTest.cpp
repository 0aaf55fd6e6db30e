#include "engine/formats/ReplayFile.h"

#include "engine/playtest/Playtest.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

QByteArray sample()
{
    return QByteArray::fromStdString(writeReplay(replayOf(GameConfig(preset("arcade")), {Skill::Average, 5, 10})));
}

/// Empty for a replay that verifies.
QString faultOf(QByteArrayView bytes)
{
    Problems problems;
    const std::optional<Replay> replay = readReplay(bytes, problems);
    if (!replay)
        return QString::fromStdString(describe(problems.front()));
    const std::optional<std::int64_t> tick = playBack(*replay, GameConfig(replay->project)).divergence;
    return tick ? QString::fromStdString(divergenceText(*replay, *tick)) : QString();
}

QByteArray with(const QJsonObject &changes)
{
    QJsonObject root = QJsonDocument::fromJson(sample()).object();
    for (const QString &key : changes.keys())
        root[key] = changes[key];
    return QJsonDocument(root).toJson();
}

class ReplayFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyInputSeedAndHeadStartReadBack()
    {
        const GameConfig gameConfig(scene({shipAt({0, 0}), squareAt({90, 0}, 30, {9, 9})}));
        Replay replay = Replay::of(gameConfig, LevelId{1}, UINT64_MAX - 1, 500);
        World world = replay.start(gameConfig);
        Workspace workspace;
        Random random(1);
        for (int tick = 0; tick < 500; ++tick) {
            const auto bits = random.next();
            Input input{random.within(1), (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, bits % 97 == 0};
            if ((bits & 8) != 0)
                input.facing = direction(random.within(180)) * 300.0;
            if ((bits & 16) != 0)
                input.pointer = Vec(random.within(500), 7);
            input.stick.y = random.within(1);
            input.aim.x = (bits & 32) != 0 ? 0.25 : 0;
            input.directions = static_cast<GameKeys>(bits >> 8 & 15);
            step(world, gameConfig, input, workspace);
            replay.record(input, world);
        }
        replay.lastHash = stateHash(world);
        const std::string bytes = writeReplay(replay);
        QCOMPARE(faultOf(bytes), "");
        Problems problems;
        const Replay read = readReplay(bytes, problems).value();
        QCOMPARE(writeReplay(read), bytes);
        QVERIFY(std::ranges::equal(read.runs, replay.runs, {}, &Replay::Run::inputs, &Replay::Run::inputs));
    }

    void aCutOrAlteredReplayIsRefusedWithItsReason_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const QJsonDocument whole = QJsonDocument::fromJson(sample());
        const auto inputs = [](const char *json) { return with({{"inputs", QJsonDocument::fromJson(json).array()}}); };
        QJsonArray hashes = whole["hashes"].toArray();
        hashes[4] = "00";
        QTest::newRow("half of the file") << sample().left(sample().size() / 2) << "line ";
        QTest::newRow("an input gone") << inputs(R"([{"turn": [1, "599"]}])")
                                       << "inputs[0].turn: the replay has been cut or altered";
        QTest::newRow("a player gone") << inputs("[]") << "inputs: too few players";
        QTest::newRow("no hashes") << with({{"hashes", QJsonArray()}}) << "hashes: the replay has been cut or altered";
        QTest::newRow("another seed") << with({{"seed", "6"}})
                                      << "altered or damaged: the game first differs from it at tick 0";
        QTest::newRow("a hash") << with({{"hashes", hashes}}) << "at tick 240";
        QTest::newRow("the last hash") << with({{"hash", "1"}}) << "at tick 600";
        QTest::newRow("other inputs") << inputs(R"([{"turn": [1, "a599"]}])") << "at tick 60";
        QTest::newRow("its project")
            << sample().replace("\"thrust\": 235", "\"thrust\": 236").replace("\"turnRate\": 260", "\"turnRate\": 261")
            << "altered";
        QTest::newRow("its level") << with({{"level", "nowhere"}}) << "no level named";
        QTest::newRow("endless") << with({{"ticks", 1e15}}) << "outside the range";
        QTest::newRow("older rules") << with({{"rules", 0}, {"hashes", hashes}}) << "under revision 0 of the rules";
        QTest::newRow("a project") << with({{"format", "starwright"}}) << "not a Starwright replay";
    }

    void aCutOrAlteredReplayIsRefusedWithItsReason()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        QVERIFY2(faultOf(bytes).contains(reason), qPrintable(faultOf(bytes)));
    }

    void aRunOfTheWrongLengthIsOnlyTooShortOrTooLong()
    {
        const auto countOf = [](ProblemCode code, const char *inputs) {
            Problems problems;
            readReplay(with({{"version", 2}, {"inputs", QJsonDocument::fromJson(inputs).array()}}), problems);
            return std::ranges::count(problems, code, &Problem::code);
        };
        QCOMPARE(countOf(problem::tooFew, "[[600], [600, [1]]]"), 2);
        QCOMPARE(countOf(problem::tooMany, "[[600, 1, 2, 3, 4]]"), 1);
        QCOMPARE(countOf(problem::tooFew, "[[600, 1, 2, 3, 4], 7, [600, 7]]"), 0);
    }
};

SW_TEST(ReplayFileTest)

} // namespace
} // namespace sw

#include "ReplayFileTest.moc"
