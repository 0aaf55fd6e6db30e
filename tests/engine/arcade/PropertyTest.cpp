// There is one sort of kind: whatever a built-in kind can do, a project's own can, by the same properties.
#include "engine/arcade/Levels.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class PropertyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPropertyIsTheFirstOfThePlacedBodyTheLevelTheKindAndTheDefault()
    {
        Flight flight(
            game("'kinds': [{'name': 'a', 'health': 2, 'size': 20, 'points': 5, 'weight': 2}]",
                 "{'kind': 'a', 'position': [0, 200]}, {'kind': 'a', 'position': [0, -200], 'health': 4, 'points': 9}",
                 "'overrides': {'kinds': {'a': {'health': 3, 'points': 7, 'shape': 'circle'}}}"));
        const auto valuesOf = [&flight](std::size_t index) {
            const Body body = flight.bodies("a")[index];
            const Traits &traits = flight.config().traitsOf(body);
            return QList{body.health, traits[Property::Points], body.size, traits[Property::Weight], body.drag};
        };
        QCOMPARE(valuesOf(0), (QList<double>{3, 7, 20, 2, 1}));
        QCOMPARE(valuesOf(1), (QList<double>{4, 9, 20, 2, 1}));
        QVERIFY(flight.config().figureOf(flight.first("a")).hull.isRound());

        flight.edit([](Project &project) {
            project.kinds[0].edit().values.overrideWith(
                {{Property::Points, 1.0}, {Property::Weight, 6.0}, {Property::Size, 30.0}});
        });
        flight.run(1);
        QCOMPARE(valuesOf(1), (QList<double>{4, 9, 30, 6, 1}));
    }

    void followingTheProjectAgainChangesNothing()
    {
        for (int seed = 1; seed <= 25; ++seed) {
            Flight plain(randomProject(seed));
            Flight refreshed(randomProject(seed));
            while (plain.world.tick < 120 && plain.world.bodies.size() < 200) {
                refreshed.world.followed = {};
                refreshed.runBoth(1, scriptedInputs(plain.world.tick));
                plain.runBoth(1, scriptedInputs(plain.world.tick));
                QVERIFY2(stateHash(plain.world) == stateHash(refreshed.world),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(plain.world.tick)));
            }
        }
    }

    void anOwnKindIsFlownAndCostsALife()
    {
        Project project = game("'kinds': [{'name': 'tank', 'control': 'direct'}]",
                               "{'kind': 'tank'}, {'kind': 'asteroid', 'position': [250, 0]}");
        project.levels[0].edit().bodies.push_back({.kind = project.kinds[0]->id, .position = {0, 300}}); // A spare one.
        Flight flight(project);
        QCOMPARE(flight.count("ship"), 0);
        flight.run(20, {.fire = true, .stick = {1, 0}});
        QVERIFY(flight.bodies("tank")[0].position.x > 10 && flight.bodies("tank")[1].position.x == 0);
        QCOMPARE(flight.count(EventType::Fired), 0);
        QVERIFY(flight.runUntil([&] { return flight.world.players[0].lives == 2; }, 300, {.stick = {1, 0}}) > 0);
        QVERIFY(flight.runUntil([&] { return flight.world.ship() != nullptr; }, 300) > 0);
        QCOMPARE(flight.world.ship()->kind, flight.first("tank").kind);
    }

    void aGunFiresAnyKindByTheBulletsSettings()
    {
        Flight flight(game(
            "'bullets': {'speed': 300, 'most': 2, 'lifetime': 1}, 'kinds': [{'name': 'ship', 'gun': 'dart'}, {'name': 'dart', 'size': 9}, {'name': 'foe', 'side': 'enemy', 'points': 7}]",
            "{'kind': 'ship'}, {'kind': 'foe', 'position': [0, -100]}"));
        flight.run(5, {.fire = true});
        QVERIFY(flight.count("dart") == 2 && flight.count("bullet") == 0);
        SW_NEAR(flight.first("dart").velocity.y, -300, 1e-9);
        flight.run(70);
        QVERIFY(flight.count("dart") == 0 && flight.world.score() == 7);
    }

    void anOwnKindArrivesInWavesAndSplitsIntoItself()
    {
        Project project = game(
            "'arrival': {'kind': 'blob'}, 'kinds': [{'name': 'blob', 'size': 80, 'side': 'hazard', 'splits': true, 'points': 3}]");
        project.levels[0].edit().spawn = true;
        Flight flight(project);
        flight.run(1);
        const int arrived = flight.count("blob");
        QVERIFY(arrived > 0 && flight.count("asteroid") == 0);
        const Body first = flight.first("blob");
        flight.shoot(first);
        QVERIFY(flight.count("blob") > arrived && flight.bodies("blob").back().size < first.size);
        QCOMPARE(flight.world.score(), 3);
    }

    void anOwnKindRaids()
    {
        Flight flight(game("'kinds': [{'name': 'a', 'side': 'enemy', 'raid': 'aimed', 'gun': 'bullet'}]",
                           "{'kind': 'ship'}, {'kind': 'a', 'position': [0, -200]}"));
        QVERIFY(flight.runUntil([&] { return flight.count("saucerBullet") > 0; }, 200) > 0);
    }

    void eachNameMeansThatKindAlone()
    {
        Flight flight(game(
            "'rules': [{'on': 'start', 'do': [{'remove': ['asteroid', 'saucer', 'bullet']}]}]",
            "{'kind': 'ship', 'position': [0, 300]}, {'kind': 'asteroid'}, {'kind': 'wall', 'position': [200, 0]}, {'kind': 'saucer'},"
            "{'kind': 'smallSaucer', 'position': [-200, 0]}, {'kind': 'bullet'}, {'kind': 'saucerBullet', 'position': [0, -200]}"));
        flight.run(1);
        QStringList left;
        for (const Body &body : flight.world.bodies)
            left += QString::fromUtf8(flight.config().kindOf(body).name);
        QCOMPARE(left, (QStringList{"ship", "wall", "smallSaucer", "saucerBullet"}));
    }

    void aShotIsOneBySayingSoAndNotByItsSize()
    {
        const auto remaining = [](const QByteArray &keys) {
            Flight flight(game("'kinds': [{'name': 'a', 'side': 'enemy', " + keys + "}]",
                               "{'kind': 'a', 'position': [0, 200]}", "'goal': {'type': 'clear'}"));
            return goalRemaining(flight.world, flight.config());
        };
        QCOMPARE(remaining("'size': 2"), 1);
        QCOMPARE(remaining("'size': 40, 'shot': true"), 0);
    }

    void eachEdgeHasItsOwnWay()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'size': 2, 'edge': ['wrap', 'bounce', 'stop', 'remove']}]",
            "{'kind': 'a', 'velocity': [-600, 0]}, {'kind': 'a', 'velocity': [600, 0]}, {'kind': 'a', 'velocity': [0, -600]}, {'kind': 'a', 'velocity': [0, 600]}"));
        flight.run(60);
        const std::vector<Body> bodies = flight.bodies("a");
        QCOMPARE(bodies.size(), 3U);
        QVERIFY(bodies[0].position.x > 400 && bodies[0].velocity.x < 0);
        SW_NEAR(bodies[1].position.x, 424, 1e-6);
        QCOMPARE(bodies[2].position.y, -384);
    }

    void aBuiltInKindsNumberHasOnePlace()
    {
        const Project project = game("'kinds': [{'name': 'ship', 'drag': 1.05, 'bounciness': 1}]");
        QCOMPARE(project.settings.number("ship.drag"), 1.05);
        QCOMPARE(project.kinds[0]->values, (Properties{{Property::Bounciness, 1.0}}));
    }
};

SW_TEST(PropertyTest)

} // namespace
} // namespace sw

#include "PropertyTest.moc"
