// How rules see the players' controls.
#include "engine/arcade/Levels.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

const QByteArray paddle =
    "'kinds': [{'name': 'paddle', 'control': 'rules', 'rules': [{'on': 'always', 'do': [{'set': 'vy', 'to': 'stick.y * 60'}]},"
    "{'on': 'press', 'key': 'fire', 'do': [{'add': 'score', 'by': 1}]}]}]";
const QByteArray twoPaddles = "{'kind': 'paddle', 'position': [-100, 0]}, {'kind': 'paddle', 'position': [100, 0]}";

Flight counting(const QByteArray &key)
{
    return flightOfOne("'rules': [{'on': 'press', 'key': '" + key +
                       "', 'do': [{'add': 'n', 'by': 1}]}, {'on': 'release', 'key': '" + key +
                       "', 'do': [{'add': 'm', 'by': 1}]}]");
}

class InputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void underRulesTheKeysDoOnlyWhatRulesSayAndASpareBodyGetsNone()
    {
        Flight flight(game(paddle, twoPaddles));
        flight.run(60, {.turn = 1, .thrust = true, .holdFire = true, .hyperspace = true, .stick = {1, 0.5}});
        const std::vector<Body> both = flight.bodies("paddle");
        QVERIFY(flight.world.bodies.size() == 2 && both[0].angle == 0 && flight.world.score() == 1);
        SW_NEAR(length(both[0].position - Vec(-100, 30)), 0, 1e-9);
        QCOMPARE(both[1].position, Vec(100, 0));
    }

    void eachPlayerHasTheirOwnStickAndKeys()
    {
        Flight flight(game(
            "'game': {'players': 2}, 'rules': [{'on': 'press', 'key': 'up', 'do': [{'add': 'lives', 'by': 10}, {'set': 'x', 'to': 0, 'of': 'player'}]}], " +
                paddle,
            twoPaddles));
        flight.runBoth(60, {{.stick = {0, 1}}, {.holdFire = true, .stick = {0, -1}}});
        SW_NEAR(length(flight.world.ship(0)->position - Vec(-100, 60)), 0, 1e-9);
        SW_NEAR(length(flight.world.ship(1)->position - Vec(0, -60)), 0, 1e-9);
        const std::vector<PlayerState> &players = flight.world.players;
        QVERIFY(players[0].score == 0 && players[1].score == 1 && players[1].lives == players[0].lives + 10);
    }

    void aKeyIsPressedOnceAndLetGoOnce_data()
    {
        QTest::addColumn<Input>("down");
        QTest::newRow("left") << Input{.turn = -1};
        QTest::newRow("right") << Input{.directions =
                                            static_cast<GameKeys>(bitOf(GameKey::Left) | bitOf(GameKey::Right))};
        QTest::newRow("up") << Input{.thrust = true};
        QTest::newRow("down") << Input{.stick = {0, 0.6}};
        QTest::newRow("fire") << Input{.holdFire = true};
        QTest::newRow("special") << Input{.holdSpecial = true};
    }

    void aKeyIsPressedOnceAndLetGoOnce()
    {
        QFETCH(Input, down);
        Flight flight = counting(QTest::currentDataTag());
        flight.run(5, down);
        QVERIFY(flight.counter("n") == 1 && flight.counter("m") == 0);
        flight.run(5);
        QVERIFY(flight.counter("n") == 1 && flight.counter("m") == 1);
    }

    void aTremblingThumbPressesOnceAndAQuickTapCounts()
    {
        Flight stick = counting("right");
        for (const double way : {0.45, 0.55, 0.45, 0.55, 0.35})
            stick.run(1, {.stick = {way, 0}});
        QVERIFY(stick.counter("n") == 1 && stick.counter("m") == 0);
        Flight taps = counting("fire");
        taps.run(2, {.fire = true});
        taps.run(1);
        QVERIFY(taps.counter("n") == 2 && taps.counter("m") == 2);
    }

    void thePointerStaysWhereItWas()
    {
        Flight flight = flightOfOne("'rules': [{'on': 'always', 'do': [{'set': 'x', 'to': 'pointer.x'}]}]");
        flight.run(1, {.pointer = Vec(123, 0)});
        flight.run(5);
        QCOMPARE(flight.first("a").position.x, 123);
    }

    void takingALifeBringsNoNewBodyAndTheLastEndsTheGame()
    {
        Flight flight(
            game("'game': {'lives': 2}, 'rules': [{'on': 'special', 'do': [{'add': 'lives', 'by': -1}]}], " + paddle,
                 "{'kind': 'paddle'}"));
        const BodyId body = flight.world.ship()->id;
        flight.run(1, {.special = true});
        flight.run(200);
        QVERIFY(flight.world.ship()->id == body && flight.world.players[0].lives == 1);
        flight.run(1, {.special = true});
        QCOMPARE(flight.world.phase, Phase::GameOver);
    }

    void anEndNamesTheWinnerAndTheSecondOfOneIsARival()
    {
        const QByteArray rules =
            "'rules': [{'on': 'start', 'do': [{'end': 'win', 'of': 'player2', 'text': 'After {time:2} s'}]}]";
        Flight two(game("'game': {'players': 2}, " + rules));
        two.run(1);
        QVERIFY(two.world.isWon() && winnerOf(two.world, two.config()) == 1U);
        QCOMPARE(two.world.progress.lastWords.filledIn(), "After 0.02 s");
        Flight one(game(rules));
        one.run(1);
        QCOMPARE(one.world.phase, Phase::GameOver);
    }
};

SW_TEST(InputTest)

} // namespace
} // namespace sw

#include "InputTest.moc"
