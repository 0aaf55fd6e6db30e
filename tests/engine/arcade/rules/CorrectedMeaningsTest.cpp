// What revision 3 corrects. Each case is played under revision 2 as well, which must go on as it was released.
#include "engine/playtest/Playtest.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// The same project, under the last revision before the corrections and under the latest.
struct OldAndNew {
    explicit OldAndNew(const Project &project) : old(project, 1, 0, 0, revision::solidWalls), now(project) {}

    void run(int ticks, const Input &input = {})
    {
        old.run(ticks, input);
        now.run(ticks, input);
    }

    Flight old;
    Flight now;
};

const QByteArray twoShips = "{'kind': 'ship', 'position': [-300, 0]}, {'kind': 'ship', 'position': [300, 0]}";
const QByteArray gem =
    "{'name': 'gem', 'rules': [{'on': 'touch', 'with': 'ship', 'do': [{'add': 'gems', 'by': 1}, {'remove': 'self'}]}]}";

class CorrectedMeaningsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRuleWithNoBodyIsTriedForEachPlayer()
    {
        OldAndNew both(game(
            "'game': {'players': 2}, 'counters': [{'name': 'gems'}, {'name': 'runs', 'per': 'game'}], 'kinds': [" +
                gem +
                "],"
                "'rules': [{'on': 'when', 'if': [['gems', '>=', 1]], 'do': [{'add': 'score', 'by': 5}, {'add': 'runs', 'by': 1}]}]",
            twoShips +
                ", {'kind': 'gem', 'position': [300, 0]}, {'kind': 'gem', 'position': [-300, -100], 'velocity': [0, 200]}"));
        both.run(5);
        QCOMPARE(both.old.world.score(), 0);
        QVERIFY(both.now.world.players[0].score == 0 && both.now.world.players[1].score == 5);
        both.run(60);
        QVERIFY(both.now.world.players[0].score == 5 && both.now.world.players[1].score == 5);
        QCOMPARE(both.now.counter("runs"), 2);
    }

    void itsOtherEffectsRunOnceAndItsElseOnlyIfItHeldForNone()
    {
        Flight flight(game(
            "'game': {'players': 2}, 'counters': [{'name': 'gems'}, {'name': 'runs', 'per': 'game'}, {'name': 'misses', 'per': 'game'}],"
            "'kinds': [" +
                gem +
                "], 'rules': [{'on': 'start', 'do': [{'pick': [{'add': 'lives', 'by': 2}]}, {'add': 'runs', 'by': 1}]},"
                "{'on': 'every', 'seconds': 0.5, 'if': [['gems', '>', 0]], 'do': [{'say': 'Yes'}], 'else': [{'add': 'misses', 'by': 1}]}]",
            twoShips + ", {'kind': 'gem', 'position': [300, -100], 'velocity': [0, 100]}"));
        flight.run(120);
        QVERIFY(flight.world.players[0].lives == 5 && flight.world.players[1].lives == 5);
        QVERIFY(flight.counter("runs") == 1 && flight.counter("misses") == 1);
    }

    void whoeverDestroysABodyIsThePlayerOfItsLastRules()
    {
        OldAndNew both(game(
            "'game': {'players': 2}, 'counters': [{'name': 'kills'}], 'kinds': [{'name': 'mine', 'rules': [{'on': 'destroyed', 'do': [{'add': 'kills', 'by': 1}]}]},"
            "{'name': 'ship', 'rules': [{'on': 'touch', 'with': 'mine', 'do': [{'destroy': 'other'}]}]}]",
            twoShips + ", {'kind': 'mine', 'position': [300, 0]}"));
        both.run(2);
        QVERIFY(both.old.counter("kills", 0) == 1 && both.now.counter("kills", 1) == 1 &&
                both.now.counter("kills", 0) == 0);
    }

    void aShotCountsForTheKindThatFiredItAlsoWhenThatIsGone()
    {
        const GameConfig config(
            game("'game': {'lives': 1}, 'kinds': [{'name': 'turret', 'side': 'enemy', 'rules': [{'on': 'start', 'do': ["
                 "{'spawn': 'bullet', 'aim': 'ship', 'speed': 300}, {'remove': 'self'}]}]}]",
                 "{'kind': 'ship'}, {'kind': 'turret', 'position': [0, -150]}"));
        const GameReport report = playTrial(config, {.seconds = 5, .habit = Habit::Nothing});
        QCOMPARE(killerOf(report.losses.at(0), config.project()), "turret");
    }

    void aWhenRuleThatUndoesItsConditionsIsReadyForTheNextTick()
    {
        OldAndNew both(game(
            "'counters': [{'name': 'coins'}, {'name': 'prizes'}], 'rules': [{'on': 'every', 'seconds': 0, 'do': [{'add': 'coins', 'by': 1}]},"
            "{'on': 'when', 'if': [['coins', '>=', 1]], 'do': [{'add': 'coins', 'by': -1}, {'add': 'prizes', 'by': 1}]}]"));
        both.run(10);
        QVERIFY(both.old.counter("prizes") == 1 && both.now.counter("prizes") == 10);
    }

    void aBodysStartRulesRunBeforeItsOthers()
    {
        OldAndNew both(game(
            "'counters': [{'name': 'n'}], 'kinds': [{'name': 'a', 'rules': [{'on': 'touch', 'with': 'ship', 'once': true, 'do': [{'set': 'n', 'to': 2}]},"
            "{'on': 'start', 'do': [{'set': 'n', 'to': 1}]}]}]",
            "{'kind': 'a'}"));
        both.run(1);
        QVERIFY(both.old.counter("n") == 1 && both.now.counter("n") == 2);
    }

    void whenRulesAndGoalsWaitForTheStartRulesOfWhatWasSpawned()
    {
        const QByteArray kinds =
            "'kinds': [{'name': 'foe', 'side': 'enemy'}, {'name': 'nest', 'rules': [{'on': 'start', 'do': [{'spawn': 'foe'}]}]}]";
        const QByteArray start = "'rules': [{'on': 'start', 'do': [{'spawn': 'nest', 'at': [0, -200]}]}";
        for (const QByteArray &level :
             QByteArrayList{start + ", {'on': 'when', 'if': [['count:foe', '==', 0]], 'do': [{'end': 'win'}]}]",
                            start + "], 'goal': {'type': 'clear'}"}) {
            OldAndNew both(game(kinds, {}, level));
            both.run(30);
            QVERIFY(both.old.world.isWon() && !both.now.world.isWon());
            both.now.shoot(both.now.first("foe"));
            QVERIFY(both.now.world.isWon());
        }
    }

    void clearNeedsSomethingToClear()
    {
        OldAndNew both(
            game("'rules': [{'on': 'every', 'seconds': 2, 'once': true, 'do': [{'spawn': 'saucer', 'at': [0, -200]}]}]",
                 {}, "'goal': {'type': 'clear'}"));
        both.run(125);
        QVERIFY(both.old.world.isWon() && !both.now.world.isWon());
        both.now.shoot(both.now.first("saucer"));
        QVERIFY(both.now.world.isWon());
    }

    void anOlderTimedSetComesBack()
    {
        OldAndNew both(game(
            "'counters': [{'name': 'power', 'start': 1}], 'rules': [{'on': 'start', 'do': [{'set': 'power', 'to': 2, 'for': 5}]},"
            "{'on': 'when', 'if': [['time', '>=', 1]], 'do': [{'set': 'power', 'to': 3, 'for': 1}]}]"));
        both.run(90);
        QCOMPARE(both.now.counter("power"), 3);
        both.run(90);
        QVERIFY(both.old.counter("power") == 1 && both.now.counter("power") == 2);
        both.run(130);
        QCOMPARE(both.now.counter("power"), 1);
    }

    void aSeekerReachesATargetThatStandsStill()
    {
        int orbitsBefore = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Project project = game(
                "'field': {'width': 9000, 'height': 9000}, 'kinds': [{'name': 'a', 'shape': 'ship', 'size': 10, 'side': 'enemy', 'seek': {'target': 'ship'}}]",
                "{'kind': 'ship'}");
            Properties &seek = project.kinds[0].edit().values;
            seek.set(Property::Thrust, random.between(80, 600));
            seek.set(Property::TurnRate, random.between(90, 400));
            seek.set(Property::TopSpeed, random.between(80, 300));
            const Vec position = direction(random.between(0, 360)) * random.between(60, 400);
            const Vec velocity = direction(random.between(0, 360)) * random.between(0, 80);
            project.levels[0].edit().bodies.push_back(
                {project.kinds[0]->id, {}, position, velocity, random.between(0, 360)});
            OldAndNew both(project);
            both.run(900);
            orbitsBefore += both.old.count(EventType::LifeLost) == 0 ? 1 : 0;
            QVERIFY2(both.now.count(EventType::LifeLost) == 1, qPrintable(QString("seed %1").arg(seed)));
        }
        QVERIFY(orbitsBefore > 20);
    }

    void aTurnRateOfZeroMeansNoTurning()
    {
        OldAndNew both(game("'ship': {'steering': 'direct', 'turnRate': 0}"));
        both.run(2, {.aim = {1, 0}});
        both.run(2, {.facing = Vec(100, 0)});
        QVERIFY(both.old.world.ship()->angle == 90 && both.now.world.ship()->angle == 0);
    }

    void aNewShipStartsInItsPlaceThoughAWallIsNear()
    {
        OldAndNew both(game(
            "'respawn': {'clearRadius': 100}",
            "{'kind': 'ship', 'lifetime': 0.1}, {'kind': 'wall', 'shape': 'box', 'position': [65, 0], 'size': 50}"));
        both.run(400);
        QVERIFY(both.old.world.ship()->position != Vec(0, 0) && both.now.world.ship()->position == Vec(0, 0));
    }

    void theScoreKeepsItsFractions()
    {
        OldAndNew both(game("'rules': [{'on': 'every', 'seconds': 0, 'do': [{'add': 'score', 'by': 0.1}]}]"));
        both.run(29);
        QVERIFY(both.old.world.score() == 0 && both.now.world.score() == 2);
        both.run(1);
        QCOMPARE(both.now.world.score(), 3);
    }

    void aBodyWrapsWhenAllItsPartsHaveLeft()
    {
        Flight flight(game("'kinds': [{'name': 'tail', 'size': 10}, {'name': 'boss', 'rules': [{'on': 'start', 'do': ["
                           "{'spawn': 'tail', 'count': 2, 'spread': 180, 'offset': [0, -150], 'attach': true}]}]}]",
                           "{'kind': 'boss', 'position': [400, 200], 'velocity': [240, 0]}"));
        flight.run(1);
        int wraps = 0;
        for (int tick = 0; tick < 120; ++tick) {
            const std::vector<Body> before = flight.bodies("tail");
            flight.run(1);
            for (std::size_t i = 0; i < before.size(); ++i) {
                const double now = flight.bodies("tail")[i].position.x;
                const bool jumped = now < before[i].position.x;
                QVERIFY(!jumped || (before[i].position.x > 512 && now < -512));
                wraps += jumped ? 1 : 0;
            }
        }
        QCOMPARE(wraps, 2);
    }

    void aSpawnedSaucerLeavesAsOneThatArrived()
    {
        OldAndNew both(
            game("'rules': [{'on': 'start', 'do': [{'spawn': 'saucer', 'at': [-500, 0], 'angle': 90, 'speed': 110}]}]",
                 "{'kind': 'ship', 'position': [0, 300], 'side': 'none'}"));
        both.run(1200);
        QVERIFY(both.old.count("saucer") == 1 && both.now.count("saucer") == 0);
    }

    void aShipComesBackFromHyperspaceAsTheBodyThatItWas()
    {
        OldAndNew both(game("'hyperspace': {'risk': 0}"));
        const BodyId id = both.now.world.ship()->id;
        both.run(1, {.hyperspace = true});
        both.run(200);
        QVERIFY(both.old.world.ship()->id != id && both.now.world.ship()->id == id);
    }
};

SW_TEST(CorrectedMeaningsTest)

} // namespace
} // namespace sw

#include "CorrectedMeaningsTest.moc"
