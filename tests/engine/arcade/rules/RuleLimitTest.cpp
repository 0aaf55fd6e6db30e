#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class RuleLimitTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void doublingStopsAtTheLimitOfBodies()
    {
        Flight flight(
            game("'kinds': [{'name': 'a', 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'count': 1000}]}]}]",
                 "{'kind': 'a'}"));
        flight.run(3);
        QCOMPARE(flight.world.bodies.size(), limits::bodies);
        QVERIFY(flight.count(EventType::FieldFull) > 0);
    }

    void workThatGrowsWithTheSquareUsesUpTheBudget_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("pull") << QByteArray("'pull': {'strength': 1}");
        QTest::newRow("all") << QByteArray("'rules': [{'on': 'start', 'do': [{'add': 'health', 'by': 1, 'of': 'a'}]}]");
    }

    void workThatGrowsWithTheSquareUsesUpTheBudget()
    {
        QFETCH(QByteArray, keys);
        Flight flight(game("'kinds': [{'name': 'a', " + keys +
                           "}], 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'count': 5000, 'at': 'anywhere'}]}]"));
        flight.run(2);
        QVERIFY(flight.count(EventType::RulesOverloaded) > 0);
    }

    void aLongChainOfAttachmentsAndOfDeathsComesToAnEnd()
    {
        Flight flight(game("'kinds': [{'name': 'a', 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'attach': true}]},"
                           "{'on': 'destroyed', 'do': [{'destroy': 'a'}]}]}],"
                           "'rules': [{'on': 'when', 'if': [['count:a', '>', 300]], 'do': [{'destroy': 'a'}]}]",
                           "{'kind': 'a'}"));
        flight.run(302);
        QCOMPARE(flight.count("a"), 0);
        QCOMPARE(flight.count(EventType::Destroyed),
                 300); // The youngest is too new to be a target, and goes with its spawner.
    }
};

SW_TEST(RuleLimitTest)

} // namespace
} // namespace sw

#include "RuleLimitTest.moc"
