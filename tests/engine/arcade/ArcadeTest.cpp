#include "engine/arcade/Lives.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <set>

namespace sw {
namespace {

Project emptyArcade(const std::vector<PlacedBody> &bodies = {})
{
    Project project = preset("arcade");
    project.levels = scene(bodies).levels;
    return project;
}

Flight immortal(std::int64_t score = 0)
{
    Flight flight(preset("arcade"), 1, score);
    flight.world.players[0].godTicks = 100'000'000;
    return flight;
}

Body nextSaucer(Flight &flight)
{
    const auto saucers = [&] { return flight.count(Kind::Saucer) + flight.count(Kind::SmallSaucer); };
    flight.runUntil([&] { return saucers() == 0; }, 10'000);
    flight.runUntil([&] { return saucers() == 1; }, 10'000);
    return flight.bodies(flight.count(Kind::Saucer) > 0 ? Kind::Saucer : Kind::SmallSaucer).at(0);
}

class ArcadeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theShipHandlesLikeTheCabinets()
    {
        Flight flight(emptyArcade());
        QCOMPARE(flight.config().field().extent, Vec(1024, 768));
        QCOMPARE(flight.config().field().wrap, Wrap::Portal);
        SW_NEAR(flight.config().poseOf(*flight.world.ship()).hull->box().size().y * flight.world.ship()->size, 24, 0.5);
        flight.run(60, {.turn = 1});
        SW_NEAR(flight.world.ship()->angle, 260, 1e-6);
        const auto speed = [&] { return length(flight.world.ship()->velocity); };
        flight.run(1, {.thrust = true});
        SW_NEAR(speed() * ticksPerSecond, 235, 1);
        flight.run(59, {.thrust = true});
        SW_NEAR(speed(), 235, 1e-6); // Nothing was lost to drag.
        flight.run(1200, {.thrust = true});
        SW_NEAR(speed(), 490, 3);
        SW_NEAR(toSeconds(flight.runUntil([&, top = speed()] { return speed() <= top / 2; }, 600)), 2.9, 0.05);
    }

    void fourBulletsTakeOnTheShipsVelocity()
    {
        Flight flight(emptyArcade({{.kind = Kind::Ship, .velocity = {100, 0}}}));
        flight.run(1, {.fire = true});
        QCOMPARE(flight.bodies(Kind::Bullet).at(0).velocity, Vec(100, -485));
        QCOMPARE(
            toSeconds(1 + flight.runUntil([&] { return flight.count(Kind::Bullet) == 0; }, 600, {.holdFire = true})),
            1.15);
        flight.run(20, {.fire = true});
        QCOMPARE(flight.count(Kind::Bullet), 4);
    }

    void wavesGrowAndRocksHalve()
    {
        Flight flight = immortal();
        flight.edit([](Project &project) { project.settings.setCurve(CurveId::SaucerRate, {{{0, 0}}}); });
        std::map<double, std::set<double>> worths;
        for (const int rocks : {4, 6, 8, 10, 11, 11}) {
            SW_NEAR(flight.runUntil([&] { return flight.count(Kind::Asteroid) > 0; }, 600), rocks == 4 ? 1 : 120, 1);
            QCOMPARE(flight.count(Kind::Asteroid), rocks);
            for (const Body &rock : flight.bodies(Kind::Asteroid))
                QVERIFY(rock.size == 32 && (std::abs(rock.position.x) == 512 || std::abs(rock.position.y) == 384));
            flight.log.clear();
            while (flight.count(Kind::Asteroid) > 0)
                flight.shoot(flight.bodies(Kind::Asteroid)[0]);
            int broken = 0;
            for (const Event &event : flight.log) {
                if (event.type != EventType::Destroyed || !event.body.has(Property::Splits))
                    continue;
                ++broken;
                worths[event.body.size].insert(event.amount);
                QCOMPARE(event.body.spin, 0.0);
                for (const double speed : {event.body.velocity.x, event.body.velocity.y})
                    QVERIFY(std::abs(speed) >= 45 && std::abs(speed) <= 240);
            }
            QCOMPARE(broken, 7 * rocks);
        }
        QVERIFY((worths == decltype(worths){{32, {20}}, {16, {50}}, {8, {100}}}));
        QCOMPARE(flight.world.players[0].lives, 3 + flight.world.players[0].score / 10'000);
    }

    void theShipWaitsForTheCentreToClear()
    {
        Flight flight(emptyArcade({{.kind = Kind::Ship, .values = {{Property::Lifetime, 0.1}}},
                                   {.position = {40, 0}, .velocity = {30, 0}, .values = {{Property::Size, 8.0}}}}));
        flight.run(10);
        flight.runUntil([&] { return flight.world.ship() != nullptr; }, 600);
        QCOMPARE(flight.world.ship()->position, Vec(0, 0));
        SW_NEAR(flight.bodies(Kind::Asteroid)[0].position.x, 128 + 7, 2);
    }

    void saucersComeSoonerAndSmaller_data()
    {
        QTest::addColumn<int>("score");
        QTest::addColumn<double>("gap");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("worth");
        QTest::newRow("first") << 0 << 9.5 << 40 << 200;
        QTest::newRow("late") << 40'000 << 2.1 << 20 << 1000;
    }

    void saucersComeSoonerAndSmaller()
    {
        QFETCH(int, score);
        Flight flight = immortal(score);
        const Body saucer = nextSaucer(flight);
        QTEST(std::round(10 * toSeconds(flight.world.tick)) / 10, "gap");
        QTEST(static_cast<int>(flight.config().poseOf(saucer).hull->box().size().x * saucer.size), "width");
        QCOMPARE(std::abs(saucer.velocity.x), 120.0);
        flight.shoot(saucer);
        QTEST(static_cast<int>(flight.world.players[0].score - score), "worth");
    }

    void aSaucerCrossesOnceFiringAndSwerving()
    {
        Flight flight = immortal();
        flight.run(1);
        for (Body &body : flight.world.bodies)
            body.size = body.has(Property::Splits) ? 1e-3 : body.size;
        Body saucer = nextSaucer(flight);
        int shots = 0;
        for (; flight.world.find(saucer.id);) {
            const double climb = saucer.velocity.y;
            saucer = *flight.world.find(saucer.id);
            QVERIFY(saucer.velocity.y == climb || saucer.age % 120 == 1);
            shots += static_cast<int>(std::ranges::count(flight.tick(), EventType::Fired, &Event::type));
        }
        SW_NEAR(toSeconds(saucer.age), 1024.0 / 120, 0.05);
        QCOMPARE(shots, static_cast<int>(1024.0 / 120 / 0.65));
    }

    void aSmallSaucerAimsBetterLaterAndALargeOneNotAtAll()
    {
        for (const auto &[small, score, error] :
             {std::tuple(true, 34'000, 22), std::tuple(true, 35'000, 11), std::tuple(false, 35'000, 180)}) {
            Flight flight(emptyArcade({{.kind = small ? Kind::SmallSaucer : Kind::Saucer, .position = {0, 200}}}), 1,
                          score);
            flight.world.players[0].godTicks = 100'000;
            flight.run(12'000);
            double widest = 0;
            for (const Event &event : flight.log)
                widest = std::max(widest, std::abs(heading(event.body.velocity)));
            SW_NEAR(widest, error * 0.98, error * 0.02);
        }
    }

    void hyperspaceLandsAtRestAndIsSaferInACrowd_data()
    {
        QTest::addColumn<std::size_t>("rocks");
        QTest::addColumn<int>("perThousand");
        for (const auto &[rocks, perThousand] : {std::pair(1, 250), {4, 250}, {11, 125}, {19, 0}})
            QTest::addRow("%d rocks", rocks) << static_cast<std::size_t>(rocks) << perThousand;
    }

    void hyperspaceLandsAtRestAndIsSaferInACrowd()
    {
        QFETCH(std::size_t, rocks);
        QFETCH(int, perThousand);
        const Project project =
            emptyArcade(std::vector<PlacedBody>(rocks, {.position = {500, 380}, .values = {{Property::Size, 1.0}}}));
        int lost = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Flight flight(project, seed);
            flight.run(10, {.thrust = true});
            flight.run(1, {.hyperspace = true});
            QCOMPARE(toSeconds(flight.runUntil([&] { return flight.world.players[0].state != ShipState::InHyperspace; },
                                               100)),
                     0.8);
            QVERIFY(!flight.world.ship() || flight.world.ship()->velocity == Vec(0, 0));
            lost += 3 - flight.world.players[0].lives;
        }
        SW_NEAR(lost, perThousand, 0.2 * perThousand);
    }
};

SW_TEST(ArcadeTest)

} // namespace
} // namespace sw

#include "ArcadeTest.moc"
