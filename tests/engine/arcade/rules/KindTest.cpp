#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class KindTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whoHitsWhom_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<bool>("hits");
        const auto row = [](const char *first, const char *second, bool hits) {
            QTest::addRow("%s, %s", first, second) << QByteArray(first) << QByteArray(second) << hits;
        };
        row("'enemy'", "'player'", true);
        row("'enemy'", "'hazard'", true);
        row("'player'", "'hazard'", true);
        row("'enemy'", "'enemy'", false);
        row("'player'", "'player'", false);
        row("'none'", "'enemy'", false);
        row("'enemy', 'fixed': true", "'hazard'", true);
        row("'enemy', 'fixed': true", "'hazard', 'fixed': true", false);
    }

    void whoHitsWhom()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        Flight flight(game("'kinds': [{'name': 'a', 'side': " + first + "}, {'name': 'b', 'side': " + second + "}]",
                           "{'kind': 'a', 'position': [200, 0]}, {'kind': 'b', 'position': [210, 0]}"));
        flight.run(1);
        QTEST(flight.count("a") + flight.count("b") == 0, "hits");
    }

    void everyOneOfManyKindsMeetsItsFoes()
    {
        QByteArrayList kinds;
        QByteArrayList bodies;
        for (int i = 0; i < 140; ++i) {
            const QByteArray name = "'k" + QByteArray::number(i) + "'";
            kinds +=
                "{'name': " + name + ", 'size': 2, 'side': " + ((i % 70 < 35) == (i < 70) ? "'enemy'}" : "'hazard'}");
            bodies += "{'kind': " + name + ", 'position': [" + QByteArray::number(i % 70 * 10 - 350) + ", 200]}";
        }
        Flight flight(game("'kinds': [" + kinds.join(',') + "]", bodies.join(',')));
        flight.run(1);
        QCOMPARE(flight.count(EventType::Destroyed), 140);
    }

    void aBossTakesAsManyShotsAsItHasHealthAndThenScores()
    {
        Flight flight(game("'kinds': [{'name': 'boss', 'side': 'enemy', 'health': 3, 'points': 700}]",
                           "{'kind': 'boss', 'position': [200, 0]}", "'goal': {'type': 'clear'}"));
        for (const int left : {2, 1}) {
            flight.shoot(flight.first("boss"));
            QCOMPARE(flight.first("boss").health, left);
            QVERIFY(flight.first("boss").flash > 0);
            QCOMPARE(goalRemaining(flight.world, flight.config()), 1);
        }
        flight.shoot(flight.first("boss"));
        QCOMPARE(flight.world.players[0].score, 700);
        QCOMPARE(flight.world.phase, Phase::Victory);
    }

    void twoThatSurviveAHitHitAgainAfterHalfASecond()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'side': 'enemy', 'health': 9}, {'name': 'b', 'side': 'hazard', 'indestructible': true}]",
            "{'kind': 'a', 'position': [200, 0]}, {'kind': 'b', 'position': [210, 0]}"));
        flight.run(30);
        QCOMPARE(flight.first("a").health, 8);
        flight.run(1);
        QCOMPARE(flight.first("a").health, 7);
    }

    void aBodySparesItsSpawnerAndAllThatItIsJoinedTo()
    {
        Flight flight(game(
            "'kinds': [{'name': 'a', 'side': 'enemy', 'rules': [{'on': 'start', 'do': [{'spawn': 'b', 'attach': true}]}]},"
            "{'name': 'b', 'side': 'hazard', 'rules': [{'on': 'start', 'do': [{'spawn': 'c', 'attach': true}]}]},"
            "{'name': 'c', 'side': 'player'},"
            "{'name': 'd', 'side': 'enemy', 'rules': [{'on': 'start', 'do': [{'spawn': 'c'}]}]}]",
            "{'kind': 'a', 'position': [200, 0]}, {'kind': 'd', 'position': [-200, 0]}"));
        flight.run(10);
        QCOMPARE(flight.count("c"), 2);
        QCOMPARE(flight.count(EventType::Hit), 0);
    }

    void edges_data()
    {
        QTest::addColumn<QByteArray>("edge");
        QTest::addColumn<Vec>("position");
        QTest::addColumn<Vec>("velocity");
        QTest::newRow("bounce") << QByteArray("'bounce'") << Vec(504, 374) << Vec(-600, -600);
        QTest::newRow("stop") << QByteArray("'stop'") << Vec(512, 384) << Vec(0, 0);
        QTest::newRow("pair") << QByteArray("['wrap', 'stop']") << Vec(-504, 384) << Vec(600, 0);
    }

    void edges()
    {
        QFETCH(QByteArray, edge);
        Flight flight(game("'field': {'wrap': 'portal'}, 'kinds': [{'name': 'a', 'edge': " + edge +
                               "}, {'name': 'b', 'edge': 'remove'}]",
                           "{'kind': 'a', 'position': [510, 384], 'velocity': [600, 600]},"
                           "{'kind': 'b', 'position': [0, -380], 'velocity': [0, -600]}"));
        flight.run(1);
        QTEST(flight.first("a").position, "position");
        QTEST(flight.first("a").velocity, "velocity");
        QCOMPARE(flight.count("b"), 0);
    }

    void gravityGoesByWeight()
    {
        Flight flight(
            game("'field': {'gravityY': 30}, 'kinds': [{'name': 'a', 'weight': -2}, {'name': 'b', 'fixed': true}]",
                 "{'kind': 'a'}, {'kind': 'b'}, {'kind': 'asteroid', 'position': [300, 0]}"));
        flight.run(60);
        SW_NEAR(flight.first("a").velocity.y, -60, 1e-9);
        SW_NEAR(flight.first("asteroid").velocity.y, 30, 1e-9);
        QCOMPARE(flight.first("b").position, Vec(0, 0));
    }

    void aPullFallsWithTheSquareOfTheDistance()
    {
        Flight flight(game("'kinds': [{'name': 'sun', 'size': 50, 'pull': {'strength': 120}}, {'name': 'a'}]",
                           "{'kind': 'sun'}, {'kind': 'a', 'position': [100, 0]}, {'kind': 'a', 'position': [200, 0]},"
                           "{'kind': 'a', 'position': [10, 0]}"));
        flight.run(1);
        const std::vector<Body> pulled = flight.bodies("a");
        SW_NEAR(pulled[0].velocity.x, -2, 1e-9);
        SW_NEAR(pulled[1].velocity.x, -0.5, 1e-9);
        SW_NEAR(pulled[2].velocity.x, -8, 1e-9);
        QCOMPARE(flight.first("sun").velocity, Vec(0, 0));
    }

    void aSeekerTakesTheShortWayAndKeepsItsLimits()
    {
        Flight flight(game(
            "'field': {'wrap': 'portal'}, 'kinds': [{'name': 'a', 'seek': {'target': 'ship', 'turnRate': 60}},"
            "{'name': 'b', 'seek': {'target': 'ship', 'thrust': 600, 'topSpeed': 50}},"
            "{'name': 'c', 'seek': {'target': 'ship', 'thrust': 600, 'range': 100}}]",
            "{'kind': 'ship', 'position': [-450, 0]}, {'kind': 'a', 'position': [450, 0]}, {'kind': 'b'}, {'kind': 'c'}"));
        flight.run(30);
        SW_NEAR(flight.first("a").angle, 30, 1e-9);
        flight.run(90);
        SW_NEAR(flight.first("a").angle, 90, 1e-9);
        QCOMPARE(flight.first("a").position, Vec(450, 0));
        SW_NEAR(length(flight.first("b").velocity), 50, 1e-9);
        QVERIFY(flight.first("b").velocity.x < -45);
        QCOMPARE(flight.first("c").position, Vec(0, 0));
    }

    void theNearestIsAsAPlainSearchFindsIt()
    {
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            Project project = game("'kinds': [{'name': 'a'}]");
            project.settings.choose("field.wrap", round % 2 == 0 ? Wrap::Classic : Wrap::Portal);
            Flight flight(project);
            const Field field = flight.config().field();
            const double spread = round % 5 == 0 ? 0 : random.between(1, 600);
            const Vec centre(random.within(512), 0);
            Budget budget = Budget::endless();
            Census census;
            census.start(flight.world, flight.config().kinds(), budget);
            const std::size_t selector = flight.config().kinds().names().selector("a").value();
            for (int i = 0; i < 300; ++i) {
                Body body{.kind = project.kinds[0]->id, .position = centre};
                body.position.x += random.within(spread);
                body.position.y += random.within(spread);
                const Body &self = flight.world.add(body);
                const Vec from = i % 2 == 0 ? body.position : direction(i * 37) * random.between(0, 700);
                double least = infinity;
                for (const Body &other : flight.bodies("a"))
                    least =
                        std::min(least, other.id == self.id ? infinity : length(field.offset(from, other.position)));
                const double found =
                    std::sqrt(census.nearest(selector, from, flight.world.indexOf(self), field).distanceSquared);
                QVERIFY2(found == least || std::abs(found - least) < 1e-9, QByteArray::number(round));
            }
        }
    }

    void aCrowdThatAsksInTurnFindsWhatAPlainSearchFinds()
    {
        Random random(6);
        for (const Wrap wrap : {Wrap::Classic, Wrap::Portal}) {
            Project project = game("'kinds': [{'name': 'a'}]");
            project.settings.choose("field.wrap", wrap);
            Flight flight(project);
            const Field field = flight.config().field();
            std::vector<Body> &bodies = flight.world.bodies;
            for (int i = 0; i < 1500; ++i) {
                Body body{.kind = project.kinds[0]->id};
                body.position.x = random.within(512);
                body.position.y = random.within(384);
                flight.world.add(body);
            }
            Budget budget = Budget::endless();
            Census census;
            census.start(flight.world, flight.config().kinds(), budget);
            const std::size_t selector = flight.config().kinds().names().selector("a").value();
            for (std::uint32_t self = 0; self < bodies.size(); ++self) {
                // Some ask about another place, and from halfway on some of the crowd are gone.
                const Vec from = bodies[self].position + Vec(self % 7 == 0 ? 30 : 0, 0);
                if (self > 750 && self % 5 == 0) {
                    bodies[self - 700].gone = true;
                    census.noteGone(bodies[self - 700]);
                }
                double least = infinity;
                for (const Body &other : bodies) {
                    if (&other != &bodies[self] && !other.gone && other.kind == project.kinds[0]->id)
                        least = std::min(least, length(field.offset(from, other.position)));
                }
                const PointTree::Nearest found = census.nearest(selector, from, self, field);
                QVERIFY(std::abs(length(field.offset(from, bodies[found.index.value()].position)) - least) < 1e-9);
            }
        }
    }

    void anEditReachesTheRunningGame()
    {
        Flight flight(
            game("'kinds': [{'name': 'a', 'side': 'enemy', 'health': 5}]",
                 "{'kind': 'a', 'position': [200, 0]}, {'kind': 'a', 'size': 7, 'spin': 3, 'position': [-200, 0]}"));
        flight.shoot(flight.first("a"));
        flight.edit([](Project &project) {
            project.kinds[0].edit().values = {{Property::Size, 40.0}, {Property::Spin, 9.0}, {Property::Health, 20.0}};
        });
        flight.run(1);
        const std::vector<Body> bodies = flight.bodies("a");
        QVERIFY(bodies[0].size == 40 && bodies[0].spin == 9 && bodies[0].side == Side::None);
        QCOMPARE(bodies[0].health, 19);
        QVERIFY(bodies[1].size == 7 && bodies[1].spin == 3);

        flight.edit([](Project &project) {
            project.kinds.clear();
            project.levels[0].edit().bodies = {};
        });
        flight.run(1);
        QCOMPARE(flight.world.bodies.size(), 1);
    }
};

SW_TEST(KindTest)

} // namespace
} // namespace sw

#include "KindTest.moc"
