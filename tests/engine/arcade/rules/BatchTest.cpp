// A crowd that runs its rules in batches must end as if each body had run them alone.
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Two crowds of one kind, with a body of another between them. A condition keeps a rule out of batches.
Flight crowdWith(const QByteArray &effects, const QByteArray &condition)
{
    const QByteArray crowd = "{'spawn': 'mote', 'count': 100, 'at': 'anywhere', 'angle': [0, 360], 'speed': [0, 90]}";
    return Flight(game("'counters': [{'name': 'n', 'per': 'body', 'start': 3}], 'kinds': [{'name': 'post'},"
                       "{'name': 'mote', 'size': 2, 'edge': 'stop', 'rules': [{'on': 'every', 'seconds': [0.1, 0.3], "
                       "'do': [{'add': 'n', 'by': 1}]}, {'on': 'always', 'if': [" +
                           condition + "], 'do': [" + effects + "]}]}]",
                       "", "'rules': [{'on': 'start', 'do': [" + crowd + ", {'spawn': 'post'}, " + crowd + "]}]"));
}

class BatchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void batchesChangeNothing_data()
    {
        QTest::addColumn<QByteArray>("effects");
        QTest::addColumn<bool>("isBatched");
        const auto row = [](const QByteArray &effects, bool isBatched) {
            QTest::newRow(effects.data()) << effects << isBatched;
        };
        row("{'set': 'vx', 'to': 'clamp(vx - x / n, -200, 200)'}, {'add': 'x', 'by': 'sin(vx + time) * 90'}", true);
        row("{'add': 'heading', 'by': 'if(x > 0 and not y < 0, 3, -n % 4)'}, {'add': 'speed', 'by': '-stick.x'}", true);
        row("{'set': 'angle', 'to': 'angleTo(vy, count(mote))'}, {'set': 'vy', 'to': 'self.angle / (n - 4)'}", true);
        row("{'add': 'x', 'by': 'random(-1, 1)'}, {'add': 'y', 'by': [-1, 1]}", false);
        row("{'add': 'x', 'by': 'sign(mote.x - x)'}, {'add': 'y', 'by': 1}", false);
        row("{'add': 'x', 'by': 'distance(mote) / 9'}, {'add': 'y', 'by': 1}", false);
        row("{'add': 'x', 'by': 1, 'of': 'post'}", false);
    }

    void batchesChangeNothing()
    {
        QFETCH(const QByteArray, effects);
        QFETCH(const bool, isBatched);
        Flight together = crowdWith(effects, "");
        Flight alone = crowdWith(effects, "'1'");
        together.run(30, {.stick = {1, 0}});
        alone.run(30, {.stick = {1, 0}});
        QCOMPARE(together.count("mote"), 200);
        QCOMPARE(together.config().kindOf(together.first("mote")).rules.runsInBatches, isBatched);
        QVERIFY(!alone.config().kindOf(alone.first("mote")).rules.runsInBatches);
        QCOMPARE(stateHash(together.world), stateHash(alone.world));
    }
};

SW_TEST(BatchTest)

} // namespace
} // namespace sw

#include "BatchTest.moc"
