#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

PlacedBody wallAt(Vec position, double halfLength, double angle)
{
    return {.kind = Kind::Wall,
            .shape = needleShape,
            .position = position,
            .angle = angle,
            .values = {{Property::Size, halfLength}}};
}

Project bouncing(const std::vector<PlacedBody> &bodies)
{
    Project project = scene(bodies);
    project.settings.set("collision.rockBounce", 1);
    return project;
}

/// A closed pen round the origin, which holds a ship, bullets at rest and a loose rock, with a storm outside it. The
/// pen is one line of no thickness, or a bar for each side.
struct Siege {
    explicit Siege(Random &random)
    {
        const int sides = random.integer(3, 8);
        const double inner = random.between(45, 70); // From the centre to each side.
        const double outer = inner / std::cos(std::numbers::pi / sides);
        const double turn = random.between(0, 360);
        const bool isALine = random.chance(0.5);
        std::vector<PlacedBody> bodies{shipAt(direction(turn) * (inner - 22))};
        Path line{.closed = false};
        for (int i = 0; i <= sides; ++i) {
            const double angle = turn + 360.0 * i / sides;
            line.points.push_back(direction(angle + 180.0 / sides));
            if (i > 0 && i < sides)
                bodies.push_back({.kind = Kind::Bullet,
                                  .position = direction(angle) * (inner - 5),
                                  .values = {{Property::Lifetime, 100.0}}});
        }
        bodies.push_back(squareAt(direction(turn) * (12 - inner), 1));
        bodies.back().position += direction(turn + 90) * 6.0;
        inside = bodies.size();
        for (int i = 0; i < (isALine ? 1 : sides); ++i) {
            const double angle = turn + 360.0 * i / sides;
            bodies.push_back(
                isALine ? wallAt({0, 0}, outer, 0)
                        : wallAt(direction(angle) * inner, outer * std::sin(std::numbers::pi / sides) + 1, angle + 90));
        }

        const double fastest = random.chance(0.5) ? 400 : 6000;
        for (int i = 0; i < 40; ++i) {
            const double angle = random.between(0, 360);
            PlacedBody &body = bodies.emplace_back();
            body.kind = i % 8 == 0 ? Kind::SmallSaucer : (i % 8 == 1 ? Kind::SaucerBullet : Kind::Asteroid);
            body.values.set(Property::Size, body.kind == Kind::SaucerBullet ? 2 : random.between(5, 30));
            body.position = direction(angle) * random.between(outer + 45, 370);
            body.velocity = direction(angle + 180 + random.within(20));
            body.velocity *= random.between(20, fastest);
            body.values.set(Property::Spin, random.within(400));
        }
        project = bouncing(bodies);
        if (isALine)
            project.shapes[1].edit().paths = {line};
        project.settings.set("saucers.fireEvery", 0.1);
        project.settings.choose("field.wrap", random.chance(0.5) ? Wrap::Classic : Wrap::Portal);
        project.settings.choose("collision.method", random.chance(0.5) ? Method::Pixel : Method::Exact);
    }

    /// Whether everything in the pen is there as it was placed, after some seconds.
    bool holds(int revision) const
    {
        Flight flight(project, 1, 0, 0, revision);
        const std::vector<Body> before(flight.world.bodies.begin(),
                                       flight.world.bodies.begin() + static_cast<int>(inside));
        flight.run(180);
        return std::ranges::all_of(before, [&](const Body &body) {
            return flight.world.find(body.id) && flight.world.find(body.id)->position == body.position;
        });
    }

    Project project;
    std::size_t inside = 0; ///< How many of the first bodies are inside the pen.
};

class WallTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatIsBehindAWallIsSafeFromARockThatBouncesOffIt()
    {
        for (const Kind kind : {Kind::Ship, Kind::Bullet, Kind::Saucer, Kind::Asteroid}) {
            Flight flight(
                bouncing({{.kind = kind, .shape = squareShape, .position = {25, 0}, .values = {{Property::Size, 8.0}}},
                          wallAt({0, 0}, 100, 0),
                          squareAt({-15, 0}, 5, {3000, 0}),
                          shipAt({300, 300})}));
            flight.run(1);
            QCOMPARE(flight.count(EventType::Hit), 0);
            QCOMPARE(flight.count(EventType::Bounced), 1);
            QCOMPARE(flight.world.bodies[0].position, Vec(25, 0));
            QCOMPARE(flight.world.bodies[2].velocity, Vec(-3000, 0));
        }
    }

    void aBulletHitsARockWhereItsBounceTakesItAndNotWhereItWasGoing()
    {
        // The rock turns back at the wall a fifth into the tick. Half-way through, the bullet crosses its line of
        // flight.
        const auto hitsAt = [](double x) {
            Flight flight(bouncing({wallAt({0, 0}, 100, 0), squareAt({-16, 0}, 5, {3000, 0}), shipAt({300, 300}),
                                    bulletAt({x, -30}, {0, 3600})}));
            flight.run(1);
            return flight.count(EventType::Hit);
        };
        QCOMPARE(hitsAt(-21), 1);
        QCOMPARE(hitsAt(9), 0);
    }

    void aRockThatIsKnockedOnHitsWhatIsInItsNewWay()
    {
        PlacedBody hammer = squareAt({-12, 0}, 5, {6000, 0});
        hammer.values.set(Property::Indestructible, 1.0);
        Flight flight(bouncing({hammer, squareAt({0, 0}, 5), shipAt({40, 0})}));
        const Events &events = flight.tick();
        const auto hit = std::ranges::find(events, EventType::Hit, &Event::type);
        QVERIFY(hit != events.end());
        QCOMPARE(hit->body.id, BodyId{2});
    }

    void aSaucerBesideAWallCannotShootThroughIt()
    {
        // The saucer is 20 wide each way but only 9 deep, so its gun reaches past the wall.
        Project project =
            scene({shipAt({0, 60}),
                   wallAt({0, 0}, 100, 90),
                   {.kind = Kind::SmallSaucer, .position = {0, -12}, .values = {{Property::Size, 20.0}}}});
        project.settings.setCurve(CurveId::SaucerAim, {{{0, 0}}});
        Flight flight(project);
        flight.run(300);
        QVERIFY(flight.count(EventType::Fired) > 2);
        QCOMPARE(flight.count(EventType::LifeLost), 0);
    }

    void nothingIsEverHitThroughAClosedFixedWall()
    {
        int brokenInRevision1 = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Siege siege(random);
            QVERIFY2(siege.holds(revision::latest), qPrintable(QString("seed %1").arg(seed)));
            brokenInRevision1 += seed < 20 && !siege.holds(revision::first) ? 1 : 0;
        }
        QVERIFY(brokenInRevision1 > 5); // The siege is hard enough to find the fault.
    }
};

SW_TEST(WallTest)

} // namespace
} // namespace sw

#include "WallTest.moc"
