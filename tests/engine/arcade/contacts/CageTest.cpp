// Seeded scenes in which nothing may leave a closed cage. Whether a body is inside is decided here, from the cage's
// corners alone and with none of the engine's geometry.
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr double cageSize = 200;
constexpr double pi = std::numbers::pi;

/// By the even-odd rule.
bool isInside(Vec point, const std::vector<Vec> &corners)
{
    bool inside = false;
    for (std::size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
        const Vec a = corners[before];
        const Vec b = corners[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

Vec turned(Vec point, double degrees)
{
    const double radians = degrees * pi / 180;
    return {point.x * std::cos(radians) - point.y * std::sin(radians),
            point.x * std::sin(radians) + point.y * std::cos(radians)};
}

/// From 3 to 8 corners round the origin. A concave one is a star with twice as many.
std::vector<Vec> cornersOf(Random &random, bool concave)
{
    const int count = random.integer(3, 8) * (concave ? 2 : 1);
    std::vector<Vec> corners;
    for (int i = 0; i < count; ++i)
        corners.push_back(turned({concave && i % 2 == 1 ? random.between(0.42, 0.6) : 0.95, 0}, 360.0 * i / count));
    return corners;
}

/// A line of no thickness, or a solid bar along the outside of each side.
std::vector<Path> pathsOf(const std::vector<Vec> &corners, bool isALine)
{
    std::vector<Path> paths;
    if (isALine) {
        paths.push_back({corners, false});
        paths[0].points.push_back(corners[0]);
        return paths;
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec next = corners[(i + 1) % corners.size()];
        paths.push_back({{corners[i], next, next * 1.04, corners[i] * 1.04}});
    }
    return paths;
}

struct Trouble {
    double cageSpeed = 0;
    double cageSpin = 0;
    int balls = 3;
    double ballSpeed = 5'000;
    bool hasAPusher = false;
    bool bouncesByRules = false;
    bool hasParts = false; ///< Each ball carries a spinning hub, which carries two arms.
};

struct Cage {
    Cage(Random &random, const Trouble &trouble) : corners(cornersOf(random, random.chance(0.5)))
    {
        const bool byRules = trouble.bouncesByRules;
        const QByteArray bounciness = QByteArray::number(random.integer(0, 2) / 2.0);
        project = game(
            "'field': {'width': 1000000, 'height': 1000000}, 'kinds': [{'name': 'ship', 'weight': 0},"
            "{'name': 'hub', 'shape': 'box', 'size': 2, 'spin': " +
            QByteArray::number(trouble.hasParts ? random.within(900) : 0) +
            ", 'rules': [{'on': 'start', 'do': [{'spawn': 'arm', 'count': 2, 'spread': 360, 'offset': [0, -25], 'attach': true}]}]},"
            "{'name': 'arm', 'shape': 'box', 'size': 3},"
            "{'name': 'pusher', 'shape': 'box', 'size': 35, 'solid': true, 'kinematic': true, 'ghost': true}," +
            (byRules
                 ? "{'name': 'cage'}, {'name': 'ball', 'rules': [{'on': 'touch', 'with': ['cage', 'ball'], 'do': [{'bounce': " +
                       bounciness + "}]}]}]"
                 : "{'name': 'cage', 'solid': true}, {'name': 'ball', 'solid': true, 'bounciness': " + bounciness +
                       (trouble.hasParts ? ", 'rules': [{'on': 'start', 'do': [{'spawn': 'hub', 'attach': true}]}]}]"
                                         : "}]")));
        project.shapes[0].edit().paths = pathsOf(corners, random.chance(0.5));
        project.settings.set("field.gravityY", random.integer(0, 1) * 400);
        project.settings.choose("collision.method",
                                random.chance(0.5) ? Method::Pixel : (byRules ? Method::Exact : Method::Circle));

        const Names names(project);
        PlacedBodies &bodies = project.levels[0].edit().bodies;
        bodies.push_back({.kind = *names.kind("cage"),
                          .velocity = turned({trouble.cageSpeed, 0}, random.between(0, 360)),
                          .values = {{Property::Size, cageSize},
                                     {Property::Spin, random.within(trouble.cageSpin)},
                                     {trouble.cageSpeed > 0 ? Property::Kinematic : Property::Fixed, 1.0}}});
        bodies.push_back(shipAt({400'000, 400'000}));
        if (trouble.hasAPusher) {
            // The pusher collides with the balls, which are not solid in this case. It passes through the cage, and so
            // squeezes them all the way against it.
            const Vec way = turned({1, 0}, random.between(0, 360));
            bodies.push_back({.kind = *names.kind("pusher"),
                              .position = way * -120.0,
                              .velocity = way * random.between(60, 900),
                              .values = {{Property::Spin, random.within(200)}}});
        }
        constexpr std::array shapes{"circle", "box", "ship", "asteroid"};
        for (int i = 0; i < trouble.balls; ++i) {
            // They may well start inside each other.
            const Vec position = turned({random.between(0, 60), 0}, random.between(0, 360));
            PlacedBody ball{.kind = *names.kind("ball"),
                            .shape = (*project.findShape(shapes[random.integer(0, 3)]))->id,
                            .position = position};
            ball.velocity = turned({random.between(0, trouble.ballSpeed), 0}, random.between(0, 360));
            ball.values.set(Property::Size, random.between(1, 9));
            ball.values.set(Property::Spin, random.chance(0.3) ? random.within(700) : 0.0);
            ball.values.set(Property::Splits, random.chance(0.2) ? 1.0 : 0.0);
            // Solid balls would be batted ever faster by each other's arms.
            if (trouble.hasAPusher || trouble.hasParts)
                ball.values.set(Property::Solid, 0.0);
            bodies.push_back(ball);
        }
    }

    /// The first tick after which a ball or a part of one is outside, or -1.
    int firstEscape(int ticks) const
    {
        Flight flight(project);
        for (int tick = 0; tick < ticks; ++tick) {
            flight.tick();
            const Body &cage = flight.world.bodies[0];
            for (const Body &body : flight.world.bodies) {
                const std::string_view kind = flight.config().kindOf(body).name;
                if ((kind == "ball" || body.isAttached()) &&
                    !isInside(turned(body.position - cage.position, -cage.angle) / cageSize, corners))
                    return tick;
            }
        }
        return -1;
    }

    std::vector<Vec> corners;
    Project project;
};

double energyOf(const Flight &flight)
{
    double energy = 0;
    for (const Body &ball : flight.bodies("ball")) {
        // A velocity is that of the middle of the last tick.
        const Vec gravity = flight.config().gravity();
        const double mass = ball.size * ball.size;
        energy += mass * (lengthSquared(ball.velocity + gravity / 120.0) / 2 - dot(gravity, ball.position));
    }
    return energy;
}

class CageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingEverLeaves_data()
    {
        QTest::addColumn<int>("seeds");
        QTest::addColumn<Trouble>("trouble");
        QTest::newRow("a still cage") << 60 << Trouble();
        QTest::newRow("a spinning cage") << 60 << Trouble{.cageSpin = 400};
        QTest::newRow("slow balls in a spinning cage") << 40 << Trouble{.cageSpin = 200, .ballSpeed = 100};
        QTest::newRow("a moving cage") << 40 << Trouble{.cageSpeed = 1'500};
        QTest::newRow("a cage that moves and spins") << 40 << Trouble{.cageSpeed = 300, .cageSpin = 300};
        QTest::newRow("50 balls") << 6 << Trouble{.balls = 50};
        QTest::newRow("50 balls in a spinning cage") << 4 << Trouble{.cageSpin = 120, .balls = 50, .ballSpeed = 500};
        QTest::newRow("a pusher") << 40 << Trouble{.balls = 12, .ballSpeed = 30, .hasAPusher = true};
        QTest::newRow("a pusher in a spinning cage")
            << 20 << Trouble{.cageSpin = 60, .balls = 12, .ballSpeed = 30, .hasAPusher = true};
        QTest::newRow("attached parts") << 20 << Trouble{.balls = 2, .hasParts = true};
        QTest::newRow("attached parts, slowly") << 20 << Trouble{.ballSpeed = 300, .hasParts = true};
        QTest::newRow("attached parts in a spinning cage")
            << 20 << Trouble{.cageSpin = 100, .ballSpeed = 500, .hasParts = true};
        QTest::newRow("the bounce effect") << 40 << Trouble{.cageSpin = 200, .balls = 5, .bouncesByRules = true};
    }

    void nothingEverLeaves()
    {
        QFETCH(int, seeds);
        QFETCH(Trouble, trouble);
        const int rounds = std::max(qEnvironmentVariableIntValue("STARWRIGHT_ROUNDS"), 1);
        for (int seed = 0; seed < seeds * rounds; ++seed) {
            Random random(seed);
            const int tick = Cage(random, trouble).firstEscape(150);
            QVERIFY2(tick < 0, qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
        }
    }

    void aGhostDoesLeave()
    {
        Random random(1);
        Cage cage(random, {});
        cage.project.kinds.back().edit().values.set(Property::Ghost, 1.0);
        QVERIFY(cage.firstEscape(150) >= 0);
    }

    void aPerfectBounceGainsNoEnergyAndLosesNone()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Cage cage(random, {.balls = 0});
            cage.project.kinds.back().edit().values.set(Property::Bounciness, 1.0);
            for (int i = 0; i < 1 + seed % 5; ++i) {
                cage.project.levels[0].edit().bodies.push_back(
                    {.kind = cage.project.kinds.back()->id,
                     .shape = (*cage.project.findShape(seed % 2 == 0 ? "circle" : "box"))->id,
                     .position = {25.0 * (i - 2), 0},
                     .velocity = turned({random.between(200, 2'000), 0}, random.between(0, 360)),
                     .values = {{Property::Size, random.between(3, 8)}}});
            }
            Flight flight(cage.project);
            const double before = energyOf(flight);
            flight.run(600);
            QVERIFY(flight.count(EventType::Bounced) > 5);
            SW_NEAR(energyOf(flight) / before, 1, 1e-4);
        }
    }

    void freeBodiesKeepTheirMomentum()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Project project =
                game("'field': {'width': 1000000, 'height': 1000000}, 'kinds': [{'name': 'ball', 'solid': true}]",
                     "{'kind': 'ship', 'position': [400000, 0]}");
            Vec before{0, 0};
            std::vector<double> masses;
            for (int i = 0; i < 12; ++i) {
                const Vec position = turned({random.between(40, 200), 0}, 30.0 * i);
                masses.push_back(random.between(10, 1'000));
                before += position * -3.0 * masses.back();
                project.levels[0].edit().bodies.push_back(
                    {.kind = project.kinds[0]->id,
                     .shape = (*project.findShape(i % 2 == 0 ? "circle" : "asteroid"))->id,
                     .position = position,
                     .velocity = position * -3.0,
                     .values = {{Property::Bounciness, (seed % 3) / 2.0},
                                {Property::Friction, random.fraction()},
                                {Property::Mass, masses.back()}}});
            }
            Flight flight(project);
            flight.run(120);
            Vec after{0, 0};
            for (std::size_t i = 0; i < masses.size(); ++i)
                after += flight.bodies("ball")[i].velocity * masses[i];
            QVERIFY(flight.count(EventType::Bounced) > 10);
            SW_NEAR(length(after - before), 0, 1e-6);
        }
    }
};

SW_TEST(CageTest)

} // namespace
} // namespace sw

#include "CageTest.moc"
