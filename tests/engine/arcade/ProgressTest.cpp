#include "engine/arcade/Levels.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project withGoal(Goal goal, const std::vector<PlacedBody> &bodies)
{
    Project project = scene(bodies);
    project.levels[0].edit().goal = std::move(goal);
    return project;
}

class ProgressTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRockOnTheRespawnPointCostsOneLife_data()
    {
        QTest::addColumn<double>("godMode");
        QTest::addColumn<double>("clearRadius");
        QTest::newRow("god mode") << 2.5 << 0.0;
        QTest::newRow("waiting") << 0.0 << 128.0;
        QTest::newRow("neither") << 0.0 << 0.0;
    }

    void aRockOnTheRespawnPointCostsOneLife()
    {
        QFETCH(double, godMode);
        QFETCH(double, clearRadius);
        PlacedBody rock = squareAt({0, 0}, 40);
        rock.values.set(Property::Indestructible, 1.0);
        Project project = scene({shipAt({0, 0}), rock});
        project.settings.set("respawn.godMode", godMode);
        project.settings.set("respawn.clearRadius", clearRadius);
        Flight flight(project);
        flight.run(1);
        QVERIFY(flight.runUntil([&] { return flight.world.ship() != nullptr; }, 5 * ticksPerSecond) > 0);
        flight.run(20 * ticksPerSecond);
        QCOMPARE(flight.world.players[0].lives, 2);
    }

    void onlyAShipThatWasNotPlacedStartsInGodMode()
    {
        Flight flight(scene({squareAt({0, 0}, 40)}));
        QCOMPARE(flight.runUntil([&] { return flight.world.players[0].lives < 3; }, 300), 151);
        Flight placed(scene({shipAt({0, 0}), squareAt({0, 0}, 40)}));
        QCOMPARE(placed.runUntil([&] { return placed.world.players[0].lives < 3; }, 300), 1);
    }

    void aLevelWithNoGoalEndsOnlyWithTheLastLife()
    {
        Flight flight(scene({shipAt({0, 0})}));
        flight.run(1000);
        for (int life = 3; life > 0; --life) {
            QVERIFY(!flight.world.isFinished());
            flight.runUntil([&] { return flight.world.ship() != nullptr; }, 1000);
            flight.world.ship()->ticksLeft = 1;
            flight.world.ship()->own.add(Property::Lifetime);
            flight.run(1);
        }
        QCOMPARE(flight.world.phase, Phase::GameOver);
    }

    void eachGoalIsWonWhenItIsReached()
    {
        Flight survive(withGoal({GoalType::Survive, 2}, {}));
        QCOMPARE(survive.runUntil([&] { return survive.world.phase == Phase::Victory; }, 500), 120);

        for (const Goal &goal : {Goal{GoalType::Clear, 1}, Goal{GoalType::Score, 200}}) {
            Flight flight(withGoal(goal, {squareAt({200, 0}, 5), squareAt({-200, 0}, 5)}));
            flight.shoot(flight.bodies(Kind::Asteroid)[0]);
            QCOMPARE(flight.world.phase, Phase::Playing);
            QCOMPARE(goalRemaining(flight.world, flight.config()), goal.type == GoalType::Clear ? 1 : 100);
            flight.shoot(flight.bodies(Kind::Asteroid)[0]);
            QCOMPARE(flight.world.phase, Phase::Victory);
        }
    }

    void winningMovesOnWithScoreAndLivesToTheNextLevelsRules()
    {
        Project project = withGoal({GoalType::Clear, 1}, {shipAt({0, 0}), squareAt({0, 0}, 5)});
        Level second{.id = LevelId{2}, .name = "second", .spawn = false, .bodies = {{.position = {300, 0}}}};
        second.overrides.set("ship.size", 30);
        second.overrides.role(Role::Asteroid) = {needleShape};
        project.levels.emplace_back(second);
        Flight flight(project);
        QVERIFY(flight.runUntil([&] { return flight.world.progress.level == second.id; }, 500) > 0);
        QCOMPARE(flight.world.players[0].score, 100);
        QCOMPARE(flight.world.players[0].lives, 2);
        QCOMPARE(flight.world.ship()->size, 30.0);
        QCOMPARE(flight.bodies(Kind::Asteroid)[0].shape, needleShape);
    }

    void difficultyFollowsTheCurveAndTheSliderScalesIt()
    {
        Flight flight({}, 1, 20'000);
        flight.world.players[0].godTicks = 100'000;
        flight.run(1);
        QCOMPARE(flight.count(Kind::Asteroid), 11);
        const Body rock = flight.bodies(Kind::Asteroid)[0];
        flight.edit([](Project &project) { project.settings.set("game.difficulty", 2); });
        flight.run(1);
        QCOMPARE(flight.world.find(rock.id)->velocity.x, 2 * rock.velocity.x);
        flight.run(400);
        QCOMPARE(flight.count(Kind::Asteroid), 23);
    }

    void anEditToPlacementWaitsForTheNextStart()
    {
        Flight flight(scene({shipAt({0, 0}), squareAt({200, 0}, 20)}));
        flight.edit([](Project &project) {
            project.levels[0].edit().bodies.edit([](auto &bodies) { bodies[1].position.x = 300; });
            project.settings.set("ship.size", 40);
        });
        flight.run(1);
        QCOMPARE(flight.world.bodies[1].position.x, 200.0);
        QCOMPARE(flight.world.ship()->size, 40.0);
    }
};

SW_TEST(ProgressTest)

} // namespace
} // namespace sw

#include "ProgressTest.moc"
