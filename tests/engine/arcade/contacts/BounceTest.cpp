#include "engine/collision/NarrowPhase.h"
#include "tests/support/RockField.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// The ship waits far outside a field that nothing else leaves.
Project table(std::vector<PlacedBody> rocks, double extent = 100'000)
{
    rocks.push_back({.kind = Kind::Ship, .position = {40'000, 40'000}});
    Project project = scene(rocks);
    project.settings.set("collision.rockBounce", 1);
    project.settings.set("field.width", extent);
    project.settings.set("field.height", extent);
    return project;
}

struct Totals {
    explicit Totals(const Flight &flight)
    {
        for (const Body &rock : flight.bodies(Kind::Asteroid)) {
            const double mass = rock.size * rock.size;
            momentum += rock.velocity * mass;
            energy +=
                mass * lengthSquared(rock.velocity) / 2 + mass * mass * std::pow(rock.spin * radiansPerDegree, 2) / 4;
        }
    }

    Vec momentum{0, 0};
    double energy = 0;
};

/// Whether any two edges cross, with no tree, grid or early way out.
bool edgesCross(const Pose &a, const Pose &b)
{
    const Transform aToField = a.toField();
    const Transform bToField = b.toField();
    for (const Segment &ofA : a.hull->edges()) {
        for (const Segment &ofB : b.hull->edges()) {
            if (touch(aToField(ofA), bToField(ofB), 0))
                return true;
        }
    }
    return false;
}

/// Solid bodies may graze within their skin.
bool crossDeeply(Pose a, Pose b)
{
    a.size -= 2 * solidSkin;
    b.size -= 2 * solidSkin;
    return edgesCross(a, b);
}

/// Tries every pair of rocks at evenly spaced moments of their last moves, and gives the first at which each crosses.
std::map<Grid::Pair, double> plainSweep(const World &world, const LevelConfig &config, int moments)
{
    const auto poseAt = [&](const Body &body, double time) {
        return Pose{&config.figureOf(body).hull, body.positionAt(time), body.size, body.angleAt(time)};
    };
    std::map<Grid::Pair, double> times;
    for (std::uint32_t i = 0; i < world.bodies.size(); ++i) {
        for (std::uint32_t j = i + 1; j < world.bodies.size(); ++j) {
            const Body &a = world.bodies[i];
            const Body &b = world.bodies[j];
            if (!a.has(Property::Splits) || !b.has(Property::Splits) ||
                length(a.position - b.position) > a.size + b.size + 20)
                continue;
            for (int moment = 0; moment <= moments && !times.contains({i, j}); ++moment) {
                if (const double time = static_cast<double>(moment) / moments;
                    edgesCross(poseAt(a, time), poseAt(b, time)))
                    times[{i, j}] = time;
            }
        }
    }
    return times;
}

class BounceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void equalSquaresSwapVelocitiesInOneBounce()
    {
        Flight flight(table({squareAt({-100, 0}, 20, {120, 0}), squareAt({0, 0}, 20)}));
        flight.run(90);
        QCOMPARE(flight.count(EventType::Bounced), 1);
        SW_NEAR(flight.world.bodies[0].velocity.x, 0, 1e-9);
        SW_NEAR(flight.world.bodies[1].velocity.x, 120, 1e-9);
    }

    void outlinesDecideAndNotCircles()
    {
        Flight flight(table({squareAt({-100, 42}, 20, {120, 0}), squareAt({0, 0}, 20)}));
        flight.run(120);
        QCOMPARE(flight.count(EventType::Bounced), 0);
    }

    void concaveRocksKeepMomentumAndEnergyAndPart()
    {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            std::vector<PlacedBody> rocks;
            for (const double side : {-1, 1}) {
                PlacedBody &rock = rocks.emplace_back();
                rock.values.set(Property::Size, random.between(15, 50));
                rock.position = {side * 70, random.within(8)};
                rock.velocity.x = -side * random.between(30, 300);
                rock.angle = random.between(0, 360);
                rock.values.set(Property::Spin, random.within(120));
            }
            Flight flight(table(rocks));
            const Totals before(flight);
            flight.run(600);
            const Totals after(flight);
            SW_NEAR(length(after.momentum - before.momentum), 0, 1e-6);
            SW_NEAR(after.energy / before.energy, 1, 1e-9);
            SW_NEAR(flight.count(EventType::Bounced), 4, 3);
            QVERIFY(!circlesTouch(flight.config().poseOf(flight.world.bodies[0]),
                                  flight.config().poseOf(flight.world.bodies[1])));
        }
    }

    void theBenchmarksFieldPlaysAsUnderThePlainSweep()
    {
        constexpr int moments = 16;
        Flight flight(rockField(1'000));
        flight.run(120); // The rocks that were placed on each other part.
        int compared = 0;
        for (int round = 0; round < 12; ++round, flight.run(10)) {
            World moved = flight.world;
            for (Body &body : moved.bodies)
                move(body);
            std::map<Grid::Pair, double> expected = plainSweep(moved, flight.config(), moments);
            ContactFinder::Memory memory;
            ContactFinder finder(moved, flight.config(), memory);
            while (const std::optional<Collision> found = finder.next()) {
                // A graze between two of the plain sweep's moments is unknown to it, so such a contact is checked by
                // itself.
                const auto &[a, b] = found->poses;
                QVERIFY(found->contact.time == 0 || !NarrowPhase().crossingPoints(a, b, 2 * solidSkin, 1).empty());
                if (const auto plain = expected.extract({found->a, found->b})) {
                    QVERIFY(found->contact.time <= plain.mapped() + 0.1 / moments || !crossDeeply(a, b));
                    compared += found->contact.time >= plain.mapped() - 1.1 / moments ? 1 : 0;
                }
            }
            for (const auto &[pair, time] : expected)
                QVERIFY(!crossDeeply(flight.config().poseOf(moved.bodies[pair.first]),
                                     flight.config().poseOf(moved.bodies[pair.second])));
        }
        QVERIFY(compared > 50);
    }

    void theBenchmarksFieldKeepsItsReleasedHash()
    {
        Flight flight(rockField(1'000, Outline::Concave12, 1), 1, 0, 0, revision::first);
        flight.run(300);
        QCOMPARE(stateHash(flight.world), 0x141c01677eeffa46ULL);
    }

    void rocksThatStartInsideEachOtherEaseApartAndRest()
    {
        Flight flight(
            table({{.values = {{Property::Size, 40.0}}}, {.position = {15, 5}, .values = {{Property::Size, 40.0}}}}));
        flight.run(300);
        const std::vector<Body> rocks = flight.bodies(Kind::Asteroid);
        QVERIFY(!NarrowPhase().outlinesTouch(flight.config().poseOf(rocks[0]), flight.config().poseOf(rocks[1])));
        flight.run(60);
        QCOMPARE(flight.world.bodies[0].position, rocks[0].position);
    }
};

SW_TEST(BounceTest)

} // namespace
} // namespace sw

#include "BounceTest.moc"
