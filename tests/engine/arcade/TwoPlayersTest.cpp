#include "engine/playtest/Crew.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

const QByteArray ships = "{'kind': 'ship', 'position': [-100, 0]}, {'kind': 'ship', 'position': [100, 0]}";

class TwoPlayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMissingSecondShipStartsBesideTheFirstAndObeysItsOwnInput()
    {
        Flight flight(game("'game': {'players': 2}", "{'kind': 'ship', 'position': [500, 100]}"));
        const Vec start = flight.world.ship(1)->position;
        QVERIFY(start.y == 100 && start.x < 470 && start.x > 400);
        flight.runBoth(10, {{.turn = 1}, {.thrust = true}});
        QVERIFY(flight.world.ship(0)->angle > 0 && flight.world.ship(0)->position == Vec(500, 100));
        QVERIFY(flight.world.ship(1)->angle == 0 && flight.world.ship(1)->position.y < 100);
    }

    void eachHasBulletsScoreAndCountersOfTheirOwn()
    {
        Flight flight(game(
            "'game': {'players': 2}, 'bullets': {'most': 2}, 'counters': [{'name': 'own'}, {'name': 'all', 'per': 'game'}],"
            "'kinds': [{'name': 'a', 'side': 'enemy', 'points': 9, 'rules': ["
            "{'on': 'destroyed', 'do': [{'add': 'own', 'by': 1}, {'add': 'all', 'by': 1}]}]}]",
            ships + ", {'kind': 'a', 'position': [100, -200]}"));
        flight.runBoth(5, {{.fire = true}, {.fire = true}});
        QCOMPARE(flight.count("bullet"), 4);
        flight.run(30);
        QVERIFY(flight.world.players[0].score == 0 && flight.world.players[1].score == 9);
        QVERIFY(flight.counter("own", 0) == 0 && flight.counter("own", 1) == 1 && flight.counter("all") == 1);
    }

    void theGameEndsWhenBothAreOut()
    {
        Flight flight(game(
            "'game': {'players': 2, 'lives': 1}, 'kinds': [{'name': 'ship', 'rules': [{'on': 'special', 'do': [{'destroy': 'self'}]}]}]"));
        flight.run(1, {.special = true});
        flight.run(300);
        QVERIFY(flight.world.phase == Phase::Playing && flight.world.players[0].lives == 0 &&
                flight.count("ship") == 1);
        flight.runBoth(1, {{}, {.special = true}});
        QCOMPARE(flight.world.phase, Phase::GameOver);
    }

    void shotsHitTheOtherPlayerOnlyInVersus()
    {
        for (const bool versus : {false, true}) {
            Project project = game("'game': {'players': 2, 'lives': 1}", ships);
            project.settings.set("game.versus", versus ? 1 : 0);
            Flight flight(project);
            flight.world.ship(1)->angle = 270;
            flight.runBoth(1, {{}, {.fire = true}});
            flight.run(30);
            QCOMPARE(flight.world.players[0].lives, versus ? 0 : 1);
            QCOMPARE(flight.world.phase, versus ? Phase::Victory : Phase::Playing);
        }
    }

    void directSteeringMovesOneWayAndFacesAnother()
    {
        Flight flight(game("'ship': {'steering': 'direct', 'drag': 1}"));
        flight.run(10, {.stick = {1, 1}, .aim = {-1, 0}});
        QCOMPARE(flight.world.ship()->angle, 270);
        SW_NEAR(length(flight.world.ship()->velocity - unit({1, 1}) * 60.0), 0, 1e-9);
    }

    void pilotsFlyBothShips()
    {
        Project project = preset("arcade");
        project.settings.set("game.players", 2);
        Flight flight(project);
        Crew crew(Skill::Expert, 1);
        for (int tick = 0; tick < 1800; ++tick)
            flight.runBoth(1, crew.decide(flight.world, flight.gameConfig()));
        QVERIFY(flight.world.players[0].score > 500 && flight.world.players[1].score > 500);
    }
};

SW_TEST(TwoPlayersTest)

} // namespace
} // namespace sw

#include "TwoPlayersTest.moc"
